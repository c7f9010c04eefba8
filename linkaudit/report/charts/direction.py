"""Turns a finished chart round for a right-to-left language, so that no chart needs to know its direction."""

import re
from dataclasses import replace
from xml.etree import ElementTree

from linkaudit.report.charts.chart import Spot
from linkaudit.support.direction import LEFT_TO_RIGHT_MARK, can_reorder, isolate

_ANCHOR = re.compile(r";?\s*text-anchor:\s*(\w+)")
_OPPOSITE_ANCHOR = {"start": "end", "middle": "middle", "end": "start"}


def isolate_texts(drawing: ElementTree.Element) -> None:
    """Let each text of an SVG drawing run in its own direction, while "start" always means its left end."""
    # A browser takes the sides from this attribute, and Qt from each text's first character.
    drawing.set("direction", "ltr")
    for text in drawing.iter("text"):
        if text.text and can_reorder(text.text):
            text.text = LEFT_TO_RIGHT_MARK + isolate(text.text)


def mirror(drawing: ElementTree.Element, width: int) -> None:
    """Swap left and right in an SVG drawing. Each text is flipped back about its anchor, to stay readable."""
    for text in drawing.iter("text"):
        style = text.get("style", "")
        anchor = found[1] if (found := _ANCHOR.search(style)) else "start"
        text.set("style", f"text-anchor: {_OPPOSITE_ANCHOR[anchor]}; {_ANCHOR.sub('', style)}")
        text.set("transform", f"{text.get('transform', '')} {_flip(float(text.get('x', 0)))}".lstrip())
    whole = ElementTree.Element("g", transform=_flip(width / 2))
    whole.extend(drawing)
    drawing[:] = [whole]


def mirrored_spot(spot: Spot, width: int) -> Spot:
    """Return a spot at the place that `mirror` gives to its part of the drawing."""
    return replace(spot, box=spot.box._replace(left=width - spot.box.left - spot.box.width))


def _flip(x: float) -> str:
    return f"matrix(-1 0 0 1 {2 * x:g} 0)"
