"""The list of posts to review, as CSV. It holds names, texts and addresses, so it cannot be redacted."""

import csv
import io
import os
import re

from linkaudit.advice.concern import USUAL_CONCERN, Concern
from linkaudit.advice.review import posts_to_review
from linkaudit.auditing.results import Report
from linkaudit.importers.addresses import post_address
from linkaudit.model.remedy import Edit
from linkaudit.report.posts import post_date, post_field, post_text
from linkaudit.report.wording import POST_KINDS
from linkaudit.support.files import write_private
from linkaudit.support.i18n import _
from linkaudit.support.progress import SILENT, Progress

_MOST_REASONS = 5
# Also after ";" and line breaks: a spreadsheet set to another separator starts a new cell there.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])""")


def has_posts_to_review(report: Report) -> bool:
    """Return whether any post shows a personal fact, or evidence on accounts that must stay apart."""
    findings = [each for pair in report.pairs if report.must_stay_apart(pair) for each in pair.findings]
    findings += [
        each
        for signal in (report.self_audit.signals if report.self_audit else ())
        for each in signal.findings
    ]
    states_facts = any(fact.posts for summary in report.accounts for fact in summary.facts.stated)
    return states_facts or any(
        item.posts and item.remedy.edit is Edit.DELETE_POSTS for each in findings for item in each.evidence
    )


def review_csv(report: Report, progress: Progress = SILENT, *, concern: Concern = USUAL_CONCERN) -> bytes:
    """Return a spreadsheet with a row for each post to review, those that name the user first."""
    accounts = {summary.account.ref: summary.account for summary in report.accounts}
    output = io.StringIO()
    writer = csv.writer(output, quoting=csv.QUOTE_ALL)
    writer.writerow([_("Account"), _("Kind"), _("Date"), _("Address"), _("Why"), _("Text"), _("Fix plan")])
    for row in progress.part(0.5, 1).through(posts_to_review(report, concern, progress.part(0, 0.5))):
        post, account = row.post, accounts[row.post.account]
        cells = (
            post.account.name.removeprefix("@"),
            _(POST_KINDS[post.table]),
            post_date(account, post),
            post_address(account, post_field(account, post, "id")) or "",
            " ".join(reason.text() for reason in row.reasons[:_MOST_REASONS]),
            post_text(account, post),
            "; ".join(title.text() for title in row.steps),
        )
        writer.writerow([_FORMULA.sub(r"\1'", cell) for cell in cells])
    # The byte order mark tells Excel that this is UTF-8.
    return output.getvalue().encode("utf-8-sig", errors="replace")


def write_review(
    report: Report,
    path: str | os.PathLike[str],
    *,
    concern: Concern = USUAL_CONCERN,
    progress: Progress = SILENT,
) -> None:
    """Save the posts to review as CSV, readable by its owner only."""
    write_private(path, review_csv(report, progress, concern=concern))
