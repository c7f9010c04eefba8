"""Figures of the paper's experiments: our curves, with its published points as rings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, PercentFormatter

from linkaudit.report.palette import LIGHT
from linkaudit.research.benchmark.markdown import write_figure
from linkaudit.style.curves import TOPS
from linkaudit.style.paper.published import PublishedPoint


@dataclass(frozen=True)
class Panel:
    """One plot of a figure: our Top-x ratios for a set of users, and the paper's published points."""

    title: str
    users: int
    ratios: Mapping[Any, Sequence[float]]  # for each number on the x axis, one for each of `TOPS`
    published: Sequence[tuple[float, PublishedPoint]] = ()  # each with its x


def draw_panels(panels: Sequence[Panel], axis: str, path: Path) -> None:
    """Draw the panels side by side into a PNG at `path`. `axis` names their x axis."""
    rows = 1 if len(panels) <= 3 else 2
    columns = -(-len(panels) // rows)
    figure = Figure(figsize=(4.2 * columns, 3.2 * rows + 0.4), layout="constrained")
    for index, panel in enumerate(panels):
        axes = figure.add_subplot(rows, columns, index + 1, ylim=(0, 1.03), xlabel=axis)
        axes.set_title(f"{panel.title} ({panel.users:,} users)", fontsize="medium")
        xs = list(panel.ratios)
        for column, (top, colour) in enumerate(zip(TOPS, LIGHT.series, strict=True)):
            axes.plot(xs, [panel.ratios[x][column] for x in xs], ".-", color=colour, label=f"Top-{top}")
            marks = [(x, point.share) for x, point in panel.published if point.top == top]
            axes.plot([x for x, _ in marks], [y for _, y in marks], "o", color=colour, fillstyle="none")
        if min(xs) > 0:
            axes.set_xscale("log")
            axes.xaxis.set_minor_locator(NullLocator())
            axes.xaxis.set_major_formatter("{x:,.0f}")
            if max(xs) <= 100:
                axes.set_xticks(xs)
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.grid(color=LIGHT.border)
        axes.spines[["top", "right"]].set_visible(False)
    first = figure.axes[0]
    if any(panel.published for panel in panels):
        first.plot([], [], "o", color=LIGHT.muted, fillstyle="none", label="Published, on the paper's sets")
    figure.legend(*first.get_legend_handles_labels(), loc="outside lower center", ncols=4, frameon=False)
    write_figure(path, figure)
