"""The verdict on each period of a secret account."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from linkaudit.advice.timeline import LATEST_POSTS, Period, Timeline
from linkaudit.model.evidence import Verdict
from linkaudit.report.charts.chart import CHARACTER_WIDTH, NO_VALUE, Box, Canvas, Chart, Spot, Table
from linkaudit.report.wording import source_name, verdict_name
from linkaudit.support.i18n import _, numeral
from linkaudit.support.messages import Redaction

_HEIGHT = 236
_LEGEND_HEIGHT, _AXIS_MARGIN, _AXIS_HEIGHT = 22, 36, 40
_BAND_GAP = 2


def timeline_chart(timeline: Timeline, redaction: Redaction | None = None) -> Chart | None:
    """Return a mark for each period and one for the latest posts, or None if there is neither.

    With a redaction the periods have no dates or sizes, which would help to find the account.
    """
    periods = [*timeline.periods, *([timeline.latest] if timeline.latest else [])]
    if not periods:
        return None
    labels = [
        _label(period, number, period is timeline.latest, redaction)
        for number, period in enumerate(periods, 1)
    ]
    rows = [
        [
            " ".join(label).strip(),
            verdict_name(period.verdict),
            source_name(period.source) if period.verdict.rank <= Verdict.AT_RISK.rank else NO_VALUE,
            verdict_name(period.style),
            numeral(LATEST_POSTS if period is timeline.latest else period.posts),
        ]
        for label, period in zip(labels, periods, strict=True)
    ]
    head = [_("Period"), _("Verdict"), _("Deciding evidence"), _("By the writing alone"), _("Posts")]
    width = len(head) - (redaction is not None)
    return Chart(
        "over-time",
        _("Period by period"),
        timeline.note.text(),
        Table(head[:width], [row[:width] for row in rows], text_columns=4),
        _HEIGHT,
        partial(_draw, periods, labels, rows, len(timeline.periods)),
        revealing=redaction is None,
    )


def _label(period: Period, number: int, is_latest: bool, redaction: Redaction | None) -> tuple[str, str]:
    if is_latest:
        return period.label.text(), ""
    if redaction:
        return _("Period {number}").format(number=number), ""
    return str(period.first_day), _("to {day}").format(day=str(period.last_day))


def _draw(
    periods: Sequence[Period],
    labels: Sequence[tuple[str, str]],
    rows: Sequence[Sequence[str]],
    in_sequence: int,
    canvas: Canvas,
) -> None:
    """Draw a band for each verdict, and each period's marks in them. A line joins the first `in_sequence`."""
    palette, sheet = canvas.palette, canvas.sheet()
    has_rings = any(period.style is not period.verdict for period in periods)
    top = _LEGEND_HEIGHT if has_rings else _BAND_GAP
    left = _AXIS_MARGIN + CHARACTER_WIDTH * max(len(verdict_name(verdict)) for verdict in Verdict)
    box = Box(left, top, canvas.width - left, _HEIGHT - top - _AXIS_HEIGHT)
    band, step = box.height / len(Verdict), box.width / len(periods)
    levels = {verdict: box.top + (verdict.rank + 0.5) * band for verdict in Verdict}
    for verdict, level in levels.items():
        tone, reach = palette.verdicts[verdict], (band - _BAND_GAP) / 2
        sheet.fill_between([0, canvas.width], level - reach, level + reach, color=tone.soft, linewidth=0)
        canvas.write(10, level, verdict_name(verdict), colour=tone.ink, bold=True, room=box.left)
    places = [box.left + (index + 0.5) * step for index in range(len(periods))]
    heights = [levels[period.verdict] for period in periods]
    sheet.plot(places[:in_sequence], heights[:in_sequence], color=palette.muted, linewidth=1.5)
    if 0 < in_sequence < len(periods):
        # The last posts are also part of the periods before them.
        edge = box.left + in_sequence * step
        sheet.vlines(edge, box.top, box.top + box.height, color=palette.surface, linewidth=6)
    ring: dict[str, Any] = {"markersize": 22, "markerfacecolor": "none", "markeredgewidth": 1.5}
    for place, period, label, row in zip(places, periods, labels, rows, strict=True):
        sheet.plot(
            place, levels[period.verdict], "o", color=palette.verdicts[period.verdict].ink, markersize=12
        )
        if has_rings:
            sheet.plot(place, levels[period.style], "o", color=palette.verdicts[period.style].ink, **ring)
        for line, text in enumerate(label):
            under = box.top + box.height + 13 + 15 * line
            canvas.write(place, under, text, anchor="middle", size=11, room=step + 8)
        tip = "\n".join([*row[:2], _("By the writing alone") + f": {row[3]}"])
        canvas.spots.append(Spot(Box(place - step / 2, box.top, step, box.height), tip))
    if has_rings:
        keys: dict[str, dict[str, Any]] = {
            _("Verdict"): {"markersize": 7},
            _("By the writing alone"): ring | {"markersize": 9},
        }
        canvas.legend(
            {name: sheet.plot([], "o", color=palette.muted, **look)[0] for name, look in keys.items()}
        )
