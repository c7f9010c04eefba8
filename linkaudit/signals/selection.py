"""A changed copy of an account as rows chosen from other accounts, so that no post is read twice."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from linkaudit.model.account import Account, per_posts
from linkaudit.signals.record import TABLES
from linkaudit.signals.uses import UseTable

Rows = NDArray[np.intp]

_origins: WeakKeyDictionary[Account, tuple[Account, Mapping[str, Rows]]] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False, repr=False)
class Selection:
    sources: Sequence[Account]  # the original, and one that holds the rewritten posts if there are any
    new_rows: Sequence[Rows]  # where each row of each source is in the copy's `public_record`; -1 if nowhere

    def survivors(self, rows: Iterable[Rows]) -> tuple[NDArray[np.intp], Rows]:
        """Of things in these rows of each source, end to end: which are in the copy, in order, and where."""
        moved = np.concatenate([new[old] for new, old in zip(self.new_rows, rows, strict=True)])
        kept = np.flatnonzero(moved >= 0)
        kept = kept[np.argsort(moved[kept], kind="stable")]
        return kept, moved[kept]

    def places(self, places: Sequence[UseTable]) -> tuple[NDArray[np.intp], UseTable]:
        """As `survivors`, for uses."""
        kept, rows = self.survivors(each[:, 0] for each in places)
        left = np.concatenate(places).take(kept, axis=0)
        left[:, 0] = rows
        return kept, left


def note_origin(copy: Account, original: Account, kept: Mapping[str, Rows]) -> None:
    """`kept` has the original's rows that make each table. Times, apps and live posts' texts may differ."""
    _origins[copy] = original, kept


@per_posts
def selection_of(account: Account) -> Selection | None:
    if account not in _origins:
        return None
    original, kept = _origins[account]
    starts = np.cumsum([0, *(len(getattr(original, name)) for name in TABLES)])
    rows = np.concatenate([kept[name] + start for name, start in zip(TABLES, starts, strict=False)])
    new_rows = np.full(starts[-1], -1)
    new_rows[rows] = np.arange(len(rows))
    texts, before = (each.posts["text"].to_numpy() for each in (account, original))
    rewritten = np.flatnonzero(texts != before[kept["posts"]])
    if not len(rewritten):
        return Selection([original], [new_rows])
    new_rows[rows[rewritten]] = -1
    unread = Account(account.platform, account.profile, account.posts.take(rewritten).reset_index(drop=True))
    return Selection([original, unread], [new_rows, rewritten])
