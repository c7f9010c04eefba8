"""The verdict on each period of a secret account."""

from collections.abc import Sequence
from functools import partial

from linkaudit.advice.timeline import Period, Timeline
from linkaudit.model.evidence import AT_RISK, LINKED, Verdict
from linkaudit.report.charts.chart import NO_VALUE, Box, Canvas, Chart, Spot, Table
from linkaudit.report.wording import source_name, verdict_name
from linkaudit.support.i18n import _, numeral
from linkaudit.support.messages import Redaction

_HEIGHT = 230
_TOP, _AXIS_WIDTH, _AXIS_HEIGHT = 10, 112, 42
_LOWEST = 0.06  # so that a period with no evidence still has a bar


def timeline_chart(timeline: Timeline, redaction: Redaction | None = None) -> Chart | None:
    """Return a bar for each period and one for the latest posts, or None if there is neither.

    With a redaction the periods are numbered, since dates would help to find the account.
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
            numeral(period.posts),
        ]
        for label, period in zip(labels, periods, strict=True)
    ]
    head = [_("Period"), _("Verdict"), _("Deciding evidence"), _("By the writing alone"), _("Posts")]
    return Chart(
        "over-time",
        _("Period by period"),
        _("A taller bar is stronger evidence.") + f" {timeline.note}",
        Table(head, rows, text_columns=4),
        _HEIGHT,
        partial(_draw, periods, labels, rows),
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
    canvas: Canvas,
) -> None:
    palette, sheet = canvas.palette, canvas.sheet()
    box = Box(_AXIS_WIDTH, _TOP, canvas.width - _AXIS_WIDTH, _HEIGHT - _TOP - _AXIS_HEIGHT)
    bottom, step = box.top + box.height, box.width / len(periods)

    def level(strength: float) -> float:
        return bottom - strength * box.height

    sheet.hlines(bottom, box.left, canvas.width, color=palette.border_strong, linewidth=1)
    for verdict, low, high in (Verdict.LINKED, LINKED, 1.0), (Verdict.AT_RISK, AT_RISK, LINKED):
        tone = palette.verdicts[verdict]
        sheet.fill_between([0, canvas.width], level(low), level(high), color=tone.soft, linewidth=0)
        canvas.write(
            8, level((low + high) / 2), verdict_name(verdict), colour=tone.ink, bold=True, room=box.left
        )
    for index, (period, label, row) in enumerate(zip(periods, labels, rows, strict=True)):
        middle, ink = box.left + (index + 0.5) * step, palette.verdicts[period.verdict].ink
        top = level(max(period.strength, _LOWEST))
        sheet.vlines(middle, bottom, top, color=ink, linewidth=min(step * 0.45, 44))
        if period.strength < AT_RISK:
            canvas.write(middle, top - 10, row[1], colour=ink, anchor="middle", size=11, room=step)
        for line, text in enumerate(label):
            canvas.write(middle, bottom + 14 + 16 * line, text, anchor="middle", size=11, room=step + 8)
        canvas.spots.append(Spot(Box(middle - step / 2, box.top, step, box.height), "\n".join(row[:2])))
