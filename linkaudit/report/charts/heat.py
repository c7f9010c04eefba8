"""Grids of shaded cells, and the key to their shades."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from linkaudit.report.charts.chart import CHARACTER_WIDTH, Box, Canvas

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SHADES = 5
_GAP = 1.5
_SWATCH = 14


def shades(canvas: Canvas, colour: str) -> list[str]:
    """Return `SHADES` colours from just above that of an empty cell up to `colour`."""
    empty, full = (np.array(list(bytes.fromhex(each[1:]))) for each in (canvas.palette.surface_alt, colour))
    steps = np.linspace(empty, full, SHADES + 1)[1:]
    return ["#" + step.round().astype(np.uint8).tobytes().hex() for step in steps]


def cell_box(grid: Box, shape: Sequence[int], row: int, column: int) -> Box:
    """Return the rectangle of one cell in a grid of `shape` rows and columns."""
    width, height = grid.width / shape[1], grid.height / shape[0]
    return Box(grid.left + column * width, grid.top + row * height, width, height)


def draw_grid(sheet: Axes, grid: Box, levels: NDArray[np.intp], colours: Sequence[str]) -> None:
    """Draw a grid in which `levels` picks each cell's colour. One shape for each colour keeps it small."""
    from matplotlib.patches import PathPatch
    from matplotlib.path import Path

    size = np.array([grid.width / levels.shape[1], grid.height / levels.shape[0]])
    outline = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * (size - _GAP) + _GAP / 2
    for level in np.unique(levels):
        corners = np.argwhere(levels == level)[:, ::-1] * size + (grid.left, grid.top)
        cells = Path.make_compound_path_from_polys((corners[:, None] + outline).round(1))
        sheet.add_artist(PathPatch(cells, facecolor=colours[level], linewidth=0, snap=False))


def draw_key(
    canvas: Canvas, sheet: Axes, x: float, y: float, colours: Sequence[str], low: str, high: str
) -> None:
    """Draw a row of swatches between two words, starting at `x` and centred on `y`."""
    grid = Box(x + len(low) * CHARACTER_WIDTH + 8, y - _SWATCH / 2, _SWATCH * len(colours), _SWATCH)
    draw_grid(sheet, grid, np.arange(len(colours))[None], colours)
    canvas.write(grid.left - 6, y, low, colour=canvas.palette.muted, anchor="end")
    canvas.write(grid.left + grid.width + 6, y, high, colour=canvas.palette.muted)
