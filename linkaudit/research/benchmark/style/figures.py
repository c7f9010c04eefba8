"""The benchmark's picture of the methods on the four tasks."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from linkaudit.report.palette import LIGHT
from linkaudit.research.benchmark.markdown import write_figure


def draw_tasks(tasks: Sequence[str], shares: Mapping[str, Sequence[float]], path: Path) -> None:
    """Draw a panel of bars for each task. The last method, which is ours, has the accent colour."""
    figure = Figure(figsize=(14, 3.4), layout="constrained")
    colours = [*[LIGHT.muted] * (len(shares) - 1), LIGHT.accent]
    panels = figure.subplots(1, len(tasks), sharey=True, squeeze=False)[0]
    for axes, task, values in zip(panels, tasks, np.transpose(list(shares.values())), strict=True):
        axes.bar_label(axes.barh(list(shares), values, color=colours), fmt="{:.0%}", padding=3)
        axes.set(title=task, xlim=(0, 1.2), xticks=(0, 0.5, 1), xlabel="Top-1")
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.spines[["top", "right"]].set_visible(False)
    write_figure(path, figure)
