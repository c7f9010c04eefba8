"""What each step does to the verdict, in words."""

import math
from collections.abc import Sequence
from dataclasses import replace

from linkaudit.advice.forecast import Forecast
from linkaudit.advice.results import Effect, Reach, Step
from linkaudit.advice.verdict_words import VERDICT_LABELS
from linkaudit.model.evidence import FOUND, Cause, Finding, Ground, Verdict
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_SUREST = 0.99

_ALONE = N_("By itself, this turns “{before}” into “{after}”.")
_NEEDED = N_("Without this, the verdict stays “{verdict}” whatever else you do.")
_STYLE_ALONE = N_("With the other changes of writing, this turns “{before}” into “{after}”.")
_STYLE_STAYS = N_("Even with all these changes, the writing by itself still gives “{verdict}”.")
_STYLE_FALLS = N_("With all these changes, the writing by itself goes from “{before}” to “{after}”.")
# By the verdict of the evidence, and by whether this step alone is enough to end it.
_WEAKENS = {
    (Verdict.LINKED, True): N_("Ends evidence that is enough to link the accounts."),
    (Verdict.LINKED, False): N_("Weakens evidence that is enough to link the accounts."),
    (Verdict.AT_RISK, True): N_("Ends evidence that makes you a suspect."),
    (Verdict.AT_RISK, False): N_("Weakens evidence that makes you a suspect."),
}
_LOOK_UPS = Message("stops_look_ups", N_("Stops people finding it by your address or number."))
WEAK_LEAD = Message("weak_lead_only", N_("Takes away a lead that is weak by itself."))


def with_effect(step: Step, steps: Sequence[Step], forecast: Forecast) -> Step:
    """Return the step with its effect on one pair. `steps` is the whole list that it belongs to.

    The changes of writing are judged together, since each is slight and judging style is slow.
    """
    is_style = bool(step.change.rewrites)
    tried = [each for each in steps if each.change.rewrites] if is_style else [step]
    now, alone = forecast.verdict([]), forecast.confirmed(tried)
    labels = {"before": VERDICT_LABELS[now.verdict], "after": VERDICT_LABELS[alone.verdict]}
    own_now, own_after = (_strongest(forecast.findings(each), step.source) for each in ([], tried))
    own_verdict = own_now.verdict if own_now else Verdict.CANNOT_TELL
    rest = forecast.verdict([each for each in steps if not any(each is one for one in tried)]).verdict

    if now.verdict in FOUND and alone.verdict.rank > now.verdict.rank:
        sentence = Message("changes_verdict", _STYLE_ALONE if is_style else _ALONE, **labels)
    elif rest in FOUND and rest.rank < forecast.confirmed(steps).verdict.rank:
        sentence = Message("needed", _NEEDED, verdict=VERDICT_LABELS[rest])
    elif is_style and own_after and own_after.verdict is own_verdict:
        sentence = Message("style_stays", _STYLE_STAYS, verdict=VERDICT_LABELS[own_verdict])
    elif is_style and own_after:
        labels = {"before": VERDICT_LABELS[own_verdict], "after": VERDICT_LABELS[own_after.verdict]}
        sentence = Message("style_falls", _STYLE_FALLS, **labels)
    else:
        sentence = _LOOK_UPS if step.reach is Reach.LOOK_UPS else _on_evidence(step, forecast)
    size = max(_weight(forecast.findings([])) - _weight(forecast.findings(tried)), 0.0) / len(tried)
    return replace(step, effect=Effect(sentence, now.strength, alone.strength, size))


def _on_evidence(step: Step, forecast: Forecast) -> Message:
    """Return what the step does to the strongest finding that it takes evidence from."""
    before, after = forecast.findings([]), forecast.findings([step])
    untouched = set(map(id, after))

    def is_touched(finding: Finding) -> bool:
        if finding.ground is not Ground.PROFILE:
            return id(finding) not in untouched
        # A profile that matches in several fields matches as firmly with one of them changed.
        return bool(step.change.cleared or (step.change.unfollowed and finding.cause is Cause.CIRCLE))

    touched = filter(is_touched, before)
    worst = min(touched, key=lambda each: each.verdict.rank, default=None)
    if worst is None or worst.verdict not in FOUND:
        return WEAK_LEAD
    alike = (each for each in after if (each.source, each.cause) == (worst.source, worst.cause))
    ends = not any(each.verdict in FOUND for each in alike)
    return Message("ends_evidence" if ends else "weakens_evidence", _WEAKENS[worst.verdict, ends])


def _strongest(findings: Sequence[Finding], source: str) -> Finding | None:
    own = (each for each in findings if each.source == source)
    return max(own, key=lambda each: each.strength, default=None)


def _weight(findings: Sequence[Finding]) -> float:
    """Return the sum of -ln(1 - strength) over the sources, each at its strongest: from 0 upwards."""
    strongest: dict[str, float] = {}
    for each in findings:
        strongest[each.source] = max(strongest.get(each.source, 0.0), min(each.strength, _SUREST))
    return sum(-math.log(1 - strength) for strength in strongest.values())
