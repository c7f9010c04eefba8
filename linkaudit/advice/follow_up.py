"""An older export against a newer one: what was fixed, what remains and what is new. Nothing is stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from linkaudit.advice.changed_habits import changed_habits
from linkaudit.advice.concern import USUAL_CONCERN, Attacker, Concern
from linkaudit.advice.exposure import Exposure, exposure_of, exposures
from linkaudit.advice.follow_up_items import own_items, pair_items, sorted_out, was_there
from linkaudit.advice.verdict_words import VERDICT_LABELS
from linkaudit.auditing import audit_with
from linkaudit.auditing.checks.style import STYLE
from linkaudit.auditing.results import Report
from linkaudit.importers import assemble
from linkaudit.model.account import Account, per_account
from linkaudit.model.evidence import (
    FOUND,
    Verdict,
)
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message
from linkaudit.support.progress import SILENT, Progress

_SUMMARIES = {
    "better": N_(
        "It helped: for someone who starts today, {secret} and {known} went from “{before}” to “{today}”."
    ),
    "unsettled": N_(
        "{secret} and {known} were “{before}”. Someone who starts today no longer finds that evidence, but "
        "LinkAudit cannot rule a link out."
    ),
    "worse": N_("It got worse: {secret} and {known} went from “{before}” to “{today}”."),
    "same": N_("For someone who starts today, {secret} and {known} were “{before}”, and still are."),
}
_COPIES = N_("{summary} Anyone who kept copies gets “{verdict}”.")
_ALONE = N_(
    "Since the older export of {secret}: fixed {fixed:,}, still there {remains:,}, new {new:,}. Anyone who "
    "kept copies still has all of it."
)
_HABITS_UNKNOWN = N_("{summary} There are too few new posts to tell whether your habits have changed.")
_OLD_HABITS = N_("{summary} The habits that you dropped still show in the older posts that are up.")


@dataclass(frozen=True, eq=False, repr=False)
class FollowUp:
    """What changed for one pair, or for the only account, between the older exports and the newest."""

    known: int | None  # None for the only account, which has no verdicts either
    secret: int
    before: Exposure | None  # from the older exports alone; only its verdicts and sentences are of use
    now: Exposure | None
    summary: Message
    fixed: tuple[Message, ...]
    remains: tuple[Message, ...]
    new: tuple[Message, ...]

    @property
    def lists(self) -> list[tuple[Message, tuple[Message, ...]]]:
        """Return each list that is not empty, after its heading."""
        lists = ("fixed", N_("Fixed")), ("remains", N_("Still there")), ("new", N_("New"))
        return [
            (Message(name, heading), getattr(self, name)) for name, heading in lists if getattr(self, name)
        ]

    def to_dict(self) -> dict[str, Any]:
        """Return an item of `follow_up[]` in the JSON."""
        return {
            "known": self.known,
            "secret": self.secret,
            "verdict_before": self.before and self.before.verdict_today.value,
            "verdict": self.now and self.now.verdict.value,
            "verdict_today": self.now and self.now.verdict_today.value,
            "summary": self.summary.text(),
            **{name: [each.text() for each in getattr(self, name)] for name in ("fixed", "remains", "new")},
        }


def has_older_export(report: Report) -> bool:
    """Return whether any account was loaded from exports of different days."""
    return any(assemble.has_older_export(summary.account) for summary in report.accounts)


def follow_up(
    report: Report, concern: Concern = USUAL_CONCERN, progress: Progress = SILENT
) -> list[FollowUp]:
    """Return the changes for each pair that must stay apart and has an older export, leading pair first.

    With one account, return the changes in what it gives away by itself.
    """
    has_older = [assemble.has_older_export(summary.account) for summary in report.accounts]
    if not any(has_older):
        return []
    if report.self_audit:
        return [_alone(report, progress)]
    # The platform forgets nothing, so only what others see can have been fixed.
    concern = (
        replace(concern, attacker=Attacker.STRANGERS) if concern.attacker is Attacker.PLATFORM else concern
    )
    found = [each for each in exposures(report, concern) if has_older[each.known] or has_older[each.secret]]
    return [_compared(report, exposure, part) for exposure, part in progress.each(found)]


@per_account
def as_it_was(account: Account) -> Account:
    """Return the account as its older exports show it, under its present name; itself if there are none."""
    older = assemble.as_of_older_export(account)
    return replace(older, original=account.original or account) if older else account


def _older_report(report: Report, indexes: Sequence[int], progress: Progress) -> Report:
    """Return the audit of some accounts as their older exports show them."""
    summaries = [report.accounts[index] for index in indexes]
    # The paper's models and the curves have no say in a verdict.
    models = tuple(model for model in report.settings.models if model == STYLE.name and len(indexes) > 1)
    settings = replace(report.settings, models=models, ar_sizes=())
    accounts = [as_it_was(each.account) for each in summaries]
    return audit_with(settings, accounts, [each.role for each in summaries], progress)


def _compared(report: Report, now: Exposure, progress: Progress) -> FollowUp:
    older = _older_report(report, (now.known, now.secret), progress)
    before = exposure_of(older, 0, 1, Concern(now.attacker))
    today = report.pair(now.known, now.secret).findings_today
    is_cleared = any(each.can_clear and each.verdict is Verdict.NO_LINK_FOUND for each in today)
    old, current = pair_items(older, 0, 1), pair_items(report, now.known, now.secret)
    # Once stronger evidence has gone, a search can find more in the same posts. That is no new slip.
    accounts = (report.accounts[index].account for index in (now.known, now.secret))
    versions = {account.ref: (as_it_was(account), account) for account in accounts}
    old |= {key: item for key, item in current.items() if key not in old and was_there(item, versions)}
    lists = sorted_out(old, current, is_cleared=is_cleared)
    return FollowUp(now.known, now.secret, before, now, _summary(report, before, now), *lists)


def _alone(report: Report, progress: Progress) -> FollowUp:
    older = _older_report(report, [0], progress.part(0, 0.6))
    account = report.accounts[0].account
    fixed, remains, new = sorted_out(own_items(older), own_items(report))
    if habits := changed_habits(older.accounts[0].account, account):
        fixed, remains, new = fixed + habits.dropped, remains + habits.kept, new + habits.new
    summary = Message(
        "follow_up_alone", _ALONE, secret=account.ref, fixed=len(fixed), remains=len(remains), new=len(new)
    )
    if habits is None:
        summary = Message("habits_unknown", _HABITS_UNKNOWN, summary=summary)
    elif habits.dropped and habits.old_posts_remain:
        summary = Message("old_habits_remain", _OLD_HABITS, summary=summary)
    return FollowUp(None, 0, None, None, summary, fixed, remains, new)


def _summary(report: Report, before: Exposure, now: Exposure) -> Message:
    old, today = before.verdict_today, now.verdict_today
    code = "same" if today is old else "better" if today.rank > old.rank else "worse"
    code = "unsettled" if old in FOUND and today is Verdict.CANNOT_TELL else code
    summary = Message(
        f"follow_up_{code}",
        _SUMMARIES[code],
        known=report.accounts[now.known].account.ref,
        secret=report.accounts[now.secret].account.ref,
        before=VERDICT_LABELS[old],
        today=VERDICT_LABELS[today],
    )
    if now.verdict is today:
        return summary
    return Message("copies_remain", _COPIES, summary=summary, verdict=VERDICT_LABELS[now.verdict])
