"""Text that is known to be the user's, such as a blog or articles, as an account with a post a paragraph."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from linkaudit.importers import limits, markdown_text
from linkaudit.importers.assemble import assemble
from linkaudit.importers.columns import FLAGS, as_column
from linkaudit.importers.html_text import Page
from linkaudit.importers.members import DiskFile, Member, folder_members
from linkaudit.importers.notices import counted
from linkaudit.importers.parts import Part
from linkaudit.importers.problems import check_posts, problem
from linkaudit.importers.sources import noting
from linkaudit.model.account import Account, Profile
from linkaudit.support.errors import ArchiveError
from linkaudit.support.progress import SILENT, Progress

PathLike = str | os.PathLike[str]

_MARKDOWN, _HTML = (".md", ".markdown", ".mdx"), (".html", ".htm", ".xhtml")
SUFFIXES = (".txt", ".text", *_MARKDOWN, *_HTML)

# What a site puts around an article, and code, are not the author's prose.
_NOT_PROSE = frozenset({"nav", "aside", "footer", "form", "button", "pre"})
_ARTICLE_EDGE = re.compile(r"</?(?:article|main)\b[^<>]*+>", re.IGNORECASE)
_FRONT_MATTER = re.compile(r"\A(---|\+\+\+)\n.*?\n\1\n", re.DOTALL)
_CODE = re.compile(r"^(```|~~~).*?(?:^\1|\Z)", re.DOTALL | re.MULTILINE)
_MARKUP = re.compile(r"^#{1,6} +|^[-=*_]{3,} *$|</?[a-z]+(?:\s[^<>\n]*+)?/?>", re.MULTILINE)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3})(?=\S)([^*_\n]++)(?<=\S)\1(?![\w*])")
_EMPTY_LINE = re.compile(r"\n\s*\n")
_WRAPPED = re.compile(r" *\n(?! *(?:[-*•]|\d+\.) ) *")  # a line break that begins no item of a list
_SENTENCE_END = re.compile(r"""[.!?…。！？؟"”)]$""", re.MULTILINE)
_WIDEST_WRAP = 130


def load_writing(
    paths: PathLike | Sequence[PathLike] = (),
    text: str = "",
    name: str | None = None,
    progress: Progress = SILENT,
) -> Account:
    """Return an account of the writing in text, Markdown and HTML files or folders, and in pasted `text`.

    `name` is the name that it was published under. Raises `ArchiveError`.
    """
    chosen = [Path(paths)] if isinstance(paths, str | os.PathLike) else list(map(Path, paths))
    texts = _paragraphs(markdown_text.split_quotations(_unix_lines(text))[0])
    errors: list[ArchiveError] = []
    skipped = 0
    for path, stretch in progress.each(chosen):
        with noting(path, errors):
            files = folder_members(path, stretch.part(0, 0)) if path.is_dir() else [DiskFile(path.name, path)]
            documents = [
                file for file in files if file.name.lower().endswith(SUFFIXES) or "." not in file.name
            ]
            if not documents:
                raise problem("not_writing")
            skipped += sum(not file.is_image for file in files) - len(documents)
            if sum(file.size for file in documents) > limits.CHARACTERS:
                raise problem("too_much_text", limit=limits.CHARACTERS)
            texts += _read_documents(sorted(documents, key=lambda file: file.path), stretch)
            check_posts(len(texts))
        if errors:
            raise errors[0]
    # A site repeats its blurbs on every page.
    if not (texts := list(dict.fromkeys(texts))):
        raise problem("no_writing")
    part = Part(
        "writing", chosen[0] if chosen else Path(os.devnull), Profile(name=(name or "").strip() or None)
    )
    part.records = {
        "id": as_column([str(number) for number in range(1, len(texts) + 1)]),
        "time": np.full(len(texts), "NaT", "datetime64[s]"),
        "date_only": np.ones(len(texts), bool),
        "text": as_column(texts),
        **{flag: np.zeros(len(texts), bool) for flag in FLAGS},
    }
    part.files_read = {part.source.name: len(texts)}
    part.left_out += counted(other_files=skipped)
    return assemble([part])


def _read_documents(files: list[Member], progress: Progress) -> Iterator[str]:
    for file, stretch in progress.each(files):
        data = file.read(stretch)
        try:
            content = None if b"\0" in data else _unix_lines(data.decode("utf-8-sig"))
        except UnicodeDecodeError:
            content = None
        # Raised out here because the decoder's own error carries the text.
        if content is None:
            raise problem("not_utf8_writing", member=file.label)
        if file.name.lower().endswith(_HTML):
            if (edges := list(_ARTICLE_EDGE.finditer(content)))[1:]:
                content = content[edges[0].start() : edges[-1].end()]
            yield from filter(None, Page(content, _NOT_PROSE).text.split("\n\n"))
            continue
        if file.name.lower().endswith(_MARKDOWN):
            content = _EMPHASIS.sub(r"\2", _MARKUP.sub("", _CODE.sub("", _FRONT_MATTER.sub("", content))))
        yield from _paragraphs(markdown_text.split_quotations(content)[0])


def _paragraphs(text: str) -> list[str]:
    """Lines that an editor or a mail program has wrapped are joined again. Other lines stand alone."""
    paragraphs: list[str] = []
    for block in _EMPTY_LINE.split(text):
        lines = block.split("\n")
        mostly_end_sentences = 2 * len(_SENTENCE_END.findall(block)) > len(lines) + 1
        is_wrapped = max(map(len, lines)) <= _WIDEST_WRAP and not mostly_end_sentences
        paragraphs += [_WRAPPED.sub(" ", block)] if is_wrapped else lines
    return list(filter(None, map(str.strip, paragraphs)))


def _unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
