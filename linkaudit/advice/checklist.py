"""For each secret account: the decision, and one list of steps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from linkaudit.advice.changes import Change
from linkaudit.advice.concern import USUAL_CONCERN, Attacker, Concern
from linkaudit.advice.decision import decision_on, headline
from linkaudit.advice.exposure import Exposure, exposures, is_secret
from linkaudit.advice.forecast import Forecast
from linkaudit.advice.guides import RETIRING
from linkaudit.advice.leads import leads_to_the_writer
from linkaudit.advice.listing import listed
from linkaudit.advice.results import Decision, Reach, Step, Urgency, WhatIf
from linkaudit.advice.steps import steps_for
from linkaudit.advice.what_if import tried
from linkaudit.auditing.results import Report
from linkaudit.facts.stated import stated_facts
from linkaudit.model.evidence import FOUND, Verdict
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import AccountRef, Message
from linkaudit.support.progress import SILENT, Progress

_ALREADY_SEEN = N_(
    "No step takes back what has been copied or archived. If someone may already be looking for you, retire "
    "{account} instead of mending it."
)
_NOT_AT_ONCE = N_(
    "Do not clean both accounts at once: deleting, renaming or falling silent together is itself a shared "
    "event. Change only {account}, and leave {other} as it is for some weeks."
)
_LEAVE_THE_REST = N_(
    "Some steps change {other}. Take those on another day than the ones for {account}, and change nothing "
    "else on it: cleaning both accounts at once is itself a shared event."
)
_ONLY_SINCE = N_(
    "{reason} This holds only for the posts since {day}, as if nobody could see the earlier ones."
)
_CHANGE_OTHER = N_("Leave {account} as it is, and change {other}")
_PLATFORM_KEEPS = N_("The platform keeps what you delete, so these steps help only against everyone else.")
NO_TOOLS = Message(
    "no_tools",
    N_(
        "Change your style by hand. An online translator or chatbot receives your text, and automatic "
        "rewriting can be detected. Personal facts link accounts whatever the style."
    ),
)


@dataclass(frozen=True, eq=False, repr=False)
class Checklist:
    """What to do with one account, against the attacker whom the user fears."""

    account: int  # an index into the report's accounts
    attacker: Attacker
    decision: Decision
    headline: Message  # the decision as a sentence that names the account
    reason: Message
    exposures: tuple[Exposure, ...]  # its pairs, the one behind the decision first; none with one account
    steps: tuple[Step, ...]  # most urgent first
    all_done: WhatIf | None  # for the first exposure, with every step taken; None if no step can be tried
    cautions: tuple[Message, ...]  # to read before any step

    @property
    def by_urgency(self) -> dict[Urgency, tuple[Step, ...]]:
        """Return the steps under each heading that has any."""
        groups = {when: tuple(step for step in self.steps if step.urgency is when) for when in Urgency}
        return {when: steps for when, steps in groups.items() if steps}

    def to_dict(self) -> dict[str, Any]:
        """Return an item of `checklists[]` in the JSON."""
        return {
            "account": self.account,
            "attacker": self.attacker.value,
            "decision": self.decision.value,
            "headline": self.headline.text(),
            "reason": self.reason.text(),
            "exposures": [exposure.to_dict() for exposure in self.exposures],
            "steps": [step.to_dict() for step in self.steps],
            "all_done": self.all_done and self.all_done.to_dict(),
            "cautions": [caution.text() for caution in self.cautions],
            "how_to_retire": [tip.to_dict() for tip in RETIRING if self.decision is Decision.RETIRE],
        }


def checklists(
    report: Report, concern: Concern = USUAL_CONCERN, progress: Progress = SILENT, most: int | None = None
) -> list[Checklist]:
    """Return a checklist for each of `accounts_to_hide`, or for the first `most` of them."""
    found = exposures(report, concern)
    accounts = accounts_to_hide(report, concern, found)[:most]
    made = [_checklist(report, account, concern, found, part) for account, part in progress.each(accounts)]
    return sorted(made, key=lambda each: each.headline.code == "change_other")


def left_out_of(lists: Sequence[Checklist], report: Report, concern: Concern) -> Message | None:
    """Return a sentence that counts the accounts to hide that have none of these lists, or None."""
    count = len(accounts_to_hide(report, concern, exposures(report, concern))) - len(lists)
    template = Nn_(
        "{count:,} more account has a list of its own.", "{count:,} more accounts have lists of their own."
    )
    return Message("more_lists", template, count=count) if count else None


def checklist(
    report: Report, account: int, concern: Concern = USUAL_CONCERN, progress: Progress = SILENT
) -> Checklist:
    """Return the checklist of one account."""
    return _checklist(report, account, concern, exposures(report, concern), progress)


def gravest_first(lists: Sequence[Checklist]) -> list[Checklist]:
    """Return the checklists with the gravest decision first. Equally grave ones keep their order."""
    return sorted(lists, key=lambda each: each.decision.tone.rank)


def accounts_to_hide(report: Report, concern: Concern, found: Sequence[Exposure]) -> list[int]:
    """Return the secret accounts, most exposed first; if none is secret, the smaller of each pair."""
    everyone = range(len(report.accounts))
    exposed = [exposure.secret for exposure in found]
    secret = [index for index in (*exposed, *everyone) if is_secret(report, index, concern)]
    linked = {exposure.secret for exposure in found if exposure.verdict in FOUND}

    def is_less_urgent(index: int) -> tuple[bool, bool]:
        if index in linked:
            return False, False
        return True, not any(map(leads_to_the_writer, stated_facts(report.accounts[index].account)))

    secret.sort(key=is_less_urgent)
    alone = [0] if report.self_audit and concern.real_name is None else []
    return list(dict.fromkeys(secret or exposed or alone))


def partners_of(account: int, found: Sequence[Exposure]) -> list[int]:
    """Return the accounts that this one has to move away from, most important first."""
    own = [each for each in found if each.secret == account]
    return [each.known for each in sorted(own, key=lambda each: each.verdict not in FOUND)]


def cautions_for(
    account: AccountRef, exposed: bool, other: AccountRef | None, steps: Sequence[Step]
) -> Iterator[Message]:
    """Yield the warnings for an account that `steps` are to mend. `other` is what it is kept apart from."""
    if exposed:
        yield Message("already_seen", _ALREADY_SEEN, account=account)
    if changed := [step.change.account for step in steps if step.change.account != account]:
        yield Message("leave_the_rest", _LEAVE_THE_REST, account=account, other=listed(changed))
    elif other:
        yield Message("not_at_once", _NOT_AT_ONCE, account=account, other=other)


def _checklist(
    report: Report, account: int, concern: Concern, found: Sequence[Exposure], progress: Progress
) -> Checklist:
    attacker, ref = concern.attacker, report.accounts[account].account.ref
    own = [each for each in found if account in (each.known, each.secret)]
    steps = steps_for(report, account, partners_of(account, found), attacker, progress)
    steps += tuple(_left_to_others(report, account, own))
    decision, reason, deciding = decision_on(report, account, own, steps, concern, progress.part(1, 1))
    own.sort(key=lambda each: each is not deciding)

    all_done, other = None, None
    if own and own[0].secret == account and own[0].verdict in FOUND and any(step.can_try for step in steps):
        all_done = tried(Forecast(report, own[0].known, account, attacker), steps)
        other = report.accounts[own[0].known].account
    # For a firm link, the reason already says that copies remain.
    is_exposed = decision is Decision.CHANGE and bool(own) and own[0].verdict is Verdict.AT_RISK
    cautions = list(cautions_for(ref, is_exposed, other.ref if other and other.official else None, steps))
    if attacker is Attacker.PLATFORM and all_done:
        cautions.insert(0, Message("platform_keeps_all", _PLATFORM_KEEPS))
    if any(step.change.rewrites for step in steps):
        cautions.append(NO_TOOLS)
    if report.settings.since and decision is not Decision.RETIRE:
        said = Message("only_since", _ONLY_SINCE, reason=reason, day=report.settings.since)
    else:
        said = reason
    title = headline(decision, ref, steps)
    if reason.code == "other_list" and len(steps) == 1:
        title = Message("change_other", _CHANGE_OTHER, account=ref, other=reason.fields["other"])
    return Checklist(
        account,
        attacker,
        decision,
        title,
        said,
        tuple(own),
        steps,
        all_done,
        tuple(cautions),
    )


def _left_to_others(report: Report, account: int, own: Sequence[Exposure]) -> Iterator[Step]:
    """Yield a pointer to the lists of other secret accounts, as only one side of a link should change."""
    others = [each.secret for each in own if each.known == account and each.verdict in FOUND]
    if others:
        names = listed(report.accounts[other].account.ref for other in others)
        title = Message("see_other_list", N_("Work through the list of {other}"), other=names)
        detail = Message("why_other_list", N_("Changing both sides of a link at once would link them again."))
        change = Change(report.accounts[account].account.ref)
        yield Step("other_list", "checklist", Urgency.TODAY, title, detail, Reach.PAST, change)
