"""Building a crowd from a stream of accounts. Only counts, in a shuffled order, reach the disk."""

import hashlib
import re
import tempfile
import zlib
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import overload

import msgspec
import numpy as np

from linkaudit.crowd_building.corpus import CorpusAccount, CorpusPost
from linkaudit.crowd_building.letters import POST_SETS, Steps, count_steps, nest
from linkaudit.crowd_building.style_index import write_style_index
from linkaudit.crowds.catalogue import (
    FORMAT_VERSION,
    MANIFEST,
    Crowd,
    CrowdError,
    CrowdKind,
    Manifest,
    open_crowd,
)
from linkaudit.crowds.letter_counts import write_letter_counts
from linkaudit.crowds.style_index import FILE_NAMES
from linkaudit.extract.text.own_words import own_words
from linkaudit.extract.text.views import VIEWS, View
from linkaudit.style.curves import SHORT_LIST
from linkaudit.support.files import write_json
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message, Public
from linkaudit.support.progress import SILENT, Progress

MIN_POSTS: dict[CrowdKind, int] = {"low": 98, "prol": 2_000}
STYLE_RECORD = 400
_YEAR = re.compile(r"\d{4}")


@dataclass(frozen=True)
class Recipe:
    """Which accounts a crowd takes, and what it says about them."""

    language: str | None = None  # by default, that of the first account
    kind: CrowdKind = "low"
    min_posts: int | None = None  # own posts, before any are set aside; by default, `MIN_POSTS`
    years: str = ""  # by default, from the posts that have a time
    description: str = ""
    credits: tuple[str, ...] = ()
    terms: str = ""
    least_users: int = 1  # a letter pair that fewer accounts use is not counted
    style_index: bool = True  # without it, a Low crowd serves the paper's models only


@dataclass(frozen=True)
class _Member:
    owner: str
    place: float  # random: its order among the rows
    steps: list[Steps]  # for each of `POST_SETS`
    style_record: bytes
    years: set[str]


class _StyleRecords(Sequence[Sequence[str]]):
    """The members' records in one view. Millions of posts fit in memory only while they stay packed."""

    def __init__(self, members: Sequence[_Member], view: View) -> None:
        self._members, self._view = members, view

    def __len__(self) -> int:
        return len(self._members)

    @overload
    def __getitem__(self, index: int) -> Sequence[str]: ...
    @overload
    def __getitem__(self, index: slice) -> "_StyleRecords": ...
    def __getitem__(self, index: int | slice) -> "Sequence[str] | _StyleRecords":
        if isinstance(index, slice):
            return _StyleRecords(self._members[index], self._view)
        return self._view.pieces(msgspec.msgpack.decode(zlib.decompress(self._members[index].style_record)))


def build_crowd(
    accounts: Iterable[CorpusAccount],
    folder: Path,
    recipe: Recipe,
    seed: int = 0,
    progress: Progress = SILENT,
    excluded_owners: Container[str] = (),
) -> Crowd:
    """Build a crowd in `folder` and return it. The same accounts and seed give the same files, in any order.

    `progress` covers what follows the reading of `accounts`. A crowd already in `folder` is replaced only
    once the new one is complete.
    """
    language = recipe.language and _language_code(recipe.language)
    min_posts = recipe.min_posts or MIN_POSTS[recipe.kind]
    with_style = recipe.kind == "low" and recipe.style_index
    with _staged(folder) as stage:
        by_content: dict[int, _Member] = {}  # a file given twice must not count twice
        for account in accounts:
            language = language or _language_code(account.lang)
            wanted = _language_code(account.lang) == language and account.owner not in excluded_owners
            if wanted and len(posts := account.own_posts) >= min_posts:
                content = _content_seed(account.author, posts)
                by_content[content] = _member(
                    account.owner, posts, np.random.default_rng([seed, content]), with_style
                )
        members = sorted(by_content.values(), key=lambda member: member.place)
        if not language or len(members) < SHORT_LIST:
            raise _too_small(len(members), language or "?", min_posts)

        _write_letters(members, recipe, stage, progress.part(0, 0.1 if with_style else 1))
        if with_style:
            owners = [member.owner for member in members]
            for view, part in progress.part(0.1, 1).each(VIEWS):
                write_style_index(_StyleRecords(members, view), owners, view, stage, seed, part)
        manifest = Manifest(
            version=FORMAT_VERSION,
            kind=recipe.kind,
            language=language,
            size=len(members),
            min_posts=min_posts,
            seed=seed,
            years=recipe.years or _span(sorted(year for member in members for year in member.years)),
            description=recipe.description,
            credits=recipe.credits,
            terms=recipe.terms,
            parts=tuple(FILE_NAMES.values()) if with_style else (),
        )
        write_json(stage / MANIFEST, manifest)
    return open_crowd(folder)


