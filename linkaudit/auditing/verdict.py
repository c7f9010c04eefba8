"""One verdict for a pair of accounts from style, profile and signals, for each of two attackers.

Evidence that tends to have one cause forms a group, which is as strong as its strongest member. The
strongest group sets the verdict. Another adds only what it has beyond "at risk", so finding nothing lowers
nothing, and weak coincidences never add up.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from linkaudit.model.account import Role
from linkaudit.model.evidence import AT_RISK, FOUND, LINKED, Finding, Verdict
from linkaudit.signals.clues import SEEN_BY_FOLLOWERS
from linkaudit.signals.results import Signal
from linkaudit.signals.tables import bundled_calibration
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message, Redaction

GROUPS = {
    "style": "topic",
    "shared_interests": "topic",
    "personal_detail": "topic",
    "duplicate_content": "copies",
    "cross_reference": "ties",
    "daily_rhythm": "timing",
    "co_activity": "timing",
    "client": "apps",
    "profile": "profile",
    "identifier": "identifier",
}

_LEAK = 0.7  # of evidence that reaches some of the public: at risk, and no more
_SUREST = 0.999
_NEAR_MISS = 0.4  # a signal from this strength is named even where no link is found
_UNCHECKED = Finding(
    "style",
    Verdict.CANNOT_TELL,
    0.0,
    Message("style_unchecked", N_("Writing style was not compared, and nothing else links the accounts.")),
)
_IDENTIFIERS_UNKNOWN = N_(
    "{why} The platform knows e-mail addresses, IP addresses and devices that these exports leave out."
)
_NO_IDENTIFIERS = N_(
    "{why} The exports show no shared identifier, but the platform records more than it exports."
)


@dataclass(frozen=True)
class PairVerdict:
    """`verdict` is for anyone who can read the accounts, `platform_verdict` for whoever has their records."""

    verdict: Verdict
    why: Message
    strength: float
    platform_verdict: Verdict
    platform_why: Message
    findings: tuple[
        Finding, ...
    ]  # all the evidence, strongest first; a signal that is only a lead cannot tell

    def to_dict(self, redaction: Redaction | None = None) -> dict[str, Any]:
        return {
            "verdict": self.verdict.value,
            "why": self.why.text(redaction),
            "strength": round(self.strength, 4),
            "platform_verdict": self.platform_verdict.value,
            "platform_why": self.platform_why.text(redaction),
        }


def decide(
    style: Finding | None,
    profiles: Sequence[Finding],
    signals: Sequence[Signal],
    roles: tuple[Role, Role],
    corroboration: Mapping[str, float] | None = None,
    *,
    identifiers_compared: bool = True,
) -> PairVerdict:
    """Only style can give "no link found". `corroboration` replaces the bundled weights of the groups."""
    weights = bundled_calibration().corroboration if corroboration is None else corroboration
    baseline = _with_lead(style or _UNCHECKED, signals)
    profiles = _ranked(profiles)[:1]  # the worse of the two directions
    everything = _ranked([*([style] if style else []), *profiles, *map(_finding, signals)])
    platform = _fuse(everything, baseline, weights)

    readable = [*profiles, *(_finding(signal) for signal in signals if signal.visible_to == "anyone")]
    leaks: list[tuple[str, float, Message]] = [
        (signal.kind, signal.strength, signal.leak) for signal in signals if signal.leak
    ]
    if baseline.verdict in FOUND and any(role.protected for role in roles):
        leaks.append(("style", baseline.strength, SEEN_BY_FOLLOWERS))
    else:
        readable.append(baseline)
    partial = [Finding(source, Verdict.AT_RISK, min(strength, _LEAK), why) for source, strength, why in leaks]
    in_full = _fuse(_ranked(readable), baseline if baseline in readable else _UNCHECKED, weights)
    public = _ranked([in_full, *partial])[0]

    if platform.verdict not in FOUND and not identifiers_compared:
        why = Message("identifiers_unknown", _IDENTIFIERS_UNKNOWN, why=platform.why)
        platform = replace(platform, verdict=Verdict.CANNOT_TELL, why=why)
    elif platform.verdict not in FOUND and not any(signal.kind == "identifier" for signal in signals):
        platform = replace(platform, why=Message("no_identifiers", _NO_IDENTIFIERS, why=platform.why))
    return PairVerdict(
        public.verdict, public.why, public.strength, platform.verdict, platform.why, everything
    )


def group_odds(findings: Sequence[Finding]) -> dict[str, float]:
    """The log-odds of each group that is at risk or linked, strongest first."""
    odds: dict[str, float] = {}
    for finding in _ranked(findings):
        if finding.verdict in FOUND:
            strength = min(max(finding.strength, AT_RISK), _SUREST)
            odds.setdefault(GROUPS[finding.source], math.log(strength / (1 - strength)))
    return odds


def _with_lead(style: Finding, signals: Sequence[Signal]) -> Finding:
    """A sentence on style alone would read as if nothing else had been found."""
    leads = [
        each for each in signals if each.visible_to == "anyone" and _NEAR_MISS <= each.strength < AT_RISK
    ]
    if style.verdict is not Verdict.NO_LINK_FOUND or not leads:
        return style
    template = N_("{why} There is a lead, too weak to link them by itself: {lead}")
    lead = max(leads, key=lambda signal: signal.strength).why
    return replace(style, why=Message("weak_lead", template, why=style.why, lead=lead))


def _fuse(ranked: Sequence[Finding], baseline: Finding, weights: Mapping[str, float]) -> Finding:
    odds = group_odds(ranked)
    if not odds:
        strongest = max(finding.strength for finding in (baseline, *ranked))
        return Finding(
            baseline.source, baseline.verdict, min(strongest, math.nextafter(AT_RISK, 0)), baseline.why
        )
    first = ranked[0]
    # Each group leads in turn, so that a group which grows stronger can never lower the sum.
    weighted = {group: weights[group] * value for group, value in odds.items()}
    total = sum(weighted.values()) + max(odds[group] - weighted[group] for group in odds)
    strength = max(first.strength, 1 / (1 + math.exp(-total)))
    if first.verdict is Verdict.AT_RISK and strength >= LINKED and len(odds) > 1:
        second = next(finding for finding in ranked if GROUPS[finding.source] != GROUPS[first.source])
        template = N_("Separate kinds of evidence agree. {first} {second}")
        why = Message("evidence_agrees", template, first=first.why, second=second.why)
        return Finding(first.source, Verdict.LINKED, strength, why)
    return Finding(first.source, first.verdict, strength, first.why)


def _ranked(findings: Sequence[Finding]) -> tuple[Finding, ...]:
    """By verdict first: a strength is only as good as the check's own word on it."""

    def rank(finding: Finding) -> tuple[int, float]:
        return FOUND.index(finding.verdict) if finding.verdict in FOUND else len(FOUND), -finding.strength

    return tuple(sorted(findings, key=rank))


def _finding(signal: Signal) -> Finding:
    found = Verdict.AT_RISK if signal.strength >= AT_RISK else Verdict.CANNOT_TELL
    return Finding(
        signal.kind, Verdict.LINKED if signal.strength >= LINKED else found, signal.strength, signal.why
    )
