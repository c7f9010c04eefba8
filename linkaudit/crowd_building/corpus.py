"""Reading a corpus: JSON lines, plain or compressed, with one account a line."""

import bz2
import gzip
import lzma
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import IO, Any

import msgspec

from linkaudit.importers.x.text import is_repost
from linkaudit.model.account import Account, Profile, post_table
from linkaudit.support.errors import LinkAuditError
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message
from linkaudit.support.progress import SILENT, Progress

# Nothing that fewer people use is published, as it could point to one of them.
LEAST_USERS = 10

_OPENERS: Mapping[str, Callable[[IO[bytes]], Any]] = {".xz": lzma.open, ".gz": gzip.open, ".bz2": bz2.open}


class CorpusPost(msgspec.Struct, gc=False):
    """One post of a corpus."""

    text: str
    time: str | None = None
    client: str | None = None
    subreddit: str | None = None  # the benchmark splits a writer by these two
    task: str | None = None


class CorpusProfile(msgspec.Struct):
    """The part of a corpus account's profile that is read."""

    screen_name: str | None = None


class CorpusAccount(msgspec.Struct):
    """One line of a corpus. docs/reference/crowds.md describes the fields."""

    author: str
    lang: str
    posts: list[CorpusPost]
    owner: str = ""  # equal for accounts of one person
    role: str | None = None
    party: str | None = None
    state: str | None = None
    profile: CorpusProfile | None = None
    platform: str = "x"
    screen_name: str | None = None
    source: str = ""  # the file's name, without its endings

    @property
    def own_posts(self) -> list[CorpusPost]:
        """Its posts without the reposts."""
        return [post for post in self.posts if not is_repost(post.text)]


def corpus_files(paths: Sequence[Path]) -> list[Path]:
    """Return the files among `paths`, and the corpus files in the folders among them."""
    return [file for path in paths for file in (sorted(path.glob("*.jsonl*")) if path.is_dir() else [path])]


def read_corpus(paths: Sequence[Path], progress: Progress = SILENT) -> Iterator[CorpusAccount]:
    """Stream the accounts of files, or of the corpus files in folders."""
    decoder = msgspec.json.Decoder(CorpusAccount)
    for path, part in progress.each(corpus_files(paths)):
        number = 0
        try:
            size = path.stat().st_size
            with path.open("rb") as raw:
                for number, line in enumerate(_OPENERS.get(path.suffix, iter)(raw), 1):  # noqa: B007
                    if line.strip():
                        account = decoder.decode(line.decode("utf-8-sig"))
                        account.owner = account.owner or account.author
                        account.source = path.name.partition(".")[0]
                        part.update(raw.tell() / size)
                        yield account
        except (ValueError, msgspec.DecodeError) as error:
            template = N_(
                "Line {line} of {file} is not an account with author, lang and posts, as UTF-8 JSON."
            )
            raise LinkAuditError(Message("bad_corpus_line", template, line=number, file=path.name)) from error
        except (OSError, EOFError, lzma.LZMAError) as error:
            template = N_("{file} is missing, cut short or damaged.")
            raise LinkAuditError(Message("bad_corpus_file", template, file=path.name)) from error


def as_account(posts: Sequence[CorpusPost], screen_name: str | None = None) -> Account:
    """Return a corpus's own posts as an account, so that a benchmark runs the real audit."""
    table = post_table(
        id=[str(number) for number in range(len(posts))],
        time=[post.time for post in posts],
        text=[post.text for post in posts],
        client=[post.client or "" for post in posts],
    )
    return Account("x", Profile(screen_name=screen_name), table)
