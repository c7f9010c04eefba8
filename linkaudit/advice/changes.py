"""A changed copy of an account, for the audit to judge."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from linkaudit.advice.rewrites import Rewrite, rewritten
from linkaudit.extract.text.own_words import account_words
from linkaudit.model.account import Account, Profile
from linkaudit.support.messages import AccountRef
from linkaudit.support.progress import SILENT, Progress

TABLES = ("posts", "reposts", "once_public")

Row = tuple[str, int]  # one of `TABLES`, and a position in it


@dataclass(frozen=True, repr=False)
class Change:
    account: AccountRef
    deleted: frozenset[Row] = frozenset()
    delays: Mapping[Row, int] = field(default_factory=dict)  # in seconds
    rewrites: tuple[Rewrite, ...] = ()
    dropped_apps: frozenset[str] = frozenset()  # case-folded
    # Fields of `Profile`. A missing value is no mismatch, so a new one would do at least as well.
    cleared: frozenset[str] = frozenset()
    unfollowed: frozenset[str] = frozenset()
    replaced_identifiers: frozenset[str] = frozenset()  # kinds


def changed(account: Account, changes: Iterable[Change], progress: Progress = SILENT) -> Account:
    """With those of the changes that are its own; the very same object if none is."""
    own = [change for change in changes if change.account == account.ref]
    if not own:
        return account
    replaced = {kind for change in own for kind in change.replaced_identifiers}
    rewrites = [rewrite for change in own for rewrite in change.rewrites]
    tables: dict[str, Any] = {}
    kept: dict[str, NDArray[np.intp]] = {}
    for name in TABLES:
        tables[name], kept[name] = _table(getattr(account, name), name, own)
    if rewrites:
        texts = tables["posts"]["text"].to_numpy(copy=True)
        own_words = np.isin(kept["posts"], account_words(account).rows)
        texts[own_words] = rewritten(texts[own_words].tolist(), rewrites, progress)
        tables["posts"] = tables["posts"].assign(text=pd.Series(texts, dtype=object))
    return account.revised(
        profile=_profile(account.profile, own),
        identifiers=tuple(each for each in account.identifiers if each.kind not in replaced),
        **tables,
    )


def _profile(profile: Profile, changes: Sequence[Change]) -> Profile:
    values: dict[str, Any] = {name: getattr(Profile(), name) for each in changes for name in each.cleared}
    if profile.following:
        values["following"] = profile.following.difference(*(change.unfollowed for change in changes))
    return replace(profile, **values)


def _table(
    table: pd.DataFrame, name: str, changes: Sequence[Change]
) -> tuple[pd.DataFrame, NDArray[np.intp]]:
    """The changed table, and where each of its rows was."""
    kept, delays = np.ones(len(table), bool), np.zeros(len(table), np.int64)
    for change in changes:
        kept[[row for part, row in change.deleted if part == name]] = False
        moved = {row: delay for (part, row), delay in change.delays.items() if part == name}
        delays[list(moved)] += np.fromiter(moved.values(), np.int64)
    if apps := {app for change in changes for app in change.dropped_apps}:
        clients = ["" if client.casefold() in apps else client for client in table["client"].tolist()]
        table = table.assign(client=pd.Series(clients, dtype=object))
    rows = np.flatnonzero(kept)
    if delays.any():
        table = table.assign(time=table["time"] + delays.astype("timedelta64[s]"))
        rows = rows[np.argsort(table["time"].to_numpy("datetime64[s]")[rows], kind="stable")]
    elif kept.all():
        return table, rows
    return table.take(rows).reset_index(drop=True), rows