def own_texts(posts: Sequence[CorpusPost]) -> list[str]:
    """Return the owner's words in a corpus's posts."""
    return own_words([post.text for post in posts], [post.client or "" for post in posts]).texts


def _language_code(tag: str) -> str:
    """Return the language of a tag such as "pt-BR"."""
    return re.split("[-_]", tag.strip().lower())[0]


def _content_seed(author: str, posts: Sequence[CorpusPost]) -> int:
    words = "\0".join([author, *(post.text for post in posts)]).encode()
    return int.from_bytes(hashlib.blake2b(words, digest_size=8).digest())


def _member(
    owner: str, posts: Sequence[CorpusPost], generator: np.random.Generator, with_style: bool
) -> _Member:
    place = generator.random()
    texts = own_texts(posts)
    order = generator.permutation(len(texts)).tolist()
    shuffled = [texts[row] for row in order]
    record = [texts[row] for row in sorted(order[:STYLE_RECORD])] if with_style else []
    return _Member(
        owner=owner,
        place=place,
        steps=[count_steps(shuffled, post_set) for post_set in POST_SETS],
        style_record=zlib.compress(msgspec.msgpack.encode(record), level=1),
        years=set(filter(_YEAR.fullmatch, {post.time[:4] for post in posts if post.time})),
    )


def _write_letters(members: Sequence[_Member], recipe: Recipe, folder: Path, progress: Progress) -> None:
    tables = {
        post_set.name: nest(
            [member.steps[index] for member in members], post_set, recipe.kind, recipe.least_users
        )
        for (index, post_set), _ in progress.part(0, 0.2).each(list(enumerate(POST_SETS)))
    }
    write_letter_counts(folder, tables, progress.part(0.2, 1))


def _span(years: Sequence[str]) -> str:
    return "-".join(dict.fromkeys([*years[:1], *years[-1:]]))


def _too_small(count: int, language: str, min_posts: int) -> CrowdError:
    template = Nn_(
        "The corpus has {count:,} account in the language “{language}” with {posts:,} own posts or more, "
        "and a crowd needs {needed}. Add accounts, or change --language or --min-posts.",
        "The corpus has {count:,} accounts in the language “{language}” with {posts:,} own posts or more, "
        "and a crowd needs {needed}. Add accounts, or change --language or --min-posts.",
    )
    fields = {"count": count, "posts": min_posts, "needed": SHORT_LIST}
    return CrowdError(Message("crowd_too_small", template, language=Public(language), **fields))


@contextmanager
def _staged(folder: Path) -> Iterator[Path]:
    """Yield a scratch folder whose files move into `folder` if all goes well, the manifest last."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(
            prefix=".", dir=folder if folder.exists() else folder.parent
        ) as stage:
            yield Path(stage)
            folder.mkdir(exist_ok=True)
            for file in sorted(Path(stage).iterdir(), key=lambda path: path.name == MANIFEST):
                file.replace(folder / file.name)
    except OSError as error:
        template = N_("The crowd cannot be saved there ({reason}). Choose another folder.")
        reason = Public(error.strerror or type(error).__name__)
        raise CrowdError(Message("crowd_not_saved", template, reason=reason)) from error
