"""Keeps the catalogues in resources/locale in step with the code.

update [LANGUAGE ...]   add new sentences to each .po file, start any language named, and compile
check                   fail unless every catalogue is current, complete and compiled
"""

import argparse
import ast
import gettext
import io
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

KEYWORDS = {"_": None, "N_": None, "gettext": None, "ngettext": (1, 2), "Nn_": (1, 2)}
TEMPLATES = ("**.html", "**.jinja", "**.j2")
METHODS = [("**.py", "python"), *((pattern, "jinja2.ext:babel_extract") for pattern in TEMPLATES)]
OPTIONS = {pattern: {"silent": "false", "trimmed": "true"} for pattern in TEMPLATES}
SOURCES = ("linkaudit", "resources")
# `i18n.numeral` reads the marks for thousands and decimals from this entry.
SAMPLE_NUMBER = "1,234.5"


class StableCatalog(Catalog):
    """A catalogue with no date or tool version in its header, so the same sentences give the same bytes."""

    @Catalog.mime_headers.getter
    def mime_headers(self) -> list[tuple[str, str]]:
        kept = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")
        return [(name, value) for name, value in super().mime_headers if name in kept]


def sentences_in(root: Path) -> Catalog:
    """Return every sentence that the code and the templates mark for translation."""
    sentences = Catalog()
    for source in SOURCES:
        found = extract_from_dir(root / source, METHODS, OPTIONS, KEYWORDS, ["Translators:"])
        for name, _line, text, comments, _context in found:
            # No line numbers: they would make the catalogue stale with every edit.
            place = (f"{source}/{Path(name).as_posix()}", None)
            sentences.add(text, locations=[place], auto_comments=comments)
    return sentences


def merged(path: Path, sentences: Catalog) -> Catalog:
    """Return the .po file's translations of today's sentences. That of a reworded one is kept as fuzzy."""
    language = path.parents[1].name
    known = Catalog(language, header_comment="# LinkAudit")
    if path.is_file():
        known = read_po(io.BytesIO(path.read_bytes()), language, abort_invalid=True)
    known.update(sentences, update_creation_date=False)
    catalogue = StableCatalog(language, header_comment=known.header_comment, fuzzy=False)
    # The file's own rule, since Babel's changes from version to version.
    catalogue.mime_headers = [("Plural-Forms", known.plural_forms)]
    for message in known:
        if message.id:
            # Babel takes the "% o" of "50% of" for a field, and then refuses good translations.
            message.flags.discard("python-format")
            catalogue[message.id] = message
    return catalogue


def files_of(path: Path, catalogue: Catalog) -> dict[Path, bytes]:
    """Return what the .po file at `path` and its compiled form should hold."""
    source, compiled = io.BytesIO(), io.BytesIO()
    write_po(source, catalogue, width=0, sort_by_file=True, include_lineno=False)
    write_mo(compiled, catalogue)
    return {path: source.getvalue(), path.with_suffix(".mo"): compiled.getvalue()}


def fields(text: str) -> set[tuple[str, str | None]]:
    """Return the name and format of each {field} in a sentence."""
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


def forms_for_one_count(catalogue: Catalog) -> set[int]:
    """Return the plural forms that each serve a single count, as Arabic's do for 0, 1 and 2."""
    form_of = gettext.c2py(catalogue.plural_expr)
    return {form for form, counts in Counter(map(form_of, range(1000))).items() if counts == 1}


def fault_in(message: Message, spelt_out: set[int]) -> str | None:
    """Return what is wrong with a translation, if anything. The forms in `spelt_out` may omit the count."""
    originals = message.id if message.pluralizable else [message.id]
    translations = message.string if message.pluralizable else [message.string]
    if message.fuzzy or not all(translations):
        return "not translated"
    if message.id == SAMPLE_NUMBER and not re.fullmatch(r"1\D234\D5", message.string):
        return "only the two marks may change"
    allowed = set.union(*map(fields, originals))
    try:
        for form, text in enumerate(translations):
            may_omit = {"count"} if message.pluralizable and form in spelt_out else set()
            if not {field for field in allowed if field[0] not in may_omit} <= fields(text) <= allowed:
                return "fields differ"
    except ValueError:
        return "unmatched brace"
    return None


def catalogue_paths(root: Path, new_languages: list[str]) -> list[Path]:
    """Return the .po file of every language that has one, and of each new language."""
    folder = root / "resources" / "locale"
    languages = {path.name for path in folder.glob("*") if path.is_dir()} | set(new_languages)
    return [folder / language / "LC_MESSAGES" / "linkaudit.po" for language in sorted(languages)]


def update(root: Path, new_languages: list[str]) -> None:
    """Bring every catalogue into step with the code, and compile it."""
    sentences = sentences_in(root)
    for path in catalogue_paths(root, new_languages):
        files = files_of(path, merged(path, sentences))
        path.parent.mkdir(parents=True, exist_ok=True)
        for file, content in files.items():
            file.write_bytes(content)


def unseen_sentences(root: Path) -> Iterator[str]:
    """Yield the file and line of each sentence inside an f-string, where Babel misses it on Python 3.11."""
    for path in sorted((root / "linkaudit").rglob("*.py")):
        strings = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.JoinedStr))
        for call in (node for string in strings for node in ast.walk(string) if isinstance(node, ast.Call)):
            if ast.unparse(call.func) in KEYWORDS and isinstance(call.args[0], ast.Constant):
                yield f"{path.relative_to(root).as_posix()}:{call.lineno}"


def faults(root: Path) -> Iterator[str]:
    """Yield a line for each stale file and each missing or broken translation."""
    yield from (f"{place}: move the sentence out of its f-string" for place in unseen_sentences(root))
    sentences = sentences_in(root)
    for path in catalogue_paths(root, []):
        catalogue = merged(path, sentences)
        for file, content in files_of(path, catalogue).items():
            if not file.is_file() or file.read_bytes() != content:
                yield f"{catalogue.locale}: {file.name} is out of date; run `translations.py update`"
        spelt_out = forms_for_one_count(catalogue)
        for message in catalogue:
            if message.id and (fault := fault_in(message, spelt_out)):
                yield f"{catalogue.locale}: {fault}: {message.id!r}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("action", choices=["update", "check"])
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE")
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parents[1], help="the checkout")
    arguments = parser.parse_args()
    if arguments.action == "update":
        update(arguments.root, arguments.languages)
    else:
        sys.exit("\n".join(faults(arguments.root)) or 0)
