"""The window's look: the system's light or dark scheme, in the colours that charts and report share."""

from functools import cache
from string import Template
from typing import Literal

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from linkaudit.report.palette import DARK, LIGHT, Palette
from linkaudit.support.bundled import resource_path

ThemeChoice = Literal["system", "light", "dark"]

# Text sizes, as multiples of the system's own, so that the user's choice of font size is kept.
_SIZES = {"caption": 0.92, "heading": 1.15, "title": 1.7, "display": 1.5}
_SMALLEST_POINTS = 10.0


class Theme(QObject):
    """The application's colours and style sheet.

    `changed` is for whatever holds colours of its own, such as a chart. Other widgets just repaint.
    """

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.colours = LIGHT
        self.choice: ThemeChoice = "system"
        self._applied = False
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow)

    def choose(self, choice: ThemeChoice) -> None:
        """Switch to light or dark, or follow the system."""
        self.choice = choice
        schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
        # This reaches the title bar on Windows and macOS.
        QGuiApplication.styleHints().setColorScheme(schemes.get(choice, Qt.ColorScheme.Unknown))
        self._follow()

    def _follow(self) -> None:
        system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        wanted = DARK if self.choice == "dark" or (self.choice == "system" and system_is_dark) else LIGHT
        if self._applied and wanted is self.colours:
            return
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        font = app.font()
        if not self._applied:
            app.setStyle("Fusion")
            font.setPointSizeF(max(font.pointSizeF(), _SMALLEST_POINTS))
            app.setFont(font)
        self.colours, self._applied = wanted, True
        app.setPalette(_qt_palette(wanted))
        app.setStyleSheet(_style_sheet(wanted, font.pointSizeF()))
        self.changed.emit()


@cache
def theme() -> Theme:
    """Return the application's one `Theme`."""
    return Theme()


def colours() -> Palette:
    """Return the palette of the present theme."""
    return theme().colours


def _qt_palette(colours: Palette) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.surface), QColor(colours.background))
    for colour, roles in (
        (colours.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (colours.surface, (role.Base, role.ToolTipBase)),
        (colours.surface_alt, (role.AlternateBase,)),
        (colours.accent, (role.Highlight, role.Accent, role.Link)),
        (colours.on_accent, (role.HighlightedText,)),
        (colours.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.disabled))
    return palette


def _style_sheet(colours: Palette, points: float) -> str:
    values = vars(colours) | {name: f"{points * scale:.1f}pt" for name, scale in _SIZES.items()}
    values["icons"] = resource_path("icons").as_posix()
    values["scheme"] = "dark" if colours.dark else "light"
    return Template(resource_path("window.qss").read_text(encoding="utf-8")).substitute(values)
