"""The full report: one HTML file with no script and nothing remote, the same bytes for the same audit."""

import os
import re

from markupsafe import Markup

from linkaudit.advice.checklist import checklists, gravest_first
from linkaudit.advice.concern import USUAL_CONCERN, Concern
from linkaudit.advice.exposure import Exposure, every_exposure
from linkaudit.advice.follow_up import follow_up, has_older_export
from linkaudit.advice.guides import RETIRING
from linkaudit.advice.timeline import Timeline, timeline
from linkaudit.auditing.results import Report
from linkaudit.model.evidence import FOUND, Verdict
from linkaudit.report import acid, sides
from linkaudit.report.charts.features import feature_chart
from linkaudit.report.charts.timeline import timeline_chart
from linkaudit.report.disclosure import Disclosure
from linkaudit.report.not_checked import not_checked
from linkaudit.report.paper_view import paper_view
from linkaudit.report.papers import PAPERS
from linkaudit.report.templates import environment
from linkaudit.report.wording import VERDICT_ICONS
from linkaudit.support.bundled import resource_path
from linkaudit.support.files import write_private
from linkaudit.support.i18n import direction_marks
from linkaudit.support.progress import SILENT, Progress

# Twelve accounts make 66 pairs. All are listed, but only this many have their evidence shown.
_PAIRS_WITH_EVIDENCE = 10
# A timeline reads every post again, so the report has one only up to this size.
_MOST_POSTS_OVER_TIME = 20_000


@direction_marks(True)
def report_html(
    report: Report,
    *,
    concern: Concern = USUAL_CONCERN,
    full_detail: bool = False,
    progress: Progress = SILENT,
) -> str:
    """Return the report. Without `full_detail` it has no name, post, word, place, date or personal fact."""
    user = Disclosure(report, full_detail, progress.part(0.7, 1))
    templates = environment(
        report=report,
        concern=concern,
        user=user,
        icon=_icon,
        FOUND=FOUND,
        acid=acid,
        sides=sides,
        feature_chart=feature_chart,
        timeline_chart=timeline_chart,
        paper_view=paper_view,
        retiring=RETIRING,
        papers=PAPERS,
    )
    templates.filters["say"] = user.say
    templates.finalize = lambda value: user.masked(value) if type(value) is str else value
    found = every_exposure(report, concern)
    lists = checklists(report, concern, progress.part(0, 0.4))
    # The pair behind the gravest decision gets the charts.
    leading = next(
        (each.exposures[0] for each in gravest_first(lists) if each.exposures), found[0] if found else None
    )
    others = [
        each for each in found if leading and (each.known, each.secret) != (leading.known, leading.secret)
    ]
    telling = [each for each in others if each.verdict is not Verdict.NO_LINK_FOUND]
    return templates.get_template("report.html.j2").render(
        exposures=found,
        checklists=[each for each in lists if each.exposures or each.steps],
        hidden=[each.account for each in lists],
        not_checked=not_checked(report, rounded=not full_detail),
        leading=leading,
        explained=[leading, *telling][:_PAIRS_WITH_EVIDENCE] if leading else [],
        timeline=_timeline(report, leading, concern, progress.part(0.4, 0.55)),
        follow_ups=follow_up(report, concern, progress.part(0.55, 0.7)),
    )


def write_report(
    report: Report,
    path: str | os.PathLike[str],
    *,
    concern: Concern = USUAL_CONCERN,
    full_detail: bool = False,
    progress: Progress = SILENT,
) -> None:
    """Save the report, readable by its owner only. If that fails, an earlier file stays whole."""
    page = report_html(report, concern=concern, full_detail=full_detail, progress=progress)
    progress.update(1.0)
    write_private(path, page.encode(errors="replace"))


def _timeline(
    report: Report, leading: Exposure | None, concern: Concern, progress: Progress
) -> Timeline | None:
    """Return the leading timeline, if its pair points to a link or there is an older export."""
    known, secret = (leading.known, leading.secret) if leading else (0, 0)
    is_wanted = has_older_export(report) or (leading is not None and leading.verdict in FOUND)
    posts = max(report.accounts[index].account.own_posts for index in (known, secret))
    return (
        timeline(report, known, secret, concern, progress)
        if is_wanted and posts <= _MOST_POSTS_OVER_TIME
        else None
    )


def _icon(verdict: Verdict) -> Markup:
    drawing = resource_path("icons", f"{VERDICT_ICONS[verdict]}.svg").read_text(encoding="utf-8")
    return Markup(re.sub(r'xmlns="[^"]*"', 'class="icon" aria-hidden="true"', drawing.strip()))
