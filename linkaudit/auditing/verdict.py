"""One verdict for a pair of accounts from the findings of every check, for each of three attackers.

Findings with one cause count once, as the strongest of them. The causes that are at risk or linked then add
up as log-odds. A weaker one adds nothing, so finding nothing lowers nothing and coincidences never add up.
A circle is not a person, and its members write alike too. So of the findings that a friend or colleague could
leave, only one adds, and only if it is stronger than a mere circle.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from linkaudit.model.evidence import (
    AT_RISK,
    FOUND,
    LINKED,
    ONE_CIRCLE,
    PUBLIC,
    Audience,
    Cause,
    Finding,
    Verdict,
)
from linkaudit.support.chances import expit, logit
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message, Redaction

_LEAK = 0.7  # the most for evidence that reaches only some of the public: at risk, and no more
_SUREST = 0.999
_NEAR_MISS = 0.4  # a lead from this strength is named even where no link is found
_NOTHING_CLEARS = Message(
    "style_unchecked", N_("Writing style was not compared, and nothing else links the accounts.")
)
_IDENTIFIERS_UNKNOWN = N_(
    "{why} The platform knows e-mail addresses, IP addresses and devices that these exports leave out."
)
_NO_IDENTIFIERS = N_(
    "{why} The exports show no shared identifier, but the platform records more than it exports."
)


@dataclass(frozen=True)
class Conclusion:
    """What all the findings that one attacker can see add up to."""

    verdict: Verdict
    strength: float  # on the scale of `Finding.strength`
    why: Message


@dataclass(frozen=True)
class PairVerdict:
    """The verdict on a pair for each attacker, and the findings behind it."""

    verdict: Verdict  # for anyone who kept what was ever public, deleted posts included
    why: Message
    strength: float
    verdict_today: Verdict  # for someone who sees only what is public now; never worse than `verdict`
    why_today: Message
    platform_verdict: Verdict  # for whoever has the platform's records
    platform_why: Message
    findings: tuple[Finding, ...]  # the strongest of each source, cause and audience, strongest first

    def to_dict(self, redaction: Redaction | None = None) -> dict[str, Any]:
        """Return the verdicts and their sentences, as keys of a pair in the JSON."""
        return {
            "verdict": self.verdict.value,
            "why": self.why.text(redaction),
            "strength": round(self.strength, 4),
            "verdict_today": self.verdict_today.value,
            "why_today": self.why_today.text(redaction),
            "platform_verdict": self.platform_verdict.value,
            "platform_why": self.platform_why.text(redaction),
        }


def decide(
    findings: Iterable[Finding],
    findings_today: Iterable[Finding] | None = None,
    *,
    identifiers_compared: bool = True,
) -> PairVerdict:
    """Return the verdicts from the findings on all that was ever public.

    `findings_today` come from the same checks on what is public now; None means that nothing has gone.
    """
    findings = list(findings)
    today = findings if findings_today is None else list(findings_today)
    # Whoever kept copies can also look at today's posts alone.
    everything = _ranked([*findings, *(each for each in today if each.verdict in FOUND)])
    public, public_today = _for_the_public(everything), _for_the_public(_ranked(today))
    if public_today.verdict.rank < public.verdict.rank:
        # Too little is left to judge, but it is part of what was judged.
        public_today = public
    platform = _for_the_platform(everything, identifiers_compared)
    return PairVerdict(
        verdict=public.verdict,
        why=public.why,
        strength=public.strength,
        verdict_today=public_today.verdict,
        why_today=public_today.why,
        platform_verdict=platform.verdict,
        platform_why=platform.why,
        findings=_strongest(everything),
    )


def _for_the_public(findings: Sequence[Finding]) -> Conclusion:
    # Posts that show no link to followers show none to anyone else either.
    seen = [
        each for each in findings if each.audience in PUBLIC or (each.can_clear and each.verdict not in FOUND)
    ]
    conclusion = _combined(seen)
    for finding in findings:
        strength = min(finding.strength, _LEAK)
        is_worse = conclusion.verdict is not Verdict.LINKED and strength > conclusion.strength
        if finding.leak and finding.verdict in FOUND and is_worse:
            conclusion = Conclusion(Verdict.AT_RISK, strength, finding.leak)
    return conclusion


def _for_the_platform(findings: Sequence[Finding], identifiers_compared: bool) -> Conclusion:
    conclusion = _combined(findings)
    if conclusion.verdict in FOUND:
        return conclusion
    if not identifiers_compared:
        why = Message("identifiers_unknown", _IDENTIFIERS_UNKNOWN, why=conclusion.why)
        return replace(conclusion, verdict=Verdict.CANNOT_TELL, why=why)
    if any(finding.audience is Audience.PLATFORM for finding in findings):
        return conclusion
    return replace(conclusion, why=Message("no_identifiers", _NO_IDENTIFIERS, why=conclusion.why))


def _combined(findings: Sequence[Finding]) -> Conclusion:
    """Add up findings that are strongest first: strength = sigmoid(sum over causes of logit(strongest))."""
    found = [finding for finding in findings if finding.verdict in FOUND]
    if not found:
        return _without_link(findings)
    # Each finding that goes beyond what a whole circle shares takes its turn as the one that counts.
    beyond = _one_a_cause([each for each in found if each.circle_wide and each.strength > ONE_CIRCLE])
    turns = [
        _one_a_cause([each for each in found if each is chosen or not each.circle_wide])
        for chosen in (*beyond, None)
    ]
    counted = max(turns, key=_odds)
    first, strength = found[0], max(found[0].strength, float(expit(_odds(counted))))
    if first.verdict is Verdict.AT_RISK and strength >= LINKED and len(counted) > 1:
        template = N_("Separate kinds of evidence agree. {first} {second}")
        why = Message("evidence_agrees", template, first=counted[0].why, second=counted[1].why)
        return Conclusion(Verdict.LINKED, strength, why)
    return Conclusion(first.verdict, strength, first.why)


def _one_a_cause(ranked: Sequence[Finding]) -> list[Finding]:
    by_cause: dict[Cause, Finding] = {}
    for finding in ranked:
        by_cause.setdefault(finding.cause, finding)
    return list(by_cause.values())


def _odds(findings: Sequence[Finding]) -> float:
    return sum(logit(min(max(each.strength, AT_RISK), _SUREST)) for each in findings)


def _without_link(findings: Sequence[Finding]) -> Conclusion:
    """Only a check that can clear a pair gives "no link found", and its doubt stands otherwise."""
    strength = min(max((each.strength for each in findings), default=0.0), math.nextafter(AT_RISK, 0))
    clearing = [each for each in findings if each.can_clear]
    if not clearing:
        return Conclusion(Verdict.CANNOT_TELL, strength, _NOTHING_CLEARS)
    worst = min(clearing, key=lambda each: each.verdict.rank)
    leads = [each for each in findings if each.verdict is Verdict.CANNOT_TELL and each.strength >= _NEAR_MISS]
    if worst.verdict is Verdict.NO_LINK_FOUND and leads:
        # By itself the sentence would read as if nothing else had been found.
        template = N_("{why} There is a lead, too weak to link them by itself: {lead}")
        why = Message("weak_lead", template, why=worst.why, lead=leads[0].why)
        return Conclusion(worst.verdict, strength, why)
    return Conclusion(worst.verdict, strength, worst.why)


def _ranked(findings: Iterable[Finding]) -> list[Finding]:
    """Return them strongest first. A check's own verdict outranks its strength."""
    return sorted(findings, key=lambda each: (min(each.verdict.rank, len(FOUND)), -each.strength))


def _strongest(ranked: Iterable[Finding]) -> tuple[Finding, ...]:
    kept: dict[tuple[str, Cause, Audience], Finding] = {}
    for finding in ranked:
        kept.setdefault((finding.source, finding.cause, finding.audience), finding)
    return tuple(kept.values())
