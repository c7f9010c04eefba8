"""Accounts' pictures, which give way to a letter while names are hidden."""

from PIL import ImageOps
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QWidget

from linkaudit.gui.state import AppState
from linkaudit.gui.theme import colours
from linkaudit.model.account import Account, per_account
from linkaudit.support.images import open_image

_PIXELS = 128


class Face:
    """An account's picture or letter, fixed when it is made, as a paint can come halfway through a change."""

    def __init__(self, state: AppState, index: int) -> None:
        account = state.accounts[index]
        name = state.name(account.ref)
        self.picture = None if state.hide_names else thumbnail(account)
        initial = next(filter(str.isalnum, name), "").upper()
        self.letter = name.split()[-1] if state.hide_names else initial

    def draw(self, painter: QPainter, where: QRectF) -> None:
        """Paint the face as a disc that fills `where`."""
        circle = where.adjusted(0.5, 0.5, -0.5, -0.5)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colours().border), 1))
        painter.setBrush(QColor(colours().accent_soft))
        painter.drawEllipse(circle)
        if self.picture is None:
            font = painter.font()
            font.setPixelSize(round(where.height() * 0.44))
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(QColor(colours().accent))
            painter.drawText(where, Qt.AlignmentFlag.AlignCenter, self.letter)
        else:
            side = round(where.width() * painter.device().devicePixelRatio())
            brush = QBrush(self.picture.scaled(side, side, mode=Qt.TransformationMode.SmoothTransformation))
            scale = where.width() / side
            brush.setTransform(QTransform(scale, 0, 0, scale, where.left(), where.top()))
            painter.setBrush(brush)
            painter.drawEllipse(circle)
        painter.restore()


class Avatar(QWidget):
    """A widget that shows the `Face` of the account at `index` in the state."""

    def __init__(self, state: AppState, index: int, size: int) -> None:
        super().__init__()
        self.face = Face(state, index)
        self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.face.draw(painter, QRectF(self.rect()))


@per_account
def thumbnail(account: Account) -> QImage | None:
    """Return a small square of the account's picture, or None if it has none.

    It is made while the export is read, since decoding a large picture would hold up the window.
    """
    image = open_image(account.profile.avatar) if account.profile.avatar else None
    if image is None:
        return None
    pixels = ImageOps.fit(image.convert("RGBA"), (_PIXELS, _PIXELS)).tobytes()
    return QImage(pixels, _PIXELS, _PIXELS, QImage.Format.Format_RGBA8888).copy()
