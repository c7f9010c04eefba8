"""Whether the changes worked, as lines for a person to read."""

from collections.abc import Iterator

from linkaudit.advice.timeline import Timeline
from linkaudit.cli.checklist_summary import VERDICT_STYLES
from linkaudit.cli.terminal import BOLD, Line
from linkaudit.report.wording import verdict_name
from linkaudit.support.i18n import _


def timeline_lines(timeline: Timeline) -> Iterator[Line]:
    """Yield the verdict on each period of one pair."""
    yield Line()
    yield Line(_("Period by period"), style=BOLD)
    yield Line(timeline.summary.text(), 2)
    for period in (*timeline.periods, *filter(None, [timeline.latest])):
        text = _("{period}: {verdict} (by the writing alone: {style})").format(
            period=period.label, verdict=verdict_name(period.verdict), style=verdict_name(period.style)
        )
        yield Line(text, 4, VERDICT_STYLES[period.verdict])
    yield Line(timeline.note.text(), 2)
