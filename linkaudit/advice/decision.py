"""Whether to carry on with an account, change it or retire it."""

from collections.abc import Sequence
from typing import NamedTuple

from linkaudit.advice.concern import Attacker, Concern
from linkaudit.advice.exposure import Exposure, is_secret
from linkaudit.advice.forecast import Forecast
from linkaudit.advice.results import Decision, Step, Urgency
from linkaudit.advice.verdict_words import VERDICT_LABELS
from linkaudit.advice.what_if import tried
from linkaudit.auditing.results import Report
from linkaudit.model.evidence import FOUND, Verdict
from linkaudit.support.i18n import N_
from linkaudit.support.messages import AccountRef, Message
from linkaudit.support.progress import Progress

_HEADLINES = {
    Decision.RETIRE: N_("Retire {account}"),
    Decision.CHANGE: N_("Change these things on {account}"),
    Decision.UNSURE: N_("No all-clear for {account}"),
    Decision.CARRY_ON: N_("Carry on with {account}"),
}
_REASONS = {
    "still_linked": N_(
        "Even with every step taken, it can still be linked to {other}. If that would harm you, stop using "
        "it and begin again with a new account that shares nothing with either."
    ),
    "on_record": N_(
        "The platform can link it to {other}, and no edit changes its records. If that would harm you, stop "
        "using it and begin again with a new e-mail address, phone, device and connection."
    ),
    "only_copies": N_(
        "What linked it to {other} has been deleted, but anyone who kept copies can still find the link. "
        "If someone was already watching, retire it."
    ),
    "steps_help": N_("{found} With every step taken, someone who starts looking today gets “{after}”."),
    "steps_help_newcomers": N_(
        "{found} With every step taken, someone who starts looking today gets “{after}”. No step takes back "
        "copies: if someone may already be looking for you, retire it instead."
    ),
    "steps_limit": N_(
        "It is at risk of being linked to {other}. The steps weaken the evidence, but some risk remains."
    ),
    "platform_limit": N_(
        "It is at risk of being linked to {other}. The platform keeps what you delete, so the steps only "
        "stop new evidence. If a link would harm you, retire it."
    ),
    "other_list": N_("{found} Changing both sides at once would link them again."),
    "no_step": N_("It is at risk of being linked to {other}, and LinkAudit found no step that would help."),
    "cannot_tell": N_("Nothing was found that links it to {other}, but a link could not be ruled out."),
    "no_link": N_("No link to {other} was found. That is no promise: every new post is new evidence."),
    "no_link_but_steps": N_(
        "No link to {other} was found, so nothing is urgent. A few steps would still make you harder to find."
    ),
    "urgent_steps": N_("The verdict is “{after}”, but its list has steps that should not wait."),
    "gives_away": N_("Its own posts or profile say things that could lead to you. The first step: {step}."),
    "alone": N_("With no other account to compare it with, LinkAudit cannot tell whether it can be linked."),
}


class Decided(NamedTuple):
    """A decision, the sentence that explains it, and the pair that it rests on, if any."""

    decision: Decision
    reason: Message
    exposure: Exposure | None


def headline(decision: Decision, account: AccountRef, steps: Sequence[Step] = ()) -> Message:
    """Return the decision as a sentence that names the account, and that fits the `steps` under it."""
    if decision is Decision.CARRY_ON and steps:
        return Message("headline_tidy_up", N_("Carry on with {account}, and tidy it up"), account=account)
    return Message(f"headline_{decision}", _HEADLINES[decision], account=account)


def retirement(account: AccountRef, other: AccountRef, *, on_record: bool) -> Message:
    """Return the advice to retire an account for the platform's records, or else for a lasting link."""
    code = "on_record" if on_record else "still_linked"
    why = Message(code, _REASONS[code], other=other)
    return Message("retire", "{decision}. {why}", decision=headline(Decision.RETIRE, account), why=why)


def decision_on(
    report: Report,
    account: int,
    own: Sequence[Exposure],
    steps: Sequence[Step],
    concern: Concern,
    progress: Progress,
) -> Decided:
    """Return the gravest decision that any of the account's pairs calls for, or the first such."""
    decided: list[Decided] = []
    # Doubt about two secret accounts does not outweigh an answer about the real name.
    to_real_name = [each for each in own if not is_secret(report, each.known, concern)]
    urgent = [step for step in steps if step.urgency is Urgency.TODAY]
    pressing = {other for step in urgent for other in step.others}
    for exposure in own:
        if not (exposure.verdict in FOUND or exposure.known in pressing or exposure in (to_real_name or own)):
            continue
        if exposure.verdict is Verdict.LINKED or all(
            each.decision is not Decision.CHANGE for each in decided
        ):
            decided.append(_on_pair(report, account, exposure, steps, progress))
            if decided[-1].decision is Decision.RETIRE:
                break
    if outright := [step for step in urgent if not step.others]:
        reason = Message("gives_away", _REASONS["gives_away"], step=outright[0].title)
        decided.append(Decided(Decision.CHANGE, reason, None))
    alone = Decided(Decision.UNSURE, Message("alone", _REASONS["alone"]), None)
    return min(decided, key=lambda each: each.decision.tone.rank, default=alone)


def _on_pair(
    report: Report, account: int, exposure: Exposure, steps: Sequence[Step], progress: Progress
) -> Decided:
    """Return what one pair calls for. An account is retired when no steps would end a firm link."""
    other = exposure.known + exposure.secret - account
    verdict, attacker = exposure.verdict, exposure.attacker
    has_steps = any(other in step.others for step in steps)

    def decided(decision: Decision, code: str, after: Verdict = verdict) -> Decided:
        labels = {"found": exposure.headline, "after": VERDICT_LABELS[after]}
        reason = Message(code, _REASONS[code], other=report.accounts[other].account.ref, **labels)
        return Decided(decision, reason, exposure)

    if verdict not in FOUND and any(step.urgency is Urgency.TODAY and other in step.others for step in steps):
        return decided(Decision.CHANGE, "urgent_steps")
    if verdict is Verdict.NO_LINK_FOUND:
        return decided(Decision.CARRY_ON, "no_link_but_steps" if steps else "no_link")
    if verdict is Verdict.CANNOT_TELL:
        return decided(Decision.UNSURE, "cannot_tell")
    if account != exposure.secret:
        return decided(Decision.CHANGE, "other_list")
    if attacker is Attacker.PLATFORM and verdict is Verdict.LINKED:
        return decided(Decision.RETIRE, "on_record")
    if attacker is Attacker.PLATFORM and has_steps:
        return decided(Decision.CHANGE, "platform_limit")
    after = tried(Forecast(report, other, account, attacker, progress), steps).after.verdict
    if after is Verdict.LINKED:
        return decided(Decision.RETIRE, "still_linked")
    if exposure.verdict_today not in FOUND:
        return decided(Decision.CHANGE if has_steps else Decision.UNSURE, "only_copies")
    if not has_steps:
        return decided(Decision.UNSURE, "no_step")
    if verdict is Verdict.LINKED:
        return decided(Decision.CHANGE, "steps_help_newcomers", after)
    return decided(Decision.CHANGE, "steps_limit" if after is verdict else "steps_help", after)
