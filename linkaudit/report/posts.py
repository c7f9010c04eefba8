"""Reading the post that a `PostRef` points to."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, zip_longest
from typing import Any

import pandas as pd
import regex

from linkaudit.model.account import Account, public_texts
from linkaudit.model.evidence import PostRef, Span
from linkaudit.style.highlight import posts_with
from linkaudit.support.messages import AccountRef

_HARD_TO_SEE = regex.compile(r"[\p{P}\p{Cf}\s]*")
# Some scripts leave no space between words.
_LONGEST_WORD = 15


def post_field(account: Account, post: PostRef, column: str) -> Any:
    """Return one of a post's `POST_COLUMNS`."""
    return getattr(account, post.table)[column].iat[post.row]


def post_text(account: Account, post: PostRef) -> str:
    """Return all that a reader sees of a post, which is the text that its spans count in."""
    return public_texts(getattr(account, post.table).iloc[post.row : post.row + 1])[0]


def post_date(account: Account, post: PostRef) -> str:
    """Return a post's date and time in UTC, or an empty string where the export has none."""
    time = post_field(account, post, "time")
    if pd.isna(time):
        return ""
    return time.strftime("%Y-%m-%d" if post_field(account, post, "date_only") else "%Y-%m-%d %H:%M UTC")


def in_turns(posts: Sequence[PostRef]) -> list[PostRef]:
    """Return one post from each account in turn, so that the first few show both doing the same."""
    sides: dict[AccountRef, list[PostRef]] = {}
    for post in posts:
        sides.setdefault(post.account, []).append(post)
    return [post for turn in zip_longest(*sides.values()) for post in turn if post is not None]


def in_time_order(accounts: Sequence[Account], posts: Sequence[PostRef]) -> list[PostRef]:
    """Return the posts of these accounts, oldest first."""
    times = {
        (account.ref, table): getattr(account, table)["time"].to_numpy("datetime64[s]").astype("int64")
        for account in accounts
        for table in {post.table for post in posts}
    }
    return sorted(posts, key=lambda post: times[post.account, post.table][post.row])


def feature_posts(account: Account, pattern: str, limit: int) -> list[PostRef]:
    """Return the newest posts that show a feature, marked so that the eye finds it."""
    return [
        replace(post, spans=tuple(widened(post_field(account, post, "text"), span) for span in post.spans))
        for post in posts_with(account, pattern, limit)
    ]


def widened(text: str, span: Span) -> Span:
    """Return a span that is hard to see, such as an apostrophe, together with the words that it touches."""
    start, end = span
    if not _HARD_TO_SEE.fullmatch(text, start, end):
        return span
    while start > 0 and text[start - 1].isalnum() and span[0] - start < _LONGEST_WORD:
        start -= 1
    while end < len(text) and text[end].isalnum() and end - span[1] < _LONGEST_WORD:
        end += 1
    return start, end


def split_at(text: str, spans: Sequence[Span]) -> list[tuple[str, bool]]:
    """Return the text in stretches, each with whether it lies in a span. Spans may overlap."""
    marked = {index for start, end in spans for index in range(start, end)}
    runs = groupby(range(len(text)), key=marked.__contains__)
    return [("".join(text[index] for index in run), inside) for inside, run in runs]
