"""The list of posts to review, as CSV. It holds names, texts and addresses, so it cannot be redacted."""

import csv
import io
import os
import re
from dataclasses import replace

from linkaudit.advice.plan import aim, links_to_fix
from linkaudit.advice.signal_steps import signal_steps
from linkaudit.auditing.results import Report
from linkaudit.importers.addresses import post_address
from linkaudit.model.evidence import Evidence, PostRef
from linkaudit.report.posts import post_date, post_field
from linkaudit.report.sides import ranked_signals
from linkaudit.report.wording import POST_KINDS
from linkaudit.signals.results import Signal
from linkaudit.support.files import write_private
from linkaudit.support.i18n import _
from linkaudit.support.progress import SILENT, Progress

_MOST_REASONS = 5
# Also after ";" and line breaks: a spreadsheet set to another separator starts a new cell there.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])""")


def has_posts_to_review(report: Report) -> bool:
    return any(evidence.posts for _signal, evidence in _evidence(report))


def posts_to_review(report: Report) -> dict[PostRef, list[str]]:
    """The posts that show a signal between accounts that must stay apart, with the reasons, worst first."""
    reasons: dict[PostRef, list[str]] = {}
    for signal, evidence in _evidence(report):
        reason = f"{signal.title}: {evidence.message}"
        for post in evidence.posts:
            reasons.setdefault(replace(post, spans=()), []).append(reason)
    return reasons


def _evidence(report: Report) -> list[tuple[Signal, Evidence]]:
    signals = [signal for pair in report.pairs if report.must_stay_apart(pair) for signal in pair.signals]
    signals += report.self_audit.signals if report.self_audit else ()
    return [(signal, evidence) for signal in ranked_signals(signals) for evidence in signal.evidence]


def _planned_steps(report: Report) -> dict[PostRef, list[str]]:
    """The steps that delete each post. A plan leaves most posts of the known account alone."""
    titles: dict[PostRef, list[str]] = {}
    for pair in links_to_fix(report):
        other, target = (report.accounts[index].account for index in aim(report, pair))
        for step in signal_steps(other, target, pair.signals):
            for post in step.posts if step.change.deleted else ():
                titles.setdefault(replace(post, spans=()), []).append(step.title.text())
    return titles


def review_csv(report: Report, progress: Progress = SILENT) -> bytes:
    accounts = {summary.account.ref: summary.account for summary in report.accounts}
    output = io.StringIO()
    writer = csv.writer(output, quoting=csv.QUOTE_ALL)
    writer.writerow([_("Account"), _("Kind"), _("Date"), _("Address"), _("Why"), _("Text"), _("Fix plan")])
    steps = _planned_steps(report)
    for (post, reasons), _part in progress.each(list(posts_to_review(report).items())):
        account = accounts[post.account]
        cells = (
            post.account.name.removeprefix("@"),
            _(POST_KINDS[post.table]),
            post_date(account, post),
            post_address(account, post_field(account, post, "id")) or "",
            " ".join(list(dict.fromkeys(reasons))[:_MOST_REASONS]),
            post_field(account, post, "text"),
            "; ".join(steps.get(post, ())),
        )
        writer.writerow([_FORMULA.sub(r"\1'", cell) for cell in cells])
    # The byte order mark tells Excel that this is UTF-8.
    return output.getvalue().encode("utf-8-sig", errors="replace")


def write_review(report: Report, path: str | os.PathLike[str], *, progress: Progress = SILENT) -> None:
    write_private(path, review_csv(report, progress))
