"""A chart as pixels: for the screen, or as a file with its title and caption."""

from html import escape
from math import ceil

from PySide6.QtCore import QBuffer, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QGuiApplication, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from linkaudit.gui import dialogs
from linkaudit.gui.export.saving import save_in_background
from linkaudit.report.charts.chart import Chart
from linkaudit.report.charts.render import Drawing, render
from linkaudit.report.palette import LIGHT
from linkaudit.support.files import write_private
from linkaudit.support.i18n import _

# Fixed, so that a saved picture says nothing of the screen that it was made on.
_WIDTH, _MARGIN, _SCALE = 840, 28, 2
_DOTS_PER_METRE = round(96 * _SCALE / 0.0254)
_TITLE_HEIGHT = 40


def rasterise(drawing: Drawing, scale: float) -> QImage:
    """Return a drawing as pixels on a clear background. It touches no widget, so any thread can call it."""
    image = _blank(drawing.width, drawing.height, scale)
    family = escape(QGuiApplication.font().family())
    svg = drawing.svg.replace("<svg ", f'<svg xmlns="http://www.w3.org/2000/svg" font-family="{family}" ', 1)
    with QPainter(image) as painter:
        QSvgRenderer(svg.encode()).render(painter, QRectF(0, 0, drawing.width, drawing.height))
    return image


def chart_png(chart: Chart) -> bytes:
    """Return a chart as a PNG file with no metadata, in the light colours, which print well."""
    title, caption = QFont(QGuiApplication.font()), QFont(QGuiApplication.font())
    title.setPixelSize(18)
    title.setWeight(QFont.Weight.DemiBold)
    caption.setPixelSize(12)
    below = QRect(_MARGIN, _MARGIN + _TITLE_HEIGHT + chart.height + 12, _WIDTH, 0)
    below = QFontMetrics(caption).boundingRect(below, Qt.TextFlag.TextWordWrap, chart.picture_caption)
    image = _blank(_WIDTH + 2 * _MARGIN, below.bottom() + _MARGIN, _SCALE)
    image.fill(QColor(LIGHT.surface))
    with QPainter(image) as painter:
        painter.setLayoutDirection(QGuiApplication.layoutDirection())
        painter.drawImage(_MARGIN, _MARGIN + _TITLE_HEIGHT, rasterise(render(chart, LIGHT, _WIDTH), _SCALE))
        for font, colour, text, box in (
            (title, LIGHT.text, chart.title, QRect(_MARGIN, _MARGIN, _WIDTH, _TITLE_HEIGHT)),
            (caption, LIGHT.muted, chart.picture_caption, below.adjusted(0, 0, _MARGIN // 2, _MARGIN)),
        ):
            painter.setFont(font)
            painter.setPen(QColor(colour))
            painter.drawText(box, Qt.TextFlag.TextWordWrap, text)
    image.setDotsPerMeterX(_DOTS_PER_METRE)
    image.setDotsPerMeterY(_DOTS_PER_METRE)
    file = QBuffer()
    QImageWriter(file, b"png").write(image)
    return bytes(file.data().data())


def save_chart(window: QWidget, chart: Chart) -> None:
    """Ask where to save a chart and save it, after a warning if it would give the user away."""
    if chart.revealing:
        text = _(
            "This picture shows your names, your words or your times of posting. "
            "Whoever gets hold of it may recognise your accounts, and can see that they belong together."
        )
        if not dialogs.confirm(window, _("Save a picture that can give you away?"), text, _("Save it…")):
            return
    path = dialogs.choose_save_path(window, _("Save as an image"), f"{chart.name}.png", _("Image"))
    if path is not None:
        save_in_background(window, lambda progress: write_private(path, chart_png(chart)))


def _blank(width: int, height: int, scale: float) -> QImage:
    image = QImage(ceil(width * scale), ceil(height * scale), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(scale)
    image.fill(Qt.GlobalColor.transparent)
    return image
