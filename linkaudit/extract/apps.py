"""The apps that sent an account's posts, and when it changed to each."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from linkaudit.extract.record import public_record
from linkaudit.model.account import Account, per_posts

# A change: after this many posts without an app, it sends a good part of as many again.
_SETTLED_POSTS, _ADOPTED_SHARE = 15, 0.4


@dataclass(frozen=True, eq=False, repr=False)
class App:
    """One app's part in an account."""

    name: str
    rows: NDArray[np.intp]  # of `public_record`, oldest first
    share: float  # of the account's posts and reposts
    adopted: float  # when the account changed to it, in seconds since 1970; NaN if it never did


@per_posts
def apps_of(account: Account) -> dict[str, App]:
    """Return each app that the account has used, under its case-folded name."""
    record = public_record(account)
    order = np.argsort(record.seconds[: record.first_like], kind="stable")
    spelled, spellings = pd.factorize(record.column("client")[order])
    numbers, names = pd.factorize(np.array([name.casefold() for name in spellings], object))
    by_app = np.argsort(numbers[spelled], kind="stable")
    apps = {}
    for name, places in zip(names, np.split(by_app, np.bincount(numbers[spelled]).cumsum()), strict=False):
        if name:
            first, rows = places[0], order[places]
            kept_up = (places < first + _SETTLED_POSTS).sum() >= _ADOPTED_SHARE * _SETTLED_POSTS
            adopted = float(record.seconds[rows[0]]) if first >= _SETTLED_POSTS and kept_up else np.nan
            apps[name] = App(spellings[spelled[first]], rows, len(rows) / len(order), adopted)
    return apps
