"""Whether the changes worked, as lines for a person to read."""

from collections.abc import Iterator

from linkaudit.advice.follow_up import FollowUp
from linkaudit.advice.timeline import Timeline
from linkaudit.cli.checklist_summary import VERDICT_STYLES
from linkaudit.cli.terminal import BOLD, Line
from linkaudit.report.wording import verdict_name
from linkaudit.support.i18n import _


def follow_up_lines(follow_up: FollowUp) -> Iterator[Line]:
    """Yield what was fixed, what remains and what is new for one pair, or one account."""
    yield Line()
    yield Line(_("Since the older export"), style=BOLD)
    yield Line(follow_up.summary.text(), 2)
    for heading, sentences in follow_up.lists:
        yield Line(heading.text(), 2, BOLD)
        yield from (Line(sentence.text(), 2, bullet="- ") for sentence in sentences)


def timeline_lines(timeline: Timeline) -> Iterator[Line]:
    """Yield the verdict on each period of one pair."""
    yield Line()
    yield Line(_("Period by period"), style=BOLD)
    yield Line(timeline.summary.text(), 2)
    for period in (*timeline.periods, *filter(None, [timeline.latest])):
        is_alike = period.style is period.verdict
        template = (
            _("{period}: {verdict}") if is_alike else _("{period}: {verdict} (by the writing alone: {style})")
        )
        text = template.format(
            period=period.label, verdict=verdict_name(period.verdict), style=verdict_name(period.style)
        )
        yield Line(text, 4, VERDICT_STYLES[period.verdict])
    yield Line(timeline.note.text(), 2)
