"""The saved report: one HTML file with no script and nothing remote, the same bytes for the same audit."""

import os
import re
from collections import Counter

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from linkaudit.advice.plan import links_to_fix, plans
from linkaudit.auditing.results import Report
from linkaudit.model.evidence import Verdict
from linkaudit.profiles.results import FIGURE_LABELS
from linkaudit.report import acid, sides, wording
from linkaudit.report.charts import features, guard, ranks, score, timing
from linkaudit.report.disclosure import Disclosure
from linkaudit.report.palette import LIGHT
from linkaudit.signals.timing import timing_of
from linkaudit.support.bundled import resource_path
from linkaudit.support.files import write_private
from linkaudit.support.i18n import _, current_language, direction_marks, is_right_to_left, ngettext
from linkaudit.support.progress import SILENT, Progress

# Twelve accounts make 66 pairs, which in full would be some hundreds of pages. So only the worst get charts
# and plans, and beyond the first few only those with a link or a risk get their evidence.
_PAIRS_WITH_CHARTS = 3
_PAIRS_WITH_EVIDENCE = 10
_LINKS_WITH_PLANS = 3

_MODULES = (acid, features, guard, ranks, score, timing, wording)


@direction_marks(True)
def report_html(report: Report, *, full_detail: bool = False, progress: Progress = SILENT) -> str:
    """Without `full_detail` it holds no name, post, rare word, place, date, identifier or time zone."""
    templates = Environment(
        loader=FileSystemLoader(resource_path("report")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    user = Disclosure(report, full_detail, progress.part(0.5, 1))
    templates.filters["say"] = user.say
    templates.globals |= {module.__name__.rpartition(".")[2]: module for module in _MODULES}
    templates.globals |= {
        "_": _,
        "comparison": sides,
        "ngettext": ngettext,
        "report": report,
        "user": user,
        "palette": LIGHT,
        "icon": _icon,
        "timing_of": timing_of,
        "figure_labels": FIGURE_LABELS,
    }
    pairs = report.pairs_by_urgency
    counts = Counter(pair.verdict.verdict for pair in pairs if report.must_stay_apart(pair))
    return templates.get_template("report.html.j2").render(
        language=current_language().replace("_", "-"),
        direction="rtl" if is_right_to_left() else "ltr",
        pairs=pairs,
        plans=plans(report, _LINKS_WITH_PLANS, progress.part(0, 0.5)),
        links_to_fix=len(links_to_fix(report)),
        tally={verdict: counts[verdict] for verdict in Verdict if counts[verdict]},
        with_charts=_PAIRS_WITH_CHARTS,
        with_evidence=max(_PAIRS_WITH_EVIDENCE, counts[Verdict.LINKED] + counts[Verdict.AT_RISK]),
    )


def write_report(
    report: Report, path: str | os.PathLike[str], *, full_detail: bool = False, progress: Progress = SILENT
) -> None:
    """Readable by its owner only. If it cannot be written, an earlier file of that name stays whole."""
    page = report_html(report, full_detail=full_detail, progress=progress)
    progress.update(1.0)
    write_private(path, page.encode(errors="replace"))


def _icon(verdict: Verdict) -> Markup:
    drawing = resource_path("icons", f"{wording.VERDICT_ICONS[verdict]}.svg").read_text(encoding="utf-8")
    return Markup(re.sub(r'xmlns="[^"]*"', 'class="icon" aria-hidden="true"', drawing.strip()))
