"""Translation of user-facing text. Nothing here imports Qt, so the core can speak the user's language too."""

import gettext
import locale
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from numbers import Real
from pathlib import Path
from string import Formatter

from linkaudit.support.bundled import resource_path
from linkaudit.support.direction import RIGHT_TO_LEFT_MARK, can_reorder, isolate, starts_right_to_left

DOMAIN = "linkaudit"
SOURCE_LANGUAGE = "en"
_RIGHT_TO_LEFT_LANGUAGES = ("ar", "ckb", "fa", "he", "ps", "ur", "yi")
_FIELD = re.compile(r"\{[^{}]*\}")
# Quoted ASCII with no field in it, such as a smiley, an option or a date to type.
_QUOTED_SAMPLE = re.compile(r"(?<=«)[ -z|~]+(?=»)")

_catalogue: gettext.NullTranslations = gettext.NullTranslations()
_marks_by_default = False
_marks_in_block: ContextVar[bool] = ContextVar("direction_marks")


def available_languages() -> list[str]:
    """Return the codes of the languages that the app speaks, English first."""
    catalogues = resource_path("locale").glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return [SOURCE_LANGUAGE, *sorted(path.parents[1].name for path in catalogues)]


def set_language(code: str | None, *, mark_directions: bool = False) -> None:
    """Speak this language from now on, or the system's for None. One with no catalogue gives English.

    `mark_directions` turns `direction_marks` on for every thread, as the window needs.
    """
    global _catalogue, _marks_by_default
    _marks_by_default = mark_directions
    available = available_languages()
    wanted = [name.replace("-", "_") for name in ([code] if code else _system_languages())]
    spoken = (form for name in wanted for form in (name, name.partition("_")[0]) if form in available)
    language = next(spoken, SOURCE_LANGUAGE)
    _catalogue = gettext.translation(DOMAIN, resource_path("locale"), [language], fallback=True)


def current_language() -> str:
    """Return the code of the language that is being spoken."""
    return _catalogue.info().get("language", SOURCE_LANGUAGE)


def is_right_to_left() -> bool:
    """Return whether the current language is written from right to left."""
    return current_language().partition("_")[0] in _RIGHT_TO_LEFT_LANGUAGES


@contextmanager
def direction_marks(wanted: bool) -> Iterator[None]:
    """Choose whether sentences made in this block, on this thread, carry invisible marks of direction.

    The marks keep a handle or a quotation from scrambling a sentence that runs the other way. They are for
    the window and the report: in JSON they would be part of the data, and many terminals print them as boxes.
    """
    token = _marks_in_block.set(wanted)
    try:
        yield
    finally:
        _marks_in_block.reset(token)


def _is_marking() -> bool:
    return _marks_in_block.get(_marks_by_default)


def _system_languages() -> list[str]:
    """Return the user's languages, most wanted first. After a double click, only Linux sets LANG."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if names := os.environ.get(variable):
            return [name.partition(".")[0] for name in names.split(":")]
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        settings = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
        if settings.is_file():
            return plistlib.loads(settings.read_bytes()).get("AppleLanguages", [])
    return []


def numeral(value: float | Real, form: str = ",") -> str:
    """Return a number with the language's own marks, since many readers take 7,163 for a little over seven.

    The digits are 0 to 9 in every language, like those of the dates, handles and chart axes beside them.
    """
    # Translators: write this number with your marks for thousands and decimals, one character each.
    # Keep the digits as they are.
    sample = _catalogue.gettext("1,234.5")
    return format(value, form).translate({ord(","): sample[1], ord("."): sample[-2]})


def isolated(text: str) -> str:
    """Return a name, date or quotation ready to stand beside other text, whichever way each of them runs.

    The fields of a sentence pass through here by themselves. Outside `direction_marks`, it changes nothing.
    """
    return isolate(text) if _is_marking() and (is_right_to_left() or can_reorder(text)) else text


def dotted_line(*parts: str | None) -> str:
    """Return the parts that are not empty with dots between them, in the language's order of reading."""
    start = RIGHT_TO_LEFT_MARK if is_right_to_left() and _is_marking() else ""
    return start + " · ".join(map(isolated, filter(None, parts)))


class _FieldFormatter(Formatter):
    def format_field(self, value: object, form: str) -> str:
        if not isinstance(value, Real):
            return isolated(format(value, form))
        text = numeral(value, form)
        # A sign would go to the far side of its number. Other numbers stay bare, or 12:30 would be 30:12.
        return isolated(text) if text.startswith(("+", "-")) else text


class _Template(str):
    """Translated text whose `format` writes numbers as the language does, and isolates other fields."""

    def format(self, /, *values: object, **fields: object) -> str:
        if not values and not _is_marking() and all(type(value) is str for value in fields.values()):
            # Nothing needs changing, and an audit has thousands of such labels.
            return super().format(**fields)
        return _FieldFormatter().vformat(self, values, fields)


def _fillable(text: str) -> str:
    if is_right_to_left() and _is_marking():
        text = _QUOTED_SAMPLE.sub(lambda sample: isolate(sample[0]), text)
        # Qt and browsers take a paragraph's direction from its first letter, which may be the L of LinkAudit.
        if not starts_right_to_left(_FIELD.sub("", text)):
            text = RIGHT_TO_LEFT_MARK + text
    # Text without fields may go straight to Qt's models, which show only a plain str.
    return _Template(text) if "{" in text else text


def _(text: str) -> str:
    """Return `text` in the current language. Fill its fields with `format`."""
    return _fillable(_catalogue.gettext(text))


def ngettext(singular: str, plural: str, count: int) -> str:
    """Return the form of a sentence that the current language uses for `count`. Arabic has six."""
    return _fillable(_catalogue.ngettext(singular, plural, count))


def N_(text: str) -> str:
    """Return `text` unchanged. It is marked for the catalogue now, and translated when it is shown."""
    return text


def Nn_(singular: str, plural: str) -> tuple[str, str]:
    """Return both forms unchanged, as `N_` does, for a sentence that depends on its `count` field."""
    return singular, plural
