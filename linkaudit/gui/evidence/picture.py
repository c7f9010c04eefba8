"""An avatar or banner from an export."""

from PIL import ImageOps
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from linkaudit.gui.tasks import TaskRunner
from linkaudit.support.i18n import _
from linkaudit.support.images import open_image

_HEIGHT = 64
_WIDEST = 3 * _HEIGHT


class Picture(QWidget):
    """A small copy of an encoded picture. It is decoded off the window's thread, as it can be large."""

    def __init__(self, data: bytes) -> None:
        super().__init__()
        self.image: QImage | None = None
        self.setAccessibleName(_("The account's picture"))
        self.setFixedSize(_HEIGHT, _HEIGHT)
        self._runner = TaskRunner(self)
        self._runner.start(lambda progress: _thumbnail(data), self._show)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.image is not None:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(QRectF(self.rect()), self.image)

    def _show(self, image: QImage | None) -> None:
        self.image = image
        if image is not None:
            self.setFixedSize(image.size() / 2)
            self.update()


def _thumbnail(data: bytes) -> QImage | None:
    """At twice the size that it is shown in."""
    if (image := open_image(data)) is None:
        return None
    small = ImageOps.contain(image.convert("RGBA"), (2 * _WIDEST, 2 * _HEIGHT))
    return QImage(small.tobytes(), *small.size, QImage.Format.Format_RGBA8888).copy()
