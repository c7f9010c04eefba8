"""What a chart is, and what it is drawn on. Lengths are CSS pixels from the top left corner."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Literal, NamedTuple

from linkaudit.report.palette import Palette

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

TEXT_SIZE = 12
# The mean width of a character, since the font is the viewer's and cannot be measured here.
CHARACTER_WIDTH = 6.4
NO_VALUE = "–"
_KEY_WIDTH = 38

Anchor = Literal["start", "middle", "end"]


class Box(NamedTuple):
    """A rectangle on a chart."""

    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class Spot:
    """A part of a chart with a tooltip. One that has a `key` can be chosen, like its row in the table."""

    box: Box
    tip: str
    key: str | None = None


@dataclass(frozen=True)
class Text:
    """A line of text that is laid over the figure."""

    x: float
    y: float  # of the line's middle
    text: str
    colour: str
    anchor: Anchor = "start"
    size: int = TEXT_SIZE
    bold: bool = False


@dataclass(frozen=True)
class Table:
    """A chart's figures as text. The first `text_columns` hold words, the others numbers."""

    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    text_columns: int = 1
    keys: Sequence[str] = ()  # of each row, where rows can be chosen
    note: str = ""  # how to read its cells


@dataclass(frozen=True, eq=False, repr=False)
class Chart:
    """A chart before it is drawn, with its table twin."""

    name: str  # for a saved file, so it says nothing about the user
    title: str
    caption: str  # what it shows
    table: Table
    height: int
    draw: Callable[[Canvas], None]
    revealing: bool = False  # it shows the user's names, words or times
    key: str = ""  # what its marks mean, which says nothing of its table

    @property
    def picture_caption(self) -> str:
        """The text under the picture."""
        return f"{self.caption} {self.key}".strip()


@dataclass(eq=False, repr=False)
class Canvas:
    """A figure, and the text that goes over it.

    Anything of the user's goes through `write`. matplotlib never sees it: it has no glyphs for most scripts,
    and would name each missing one on stderr.
    """

    figure: Figure
    palette: Palette
    width: int
    height: int
    texts: list[Text] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)

    def axes(self, box: Box) -> Axes:
        """Return new axes that fill a box."""
        left, top, width, height = box
        bottom = 1 - (top + height) / self.height
        return self.figure.add_axes((left / self.width, bottom, width / self.width, height / self.height))

    def sheet(self) -> Axes:
        """Return invisible axes over the whole figure, whose data are pixels."""
        axes = self.axes(Box(0, 0, self.width, self.height))
        axes.set(xlim=(0, self.width), ylim=(self.height, 0))
        axes.set_axis_off()
        return axes

    def locate(self, axes: Axes, x: float, y: float) -> tuple[float, float]:
        """Return the pixel of a point in the data. Call it once the limits are set."""
        across, up = axes.transData.transform((x, y))
        return float(across), self.height - float(up)

    def write(
        self,
        x: float,
        y: float,
        text: str,
        *,
        colour: str | None = None,
        anchor: Anchor = "start",
        size: int = TEXT_SIZE,
        bold: bool = False,
        room: float | None = None,
    ) -> None:
        """Write one line of text, cut short with "…" where it would be wider than `room`."""
        if room is not None and len(text) > (fits := max(2, int(room / CHARACTER_WIDTH * TEXT_SIZE / size))):
            text = text[: fits - 1].rstrip() + "…"
        self.texts.append(Text(x, y, text, colour or self.palette.text, anchor, size, bold))

    def legend(self, keys: Mapping[str, Artist]) -> None:
        """Draw a legend in one line at the top. Keys that would run off the edge are left out."""
        ends = accumulate(len(name) * CHARACTER_WIDTH + _KEY_WIDTH for name in keys)
        names = [name for name, end in zip(keys, ends, strict=True) if end <= self.width] or list(keys)[:1]
        self.figure.legend([keys[name] for name in names], names, loc="upper left", ncols=len(names))

    def column_spots(self, axes: Axes, box: Box, places: Sequence[float], tips: Sequence[str]) -> None:
        """Add a tooltip for each value of x, which reaches halfway to its neighbours."""
        middles = [self.locate(axes, place, 0)[0] for place in places]
        edges = [box.left, *((a + b) / 2 for a, b in pairwise(middles)), box.left + box.width]
        for (left, right), tip in zip(pairwise(edges), tips, strict=True):
            self.spots.append(Spot(Box(left, box.top, right - left, box.height), tip))


def share_axis(axes: Axes) -> None:
    """Make the vertical axis run from 0% to 100%, with room for a marker at either end."""
    axes.set_ylim(-0.04, 1.04)
    axes.set_yticks([0, 0.25, 0.5, 0.75, 1], ["0%", "25%", "50%", "75%", "100%"])
    axes.grid(axis="y")
    axes.spines["bottom"].set_visible(False)


def log_axis(axes: Axes, ticks: Sequence[int], labels: Sequence[str], title: str) -> None:
    """Make the horizontal axis logarithmic, with these ticks alone."""
    axes.set_xscale("log")
    margin = max((max(ticks) / min(ticks)) ** 0.05, 1.1)
    axes.set_xlim(min(ticks) / margin, max(ticks) * margin)
    axes.set_xticks(ticks, labels)
    axes.minorticks_off()
    axes.set_xlabel(title)
