"""Everything that an account has ever shown in public, as one run of rows."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from linkaudit.extract.text.words import Use
from linkaudit.importers.platforms import platform_of
from linkaudit.model.account import TABLES, Account, Profile, per_posts, public_texts
from linkaudit.model.evidence import PostRef, ProfileRef, Span
from linkaudit.support.messages import AccountRef

SHOWN_TABLES = TABLES[:-1]  # those whose text the account has shown

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86_400, 604_800


@dataclass(frozen=True, eq=False, repr=False)
class PublicRecord:
    """An account's live posts, then those that were once public, then its reposts, then its likes."""

    account: AccountRef
    tables: tuple[pd.DataFrame, ...]
    texts: list[str]  # from `public_texts`; empty for a like, whose words the account never showed
    starts: tuple[int, ...]  # the first row of each table
    gone_likes: NDArray[np.bool_]  # from `gone_likes`
    _columns: dict[str, NDArray[Any]] = field(default_factory=dict, init=False)

    @property
    def written(self) -> int:
        """The number of rows, at the start, that the owner wrote."""
        return self.starts[2]

    @property
    def first_like(self) -> int:
        """The row at which the reposts end and the likes begin."""
        return self.starts[3]

    @cached_property
    def seconds(self) -> NDArray[np.float64]:
        """Each row's time in seconds since 1970; NaN where it is unknown."""
        times = np.concatenate([table["time"].to_numpy("datetime64[s]") for table in self.tables])
        return np.where(np.isnat(times), np.nan, times.astype(np.int64))

    @cached_property
    def exact_seconds(self) -> NDArray[np.float64]:
        """As `seconds`, but NaN too where the time of day or its zone is unknown."""
        return np.where(self.column("date_only"), np.nan, self.seconds)

    def column(self, name: str) -> NDArray[Any]:
        """Return one of `POST_COLUMNS` for all rows."""
        if name not in self._columns:
            self._columns[name] = np.concatenate([table[name].to_numpy() for table in self.tables])
        return self._columns[name]

    def refs(self, uses: Iterable[Use]) -> tuple[PostRef, ...]:
        """Return the posts in which these stretches stand, each once."""
        spans: dict[int, list[Span]] = defaultdict(list)
        for row, start, end in uses:
            spans[row] += [(start, end)] if start < end else []
        return tuple(self.ref(row, tuple(found)) for row, found in spans.items())

    def ref(self, row: int, spans: tuple[Span, ...] = ()) -> PostRef:
        """Return the post that a row is."""
        part = bisect_right(self.starts, row) - 1
        is_gone = row >= self.first_like and bool(self.gone_likes[row - self.first_like])
        return PostRef(self.account, TABLES[part], row - self.starts[part], spans, is_gone)


@per_posts
def public_record(account: Account) -> PublicRecord:
    """Return all of an account's public rows. Every `Use` of an account counts rows of this record."""
    tables = tuple(getattr(account, name) for name in TABLES)
    texts = [text for table in tables[:-1] for text in public_texts(table)] + [""] * len(account.likes)
    starts = (0, *accumulate(map(len, tables[:-1])))
    return PublicRecord(account.ref, tables, texts, starts, gone_likes(account))


def gone_likes(account: Account) -> NDArray[np.bool_]:
    """Return which likes are no longer public, because the owner withdrew them or the platform hid them."""
    likes, are_hidden = account.likes, not platform_of(account).likes_are_public
    if are_hidden or not account.withdrawn_likes:
        return np.full(len(likes), are_hidden)
    liked = zip(likes["source_user"].tolist(), likes["source_post"].tolist(), strict=True)
    return np.array([each in account.withdrawn_likes for each in liked], bool)


def profiles_of(account: Account) -> tuple[Profile, ...]:
    """Return the account's profile, and then any that older exports show."""
    return account.profile, *account.earlier_profiles


def profile_text(account: Account) -> str:
    """Return the name, bio, location and website of each of `profiles_of`, a line each."""
    return "\n".join(_profile_lines(account))


def fields_at(account: Account, uses: Iterable[Use]) -> tuple[ProfileRef, ...]:
    """Return the fields in which these stretches stand. Row 0 is `profile_text`, and row 1 the handle."""
    uses, line_start = list(uses), 0
    found = [ProfileRef(account.ref, "screen_name") for row, _, _ in uses if row]
    for line, fields in _profile_lines(account).items():
        if any(not row and start < line_start + len(line) and end > line_start for row, start, end in uses):
            found += fields
        line_start += len(line) + 1
    return tuple(dict.fromkeys(found))


def fields_where(account: Account, name: str, shows: Callable[[Any], object]) -> tuple[ProfileRef, ...]:
    """Return the field called `name` if `shows` holds for its value, now or in an older export."""
    values = (getattr(profile, name) for profile in profiles_of(account))
    ages = [age for age, value in enumerate(values) if value and shows(value)]
    return (ProfileRef(account.ref, name, is_current=ages[0] == 0),) if ages else ()


def _profile_lines(account: Account) -> dict[str, list[ProfileRef]]:
    """Return each distinct text of `profiles_of`, with the fields that hold it."""
    lines: dict[str, list[ProfileRef]] = defaultdict(list)
    for age, each in enumerate(profiles_of(account)):
        texts = {"name": each.name, "bio": each.bio, "location": each.location}
        for name, text in (texts | {"website": _as_link(each.website)}).items():
            if text:
                lines[text].append(ProfileRef(account.ref, name, is_current=age == 0))
    return lines


def _as_link(website: str | None) -> str | None:
    """People often type a website without its "https://"."""
    return website if not website or "://" in website else f"https://{website.strip()}"
