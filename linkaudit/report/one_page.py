"""The summary that fits one printed page, with room for notes: as data, and as HTML."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import shorten

from linkaudit.advice.checklist import Checklist, checklists, gravest_first
from linkaudit.advice.concern import USUAL_CONCERN, Concern
from linkaudit.advice.exposure import Exposure, linking_findings, pair_verdict, sees
from linkaudit.advice.guides import OPENING, RETIRING
from linkaudit.advice.results import Decision, Urgency
from linkaudit.auditing.results import Report
from linkaudit.model.evidence import Verdict
from linkaudit.report.disclosure import Disclosure
from linkaudit.report.not_checked import not_checked
from linkaudit.report.templates import environment
from linkaudit.report.wording import LOWER_BOUND, finding_sentence, handling, hidden_facts
from linkaudit.support.files import write_private
from linkaudit.support.i18n import _, direction_marks, ngettext
from linkaudit.support.progress import SILENT, Progress

# What fits an A4 or Letter page in every language, above some lines for notes.
_OTHER_ACCOUNTS, _REASONS, _STEPS, _LIMITS = 2, 3, 9, 2
_DOSSIER_LENGTH, _HEADLINE_LENGTH, _REASON_LENGTH, _LINE_LENGTH = 160, 45, 100, 75  # characters
_LINES_ON_A_PAGE, _FEWEST_FOR_NOTES, _MOST_FOR_NOTES = 43, 3, 10
_RULED_LINE = 1.4  # as high as this many lines of text
_SMALLEST_TEXT = 0.8


@dataclass(frozen=True, repr=False)
class Section:
    """A heading and the lines under it."""

    heading: str
    lines: tuple[str, ...]
    to_tick: bool = False  # each line is something to do
    more: str = ""  # says how many lines did not fit, if any


@dataclass(frozen=True, repr=False)
class OnePage:
    """The summary as finished text, with or without names."""

    title: str
    handling: str  # what the page gives away
    attacker: str
    tone: Verdict  # whose colour the decision takes
    headline: str
    reason: str
    sections: tuple[Section, ...]
    closing: str

    @property
    def printed_lines(self) -> int:
        """A rough count of the lines of text that the decision and the sections take."""
        decision = 2 * _lines(self.headline, _HEADLINE_LENGTH) + _lines(self.reason, _REASON_LENGTH)
        texts = [text for each in self.sections for text in (*each.lines, each.more) if text]
        return decision + len(self.sections) + sum(_lines(text, _LINE_LENGTH) for text in texts)

    @property
    def lines_for_notes(self) -> int:
        """How many ruled lines fill the rest of the page."""
        spare = int((_LINES_ON_A_PAGE - self.printed_lines) / _RULED_LINE)
        return min(max(spare, _FEWEST_FOR_NOTES), _MOST_FOR_NOTES)

    @property
    def text_scale(self) -> float:
        """The size of the text, from 0.8 to 1: less than 1 where long names would need a second sheet."""
        room = _LINES_ON_A_PAGE - _FEWEST_FOR_NOTES * _RULED_LINE
        return round(min(max(room / self.printed_lines, _SMALLEST_TEXT), 1), 2)


def _lines(text: str, length: int) -> int:
    return 1 + len(text) // length


def one_page(
    report: Report,
    concern: Concern = USUAL_CONCERN,
    *,
    full_detail: bool = False,
    progress: Progress = SILENT,
) -> OnePage:
    """Return the summary. It is about the account with the gravest decision, and names a few others'."""
    user = Disclosure(report, full_detail)
    lists = gravest_first(checklists(report, concern, progress))
    if lists:
        first = lists[0]
        tone, headline, reason = first.decision.tone, user.say(first.headline), user.say(first.reason)
        sections = [
            *_grounds(report, first, user),
            _facts(report, first.account, user),
            *_actions(first, user),
            _others(lists[1:], user),
        ]
    else:
        tone, headline = Verdict.CANNOT_TELL, _("No account is marked as secret")
        reason, sections = _("These accounts may all be known as one person."), [_gaps(report, user)]
        if alone := report.self_audit:
            headline, reason = user.say(alone.answer) if alone.answer else headline, user.say(alone.why)
            tips = tuple(tip.title.text() for tip in OPENING)
            sections += [
                _facts(report, 0, user),
                Section(_("Before you open a secret account"), tips, to_tick=True),
            ]
    return OnePage(
        _("LinkAudit summary"),
        " ".join(handling(full_detail)),
        concern.attacker.heading.text(),
        tone,
        headline,
        reason,
        tuple(section for section in sections if section.lines),
        LOWER_BOUND.text(),
    )


