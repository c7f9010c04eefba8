"""Translation of user-facing text. Nothing here imports Qt, so the core can speak the user's language too."""

import gettext
import locale
import os
import sys
from numbers import Real
from pathlib import Path
from string import Formatter

from linkaudit.support.bundled import resource_path

DOMAIN = "linkaudit"
SOURCE_LANGUAGE = "en"

_catalogue: gettext.NullTranslations = gettext.NullTranslations()


def available_languages() -> list[str]:
    """The codes of the languages that the app speaks, English first."""
    catalogues = resource_path("locale").glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return [SOURCE_LANGUAGE, *sorted(path.parents[1].name for path in catalogues)]


def set_language(code: str | None) -> None:
    """Speak this language from now on, or the system's for None. One with no catalogue gives English."""
    global _catalogue
    available = available_languages()
    wanted = [name.replace("-", "_") for name in ([code] if code else _system_languages())]
    spoken = (form for name in wanted for form in (name, name.partition("_")[0]) if form in available)
    language = next(spoken, SOURCE_LANGUAGE)
    _catalogue = gettext.translation(DOMAIN, resource_path("locale"), [language], fallback=True)


def current_language() -> str:
    return _catalogue.info().get("language", SOURCE_LANGUAGE)


def _system_languages() -> list[str]:
    """Most wanted first. A program started by a double click on Windows or macOS has no LANG."""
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
    """A number with the language's own marks, since many readers take 7,163 for a little over seven."""
    # Translators: write this number with your marks for thousands and decimals, one character each.
    sample = _("1,234.5")
    return format(value, form).translate({ord(","): sample[1], ord("."): sample[-2]})


class _NumeralFormatter(Formatter):
    def format_field(self, value: object, form: str) -> str:
        return numeral(value, form) if isinstance(value, Real) else format(value, form)


class _Template(str):
    """Translated text whose `format` writes numbers as the language does."""

    def format(self, /, *values: object, **fields: object) -> str:
        return _NumeralFormatter().vformat(self, values, fields)


def _fillable(text: str) -> str:
    # Text without fields may go straight to Qt's models, which show only a plain str.
    return _Template(text) if "{" in text else text


def _(text: str) -> str:
    return _fillable(_catalogue.gettext(text))


def ngettext(singular: str, plural: str, count: int) -> str:
    return _fillable(_catalogue.ngettext(singular, plural, count))


def N_(text: str) -> str:
    """Mark text for the catalogue now; it is translated when it is shown."""
    return text


def Nn_(singular: str, plural: str) -> tuple[str, str]:
    """As `N_`, for a sentence whose form depends on its `count` field."""
    return singular, plural
