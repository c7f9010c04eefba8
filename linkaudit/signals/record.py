"""Everything that an account has ever shown in public, as one run of rows."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from linkaudit.model.account import Account, per_posts
from linkaudit.model.evidence import PostRef, Span
from linkaudit.support.messages import AccountRef

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86_400, 604_800

Use = tuple[int, int, int]  # a row, and the start and end of a stretch of its text; equal where none shows
TABLES: tuple[Literal["posts", "once_public", "reposts"], ...] = ("posts", "once_public", "reposts")


@dataclass(frozen=True, eq=False, repr=False)
class PublicRecord:
    """Live posts, then those that were once public, then reposts."""

    account: AccountRef
    table: pd.DataFrame
    texts: list[str]
    seconds: NDArray[np.float64]  # since 1970; NaN where unknown
    live: int  # the rows before this one are live posts
    written: int  # the rows before this one are the owner's own

    def refs(self, uses: Iterable[Use]) -> tuple[PostRef, ...]:
        spans: dict[int, list[Span]] = defaultdict(list)
        for row, start, end in uses:
            spans[row] += [(start, end)] if start < end else []
        return tuple(self.ref(row, tuple(found)) for row, found in spans.items())

    def ref(self, row: int, spans: tuple[Span, ...] = ()) -> PostRef:
        part = (row >= self.live) + (row >= self.written)
        return PostRef(self.account, TABLES[part], row - (0, self.live, self.written)[part], spans)


@per_posts
def public_record(account: Account) -> PublicRecord:
    table = pd.concat([getattr(account, name) for name in TABLES], ignore_index=True)
    seconds = (table["time"] - pd.Timestamp(0, tz="UTC")).dt.total_seconds().to_numpy(float)
    live = len(account.posts)
    texts = table["text"].tolist()
    return PublicRecord(account.ref, table, texts, seconds, live, live + len(account.once_public))


def website_of(account: Account) -> str:
    """As a link, which people often type without its "https://"."""
    website = account.profile.website or ""
    return website if not website or "://" in website else f"https://{website}"


def profile_text(account: Account) -> str:
    profile = account.profile
    return "\n".join(filter(None, (profile.name, profile.bio, profile.location, website_of(account))))


def distances(times: NDArray[np.float64], others: NDArray[np.float64]) -> NDArray[np.float64]:
    """How far each of `times` is from the nearest of `others`, which are ascending."""
    padded = np.concatenate(([-np.inf], others, [np.inf]))
    after = np.searchsorted(padded, times)
    return np.minimum(padded[after] - times, times - padded[after - 1])
