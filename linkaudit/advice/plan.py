"""The fix plan for a link that should not exist."""

from collections.abc import Mapping, Sequence
from itertools import islice
from threading import Lock
from weakref import WeakKeyDictionary

from linkaudit.advice.effects import measured
from linkaudit.advice.profile_steps import profile_steps
from linkaudit.advice.results import Action, Plan, Step, WhatIf
from linkaudit.advice.signal_steps import signal_steps
from linkaudit.advice.style_steps import habit_steps, subject_steps
from linkaudit.advice.what_if import what_if
from linkaudit.auditing.results import Pair, Report
from linkaudit.model.evidence import FOUND, LINKED, Verdict
from linkaudit.support.i18n import N_
from linkaudit.support.messages import AccountRef, Message
from linkaudit.support.progress import SILENT, Progress
from linkaudit.support.threads import without_library_threads

MOST_HABITS = 10

_HABITS_TRIED = 24
_ORDINARY_SCORE = 1.0  # below it, the accounts write no more alike than many strangers

_STILL_LINKED = N_(
    "Even with every step taken, the accounts can still be linked. If that would harm you, retire {account}: "
    "stop using it, and begin again with a new account that shares nothing with either."
)
_ON_RECORD = N_(
    "The platform's records tie the accounts together, and no edit changes those. If the platform, or anyone "
    "who can compel or breach it, is a danger to you, retire {account} and begin again with its own e-mail "
    "address, phone, device and connection."
)
_ALREADY_SEEN = N_(
    "No step takes back what has been copied or archived. If someone may already be looking for you, retire "
    "{account} instead of mending it."
)
_NOT_AT_ONCE = N_(
    "Do not clean both accounts at once: deleting, renaming or falling silent together is itself a shared "
    "event. Change {account} bit by bit, and leave weeks before you touch {other}."
)
_NO_TOOLS = N_(
    "Change your style by hand. An online translator or chatbot receives your text, and automatic rewriting "
    "can be detected. Personal facts link accounts whatever the style."
)

_made: WeakKeyDictionary[Report, dict[tuple[int, int], Plan]] = WeakKeyDictionary()
_planning = Lock()


def links_to_fix(report: Report) -> list[Pair]:
    """Pairs that must stay apart and that some attacker can or may link, worst first."""
    return [
        pair
        for pair in report.pairs_by_urgency
        if report.must_stay_apart(pair)
        and (pair.verdict.verdict in FOUND or pair.verdict.platform_verdict in FOUND)
    ]


def aim(report: Report, pair: Pair) -> tuple[int, int]:
    """The account to leave alone, and the one to change: the secret one, or else the smaller."""

    def reluctance(index: int) -> tuple[bool, int]:
        return not report.accounts[index].role.secret, report.accounts[index].account.own_posts

    target, other = sorted((pair.second, pair.first), key=reluctance)
    return other, target


def plans(report: Report, most: int | None = None, progress: Progress = SILENT) -> list[Plan]:
    """One for each of `links_to_fix`, or for the `most` worst."""
    return [
        plan(report, *aim(report, pair), part) for pair, part in progress.each(links_to_fix(report)[:most])
    ]


def plan(report: Report, other: int, target: int, progress: Progress = SILENT) -> Plan:
    """Measured once for a report, however many screens and files ask for it."""
    while not _planning.acquire(timeout=0.1):
        progress.update(0)
    try:
        made = _made.setdefault(report, {})
        if (other, target) not in made:
            made[other, target] = _plan(report, other, target, progress)
        return made[other, target]
    finally:
        _planning.release()


@without_library_threads()
def _plan(report: Report, other: int, target: int, progress: Progress) -> Plan:
    actions = _worthwhile(
        measured(report, other, target, _steps(report, other, target), progress.part(0, 0.8))
    )
    all_done = what_if(report, other, target, actions, progress.part(0.8, 1), curve=False)
    names = {"account": report.accounts[target].account.ref, "other": report.accounts[other].account.ref}
    pair = report.pair(other, target)
    retire = _reason_to_retire(pair, all_done)
    cautions = {
        "already_seen": _ALREADY_SEEN if all_done.before.verdict in FOUND and not retire else None,
        "not_at_once": _NOT_AT_ONCE if actions else None,
    }
    tips = {
        "no_tools": _NO_TOOLS if any(action.source == "style" for action in actions) else None,
    }
    return Plan(
        other,
        target,
        actions,
        all_done,
        Message("retire", retire, **names) if retire else None,
        _said(cautions, names),
        _said(tips, names),
    )


def _said(templates: Mapping[str, str | None], names: Mapping[str, AccountRef]) -> tuple[Message, ...]:
    return tuple(Message(code, template, **names) for code, template in templates.items() if template)


def _steps(report: Report, other: int, target: int) -> list[Step]:
    known, unknown = report.accounts[other].account, report.accounts[target].account
    link = report.link(other, target)
    steps = [*signal_steps(known, unknown, link.signals), *profile_steps(known, unknown, link.profile)]
    style, judged = link.models.get("style"), report.pair(other, target).style
    cleared = judged and judged.finding.verdict is Verdict.NO_LINK_FOUND
    if link.crowd and style and style.score >= _ORDINARY_SCORE and not cleared:
        steps += islice(habit_steps(known, unknown, style.features, link.crowd), _HABITS_TRIED)
        steps += subject_steps(unknown, style.features, link.crowd)
    return steps


def _worthwhile(actions: Sequence[Action]) -> tuple[Action, ...]:
    """A slip is worth mending even where other evidence hides its effect. A habit has to lower the score."""
    habits = [each for each in actions if each.key.startswith("habit:") and each.effect.size > 0]
    chosen = {each.key for each in habits[:MOST_HABITS]}
    return tuple(
        each
        for each in actions
        if each.source != "style" or each.key in chosen or (each.key == "subjects" and each.effect.size > 0)
    )


def _reason_to_retire(pair: Pair, all_done: WhatIf) -> str | None:
    if all_done.after.verdict is Verdict.LINKED:
        return _STILL_LINKED
    on_record = any(signal.kind == "identifier" and signal.strength >= LINKED for signal in pair.signals)
    return _ON_RECORD if on_record else None