@direction_marks(True)
def one_page_html(
    report: Report,
    concern: Concern = USUAL_CONCERN,
    *,
    full_detail: bool = False,
    notes: str = "",
    preview: bool = False,
    progress: Progress = SILENT,
) -> str:
    """Return the summary as a page that a browser prints on one sheet, or a `preview` for QTextDocument."""
    page = one_page(report, concern, full_detail=full_detail, progress=progress)
    template = environment().get_template("one_page.html.j2")
    return template.render(page=page, preview=preview, notes=notes.strip().splitlines())


def write_one_page(
    report: Report,
    path: str | os.PathLike[str],
    *,
    concern: Concern = USUAL_CONCERN,
    full_detail: bool = False,
    notes: str = "",
    progress: Progress = SILENT,
) -> None:
    """Save the summary as HTML, readable by its owner only."""
    page = one_page_html(report, concern, full_detail=full_detail, notes=notes, progress=progress)
    write_private(path, page.encode(errors="replace"))


def _grounds(report: Report, checklist: Checklist, user: Disclosure) -> list[Section]:
    if not checklist.exposures:
        summary = (user.say(report.self_audit.summary),) if report.self_audit else ()
        why = Section(_("How recognisable is this account?"), summary)
    else:
        exposure = checklist.exposures[0]
        lines = user.say(exposure.headline), *_reasons(report, exposure, user)
        why = Section(_("Why"), tuple(line for line in lines if line not in user.say(checklist.reason)))
    return [why, _gaps(report, user)]


def _gaps(report: Report, user: Disclosure) -> Section:
    gaps = not_checked(report, rounded=not user.full)
    return _section(_("Not checked"), list(map(user.say, gaps)), _LIMITS)


def _reasons(report: Report, exposure: Exposure, user: Disclosure) -> tuple[str, ...]:
    verdict = pair_verdict(report.pair(exposure.known, exposure.secret), exposure.attacker)
    findings = linking_findings(verdict, exposure.attacker)
    strongest: dict[str, str] = {}
    for finding in (each for each in findings if sees(exposure.attacker, each.audience)):
        strongest.setdefault(finding.source, user.say(finding_sentence(finding)))
    reasons = list(strongest.values())[:_REASONS] or [user.say(exposure.why)]
    return *reasons, *map(user.say, exposure.notes[:2])


def _facts(report: Report, account: int, user: Disclosure) -> Section:
    found = report.accounts[account].facts
    heading = _("What a stranger can learn")
    if not (found.dossier.lines and user.full):
        return Section(heading, (hidden_facts(found.stated, user.redaction),) if found.stated else ())
    lines = " ".join(map(user.say, found.dossier.lines))
    return Section(
        heading, (f"{shorten(lines, _DOSSIER_LENGTH, placeholder=' …')} {user.say(found.dossier.count)}",)
    )


def _actions(checklist: Checklist, user: Disclosure) -> list[Section]:
    titles = {when: [user.say(step.title) for step in steps] for when, steps in checklist.by_urgency.items()}
    if checklist.decision is Decision.RETIRE:
        heading, room = _("If you keep it, do this today"), _STEPS - len(RETIRING)
        return [
            Section(_("How to retire it"), tuple(tip.title.text() for tip in RETIRING), to_tick=True),
            _section(heading, titles.get(Urgency.TODAY, []), room, to_tick=True),
        ]
    # The later headings get two lines each, and the most urgent one the rest.
    later = {when: min(len(lines), 2) for when, lines in list(titles.items())[1:]}
    return [
        _section(when.label.text(), lines, later.get(when, _STEPS - sum(later.values())), to_tick=True)
        for when, lines in titles.items()
    ]


def _others(lists: Sequence[Checklist], user: Disclosure) -> Section:
    return _section(
        _("Your other secret accounts"), [user.say(each.headline) for each in lists], _OTHER_ACCOUNTS
    )


def _section(heading: str, lines: Sequence[str], most: int, *, to_tick: bool = False) -> Section:
    """Return a section with at most `most` of the lines."""
    count = len(lines) - most
    more = ngettext("{count:,} more in the full report", "{count:,} more in the full report", count)
    return Section(heading, tuple(lines[:most]), to_tick, more.format(count=count) if count > 0 else "")
