"""A chart on screen. It is drawn off the window's thread, which only paints the finished picture."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QHelpEvent,
    QHideEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from linkaudit.gui.export.image import rasterise
from linkaudit.gui.tasks import TaskRunner
from linkaudit.gui.theme import colours, theme
from linkaudit.gui.widgets.text import tooltip_text
from linkaudit.report.charts.chart import Chart, Spot
from linkaudit.report.charts.render import render
from linkaudit.report.palette import Palette
from linkaudit.support.messages import Message
from linkaudit.support.progress import Progress

_NARROWEST = 300
_REDRAW_ON = (QEvent.Type.Show, QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange)
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Left: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_Right: 1}


class ChartView(QWidget):
    """A chart's picture, with tooltips. Parts that have a key can be chosen by mouse or arrow keys."""

    chosen = Signal(str)

    def __init__(self, chart: Chart) -> None:
        super().__init__()
        self.picture: QImage | None = None
        self.spots: Sequence[Spot] = ()
        self._chart = chart
        self._asked: tuple[Palette, int, float] | None = None
        self._hovered: Spot | None = None
        self._key: str | None = None
        self._problem = ""
        self._runner = TaskRunner(self)
        self._runner.failed.connect(self._fail)
        self.setAccessibleName(chart.title)
        self.setAccessibleDescription(chart.picture_caption)
        self.setMouseTracking(True)
        self.setFixedHeight(chart.height)
        self.setMinimumWidth(_NARROWEST)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        if chart.table.keys:
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        theme().changed.connect(self._redraw)

    @property
    def ready(self) -> bool:
        """Return whether the picture is drawn for the present size and theme."""
        return self.picture is not None and not self._runner.busy

    def select(self, key: str | None) -> None:
        """Mark the part with this key, without choosing it."""
        self._key = key
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(_NARROWEST, self._chart.height)

    def event(self, event: QEvent) -> bool:
        if event.type() in _REDRAW_ON:
            self._redraw()
        elif event.type() == QEvent.Type.Leave:
            self._hover(None)
        elif isinstance(event, QHelpEvent):
            spot = self._spot_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), tooltip_text(spot.tip if spot else ""), self)
            return True
        return super().event(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if self._runner.busy:
            self._runner.cancel()
            self._asked = None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._spot_at(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = self._spot_at(event.position())
        if spot and spot.key is not None and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(spot.key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys, step = [spot.key for spot in self.spots], _STEPS.get(Qt.Key(event.key()))
        if step is None or not keys:
            super().keyPressEvent(event)
        elif self._key not in keys:
            self.chosen.emit(keys[0])
        else:
            if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
                step *= sum(spot.box.top == self.spots[0].box.top for spot in self.spots)
            elif self.isRightToLeft():
                step = -step
            if 0 <= (index := keys.index(self._key) + step) < len(keys):
                self.chosen.emit(keys[index])

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = colours()
        current = [QRectF(*spot.box) for spot in self.spots if spot.key is not None and spot.key == self._key]
        with QPainter(self) as painter:
            if self.picture is None:
                painter.setPen(QColor(palette.muted))
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self._problem
                )
                return
            if self._hovered:
                painter.fillRect(QRectF(*self._hovered.box), QColor(palette.surface_alt))
            for box in current:
                painter.fillRect(box, QColor(palette.accent_soft))
            painter.drawImage(0, 0, self.picture)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(palette.accent if self.hasFocus() else palette.text), 2))
            for box in current:
                # A cell hides what is behind it, so it is outlined; a row only while it has the keyboard.
                if self.hasFocus() or box.width() < self.width() / 2:
                    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 2, 2)

    def _redraw(self) -> None:
        wanted = (colours(), self.width(), self.devicePixelRatioF())
        if self.isVisible() and wanted != self._asked:
            self._asked = wanted
            self._runner.start(partial(_draw, self._chart, *wanted), self._show)

    def _show(self, drawn: tuple[QImage, Sequence[Spot]]) -> None:
        self.picture, self.spots = drawn
        self._hover(None)
        self.update()

    def _fail(self, problem: Message) -> None:
        self._problem = problem.text()
        self.update()

    def _spot_at(self, point: QPointF) -> Spot | None:
        return next((spot for spot in self.spots if QRectF(*spot.box).contains(point)), None)

    def _hover(self, spot: Spot | None) -> None:
        if spot is not self._hovered:
            self._hovered = spot
            choosable = spot is not None and spot.key is not None
            self.setCursor(Qt.CursorShape.PointingHandCursor if choosable else Qt.CursorShape.ArrowCursor)
            self.update()


def _draw(
    chart: Chart, palette: Palette, width: int, scale: float, progress: Progress
) -> tuple[QImage, Sequence[Spot]]:
    drawing = render(chart, palette, width, progress)
    return rasterise(drawing, scale), drawing.spots
