"""Which posts, and which parts of them, the owner wrote. User and crowd both pass through here."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from linkaudit.extract.text.app_posts import written_by_app
from linkaudit.extract.text.boilerplate import boilerplate
from linkaudit.extract.text.entities import LINK, LINK_MARK, QUOTE_MARK
from linkaudit.extract.text.quotations import without_quotations
from linkaudit.model.account import Account, per_live_posts, per_writing
from linkaudit.support.i18n import Nn_
from linkaudit.support.messages import Message
from linkaudit.support.progress import SILENT, Progress

_REASONS = {
    "app_posts": Nn_(
        "{count:,} post was written by an app, such as a check-in or a share button.",
        "{count:,} posts were written by an app, such as check-ins and share buttons.",
    ),
    "boilerplate_posts": Nn_(
        "{count:,} post repeats the same wording as others.",
        "{count:,} posts repeat the same wording as others.",
    ),
    "wordless_posts": Nn_(
        "{count:,} post has no words of yours: only a quotation, link, mention or picture.",
        "{count:,} posts have no words of yours: only quotations, links, mentions or pictures.",
    ),
}

_RESERVED = re.compile(f"[\0\r{LINK_MARK}-{QUOTE_MARK}]")
_WORDLESS = re.compile(rf"(?:@\w++|[\s{LINK_MARK}{QUOTE_MARK}]|[\"“”„«»'‘’>「」]?{QUOTE_MARK}\W?)*+")
# X's API cut long posts at 140 characters and added a link. That ending is not the writer's.
_CUT_ENDING = f"… {LINK_MARK}"
_CUT_LENGTH = range(89, 120)


@dataclass(frozen=True, repr=False)
class OwnWords:
    """The posts whose words are fit to measure style."""

    rows: NDArray[np.intp]  # positions among the posts given
    # Each link is `LINK_MARK` and each quotation `QUOTE_MARK`. Handles and hashtags stay. There is no NUL.
    texts: list[str]
    left_out: tuple[Message, ...]  # how many were not fit, and why


@dataclass(frozen=True, eq=False, repr=False)
class PublishedWords:
    """The texts of `OwnWords` for live and deleted posts together, oldest first."""

    texts: list[str]
    seconds: NDArray[np.float64]  # since 1970; NaN where unknown
    clients: NDArray[np.object_]
    deleted: NDArray[np.bool_]


def normalised(text: str) -> str:
    """Return one post with its links masked, and nothing left that depends on how the file was saved."""
    text = unicodedata.normalize("NFC", text)
    if not text.isprintable():  # as no reserved character is
        text = _RESERVED.sub("", text)
    if "/" in text or "www." in text:  # every link has one of these, and they are far quicker to look for
        text = LINK.sub(LINK_MARK, text)
    text = text.strip()
    if text.endswith(_CUT_ENDING) and len(text) in _CUT_LENGTH:
        return text.removesuffix(_CUT_ENDING)
    return text


def own_words(texts: Sequence[str], clients: Sequence[str], progress: Progress = SILENT) -> OwnWords:
    """Return the owner's words in one account's posts. `clients` are the apps that sent them, or ""."""
    left_out: Counter[str] = Counter()
    kept: dict[int, str] = {}
    posts = map(normalised, progress.part(0, 0.5).through(texts))
    for row, (text, client) in enumerate(zip(posts, clients, strict=True)):
        if written_by_app(text, client):
            left_out["app_posts"] += 1
        elif _WORDLESS.fullmatch(words := without_quotations(text)):
            left_out["wordless_posts"] += 1
        else:
            kept[row] = words
    repeats = boilerplate(list(kept.values()), progress.part(0.5, 1))
    for row in list(compress(kept, repeats)):
        left_out["boilerplate_posts"] += 1
        del kept[row]
    reasons = tuple(
        Message(code, text, count=left_out[code]) for code, text in _REASONS.items() if left_out[code]
    )
    return OwnWords(np.fromiter(kept, np.intp, len(kept)), list(kept.values()), reasons)


@per_live_posts
def account_words(account: Account, progress: Progress = SILENT, /) -> OwnWords:
    """Return the owner's words in the posts that are public now."""
    return own_words(account.posts["text"].tolist(), account.posts["client"].tolist(), progress)


@per_writing
def published_words(account: Account) -> PublishedWords:
    """Return the owner's words in all that was ever public: deleted posts and earlier versions too."""
    live, table = account_words(account), account.once_public
    gone = own_words(table["text"].tolist(), table["client"].tolist())
    texts = live.texts + gone.texts
    seconds = np.concatenate([posting_seconds(account.posts)[live.rows], posting_seconds(table)[gone.rows]])
    clients = np.concatenate(
        [account.posts["client"].to_numpy()[live.rows], table["client"].to_numpy()[gone.rows]]
    )
    order = np.argsort(seconds, kind="stable") if gone.texts else np.arange(len(texts))
    return PublishedWords(
        [texts[row] for row in order.tolist()], seconds[order], clients[order], order >= len(live.texts)
    )


def posting_seconds(table: pd.DataFrame) -> NDArray[np.float64]:
    """Return each post's time in seconds since 1970; NaN where it is unknown."""
    return (table["time"].to_numpy("datetime64[s]") - np.datetime64(0, "s")) / np.timedelta64(1, "s")
