"""Draws a chart as SVG, which the window paints, the report embeds, and both show sharp at any scale.

Text stays text, so the viewer's own fonts set it, in any script.
"""

import gc
import io
import re
from dataclasses import dataclass
from threading import Lock
from typing import Any
from xml.etree import ElementTree

from linkaudit.privacy import confine_matplotlib
from linkaudit.report.charts.chart import TEXT_SIZE, Canvas, Chart, Spot, Text
from linkaudit.report.charts.direction import isolate_texts, mirror, mirrored_spot
from linkaudit.report.palette import Palette
from linkaudit.support.i18n import is_right_to_left
from linkaudit.support.progress import SILENT, Progress

# matplotlib picks the folder for its font list as it is imported.
confine_matplotlib()

import matplotlib.style  # noqa: E402
from matplotlib.backends.backend_svg import FigureCanvasSVG  # noqa: E402
from matplotlib.figure import Figure  # noqa: E402

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_NO_METADATA = dict.fromkeys(("Date", "Creator", "Format", "Type"))
_FONT_FAMILY = re.compile(r"font-family:[^;]*;?\s*")
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
# matplotlib's settings belong to the whole process, and the window draws on several threads.
_one_at_a_time = Lock()


@dataclass(frozen=True, repr=False)
class Drawing:
    """A chart as SVG, with the places of its tooltips."""

    svg: str  # without a background or a namespace, as HTML takes it
    width: int
    height: int
    spots: tuple[Spot, ...]


def render(chart: Chart, palette: Palette, width: int, progress: Progress = SILENT) -> Drawing:
    """Return a chart drawn `width` pixels wide. It is safe to call from any thread."""
    with _one_at_a_time:
        progress.update(0.0)
        drawing = _drawn(chart, palette, width)
        # A figure is full of cycles. While it is young, finding them takes a moment and not a full search.
        gc.collect(0)
    return drawing


def _drawn(chart: Chart, palette: Palette, width: int) -> Drawing:
    # "default" overrides a stray matplotlibrc in the working folder.
    with matplotlib.style.context(["default", _settings(palette)]):
        figure = Figure(figsize=(width / 72, chart.height / 72), dpi=72)
        canvas = Canvas(figure, palette, width, chart.height)
        chart.draw(canvas)
        output = io.StringIO()
        FigureCanvasSVG(figure).print_figure(output, format="svg", metadata=_NO_METADATA)
    root = _tidy(ElementTree.fromstring(output.getvalue()))
    root.attrib = {"viewBox": f"0 0 {width} {chart.height}", "stroke-linejoin": "round"}
    root.extend(_element(text) for text in canvas.texts)
    isolate_texts(root)
    if is_right_to_left():
        mirror(root, width)
        canvas.spots = [mirrored_spot(spot, width) for spot in canvas.spots]
    return Drawing(ElementTree.tostring(root, encoding="unicode"), width, chart.height, tuple(canvas.spots))


def _settings(palette: Palette) -> dict[str, Any]:
    return {
        "text.parse_math": False,
        "svg.fonttype": "none",
        "svg.hashsalt": "chart",
        "font.size": TEXT_SIZE,
        "text.color": palette.text,
        "figure.frameon": False,
        "axes.facecolor": "none",
        "axes.edgecolor": palette.border_strong,
        "axes.labelcolor": palette.muted,
        "axes.labelpad": 7,
        "axes.axisbelow": True,
        "axes.formatter.use_mathtext": False,
        "grid.color": palette.border,
        "grid.linewidth": 1,
        "lines.solid_capstyle": "round",
        "lines.dash_capstyle": "round",
        "legend.frameon": False,
        "legend.borderpad": 0,
        "legend.borderaxespad": 0,
        "legend.columnspacing": 0.9,
        "legend.handlelength": 2.2,
        "legend.handletextpad": 0.6,
        **{f"axes.spines.{side}": False for side in ("left", "top", "right")},
        **{f"{axis}tick.major.size": 0 for axis in "xy"},
        **{f"{axis}tick.major.pad": 6 for axis in "xy"},
        **{f"{axis}tick.labelcolor": palette.muted for axis in "xy"},
    }


def _tidy(root: ElementTree.Element) -> ElementTree.Element:
    """Leave out what would clash between the charts of one page: ids, style sheets, fonts and namespaces."""
    shapes = {f"#{shape.get('id')}": shape for shape in root.iterfind(".//{*}defs/{*}path")}
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if child.tag != f"{{{_SVG}}}defs"]
    for element in root.iter():
        element.tag, element.tail = element.tag.removeprefix(f"{{{_SVG}}}"), None
        if element.tag == "use":
            shape = shapes[element.attrib.pop(f"{{{_XLINK}}}href")]
            element.tag = "path"
            element.set("d", shape.attrib["d"])
            element.set("transform", f"translate({element.attrib.pop('x')} {element.attrib.pop('y')})")
        if element.tag == "text":
            element.set("style", _FONT_FAMILY.sub("", element.attrib["style"]))
        else:
            element.text = None
        for name in ("id", "clip-path"):
            element.attrib.pop(name, None)
    return root


def _element(text: Text) -> ElementTree.Element:
    weight = 600 if text.bold else 400
    style = (
        f"font-size: {text.size}px; font-weight: {weight}; text-anchor: {text.anchor}; fill: {text.colour}"
    )
    element = ElementTree.Element(
        "text", x=f"{text.x:.1f}", y=f"{text.y + text.size * 0.35:.1f}", style=style
    )
    element.text = _NOT_XML.sub(" ", text.text)
    return element
