"""Line icons from resources/icons, drawn in the theme's colour of the moment and sharp at any scale."""

from functools import cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QIconEngine, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from linkaudit.gui.theme import colours
from linkaudit.model.evidence import Verdict
from linkaudit.support.bundled import resource_path
from linkaudit.support.i18n import is_right_to_left

# The name of a colour of the palette, such as "muted", or a verdict for its ink.
Ink = str | Verdict
# These point along the line of reading.
_POINTING = ("back", "next", "retire")


def ink_colour(ink: Ink) -> str:
    """Return an ink's colour in the present theme, such as "#59616f"."""
    return colours().verdicts[ink].ink if isinstance(ink, Verdict) else getattr(colours(), ink)


def draw_icon(painter: QPainter, name: str, where: QRect | QRectF, ink: Ink) -> None:
    """Paint the icon of this name so that it fills `where`."""
    painter.save()
    if name in _POINTING and is_right_to_left():
        painter.translate(2 * QRectF(where).center().x(), 0)
        painter.scale(-1, 1)
    _renderer(name, ink_colour(ink)).render(painter, QRectF(where))
    painter.restore()


@cache
def icon(name: str, ink: Ink = "muted") -> QIcon:
    """Return an icon that follows the theme."""
    return QIcon(_ThemedIcon(name, ink))


def app_icon() -> QIcon:
    """Return LinkAudit's own icon, for the desktop."""
    return QIcon(str(resource_path("icons", "linkaudit.svg")))


@cache
def _renderer(name: str, colour: str) -> QSvgRenderer:
    drawing = resource_path("icons", f"{name}.svg").read_bytes()
    return QSvgRenderer(drawing.replace(b"currentColor", colour.encode()))


class _ThemedIcon(QIconEngine):
    def __init__(self, name: str, ink: Ink) -> None:
        super().__init__()
        self._name = name
        self._ink = ink

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        ink = "accent" if state == QIcon.State.On else self._ink
        draw_icon(painter, self._name, rect, "disabled" if mode == QIcon.Mode.Disabled else ink)

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        pixmap.fill(Qt.GlobalColor.transparent)
        if not pixmap.isNull():
            with QPainter(pixmap) as painter:
                self.paint(painter, pixmap.rect(), mode, state)
        return pixmap

    def clone(self) -> QIconEngine:
        return _ThemedIcon(self._name, self._ink)
