"""Where an account's score lies among the crowd's."""

from functools import partial
from typing import get_args

import numpy as np

from linkaudit.report.charts.chart import Anchor, Box, Canvas, Chart, Table
from linkaudit.report.charts.ranks import AXIS_HEIGHT, HEIGHT
from linkaudit.style.results import ModelResult
from linkaudit.support.i18n import _, ngettext, numeral

_BINS = 60


def score_chart(result: ModelResult) -> Chart:
    """Return the account's score against every stranger's."""
    crowd = result.crowd_scores
    marks = {
        _("Your account"): result.score,
        _("Closest stranger"): float(crowd.max()),
        _("1 stranger in 100 is above"): float(np.quantile(crowd, 0.99)),
        _("1 stranger in 10 is above"): float(np.quantile(crowd, 0.9)),
        _("Typical stranger"): float(np.median(crowd)),
    }
    rows = [
        [name, numeral(score, "z,.1f")] for name, score in sorted(marks.items(), key=lambda mark: -mark[1])
    ]
    return Chart(
        "score",
        _("Your account against the crowd"),
        _("Every account gets a score for how well it fits the posts. An attacker starts from the highest."),
        Table([_("Who"), _("Score")], rows, note=_("Only the order and the gaps between the scores matter.")),
        HEIGHT,
        partial(_draw_score, result),
    )


def _draw_score(result: ModelResult, canvas: Canvas) -> None:
    palette, crowd, top = canvas.palette, result.crowd_scores, 52
    box = Box(4, top, canvas.width - 8, HEIGHT - top - AXIS_HEIGHT)
    # A few strangers score far below the rest and would squeeze the end that matters.
    low = min(float(np.quantile(crowd, 0.01)), result.score)
    high = max(float(crowd.max()), result.score)
    margin = (high - low) * 0.05 or 1.0
    counts, edges = np.histogram(crowd.astype(float), _BINS, (low - margin, high + margin))
    axes = canvas.axes(box)
    axes.set(xlim=(edges[0], edges[-1]), ylim=(0, 1), xticks=[], yticks=[])
    # A bin of one stranger stays visible: the few at the top are the ones that count.
    heights = np.where(counts > 0, np.maximum(counts / counts.max() * 0.82, 0.02), 0)
    axes.vlines((edges[1:] + edges[:-1]) / 2, 0, heights, color=palette.crowd, lw=box.width / _BINS * 0.8)
    axes.plot([result.score] * 2, [0, 1], "-o", markevery=[1], color=palette.accent, lw=2.5, ms=8)

    x = canvas.locate(axes, result.score, 0)[0]
    label = _("Your account: rank {rank:,}").format(rank=result.rank)
    third = min(2, int(3 * x / canvas.width))
    anchor: Anchor = get_args(Anchor)[third]
    canvas.write(x + (third - 1) * 6, top - 16, label, colour=palette.accent, anchor=anchor, bold=True)
    key = axes.plot([], "s", color=palette.crowd, ms=9)
    strangers = _("{count:,} strangers").format(count=len(crowd))
    canvas.figure.legend(key, [strangers], loc="upper left", handlelength=1)
    under = box.top + box.height + 14
    canvas.write(box.left, under, _("Writes less like the posts"), colour=palette.muted)
    canvas.write(box.left + box.width, under, _("Writes more like them"), colour=palette.muted, anchor="end")
    tips = [ngettext("{count:,} stranger", "{count:,} strangers", n).format(count=n) for n in counts.tolist()]
    canvas.column_spots(axes, box, ((edges[1:] + edges[:-1]) / 2).tolist(), tips)
