"""All that an account's owner ever wrote in public, as one list."""

from dataclasses import dataclass
from datetime import date

import numpy as np
from numpy.typing import NDArray

from linkaudit.model.account import Account, per_posts, public_texts
from linkaudit.model.evidence import PostRef, Span
from linkaudit.support.messages import AccountRef


@dataclass(frozen=True, eq=False, repr=False)
class Written:
    """The live posts, then the deleted ones and earlier versions. A row counts through both."""

    account: AccountRef
    texts: list[str]
    clients: list[str]
    times: NDArray[np.datetime64]  # UTC; NaT where unknown
    live: int  # how many of the rows are live posts

    def day(self, row: int) -> date | None:
        """Return the day of a post, if it is known."""
        day = self.times[row].astype("M8[D]").item()
        return day if isinstance(day, date) else None

    def ref(self, row: int, spans: tuple[Span, ...] = ()) -> PostRef:
        """Return a row as a reference to one of the account's tables."""
        if row < self.live:
            return PostRef(self.account, "posts", row, spans)
        return PostRef(self.account, "once_public", row - self.live, spans)


def column(account: Account, name: str) -> NDArray[np.generic]:
    """Return one column of the posts, with a value for each row of `Written`."""
    return np.concatenate([account.posts[name].values, account.once_public[name].values])


@per_posts
def written_by(account: Account) -> Written:
    """Return the account's own posts, live or not."""
    texts = public_texts(account.posts) + public_texts(account.once_public)
    times = column(account, "time").astype("M8[s]")
    return Written(account.ref, texts, column(account, "client").tolist(), times, len(account.posts))


def last_day(account: Account) -> date | None:
    """Return the day of the export, or else of its newest post. It stands for today, so results repeat."""
    if account.exported:
        return account.exported.date()
    written = written_by(account)
    return written.day(int(written.times.view(np.int64).argmax())) if written.texts else None
