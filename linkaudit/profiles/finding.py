"""What the profiles say for the verdict: the same either way round, whatever network size is shown."""

from collections.abc import Mapping

from linkaudit.model.evidence import AT_RISK, FOUND, LINKED, ONE_CIRCLE, Cause, Finding, Verdict
from linkaudit.profiles import assumptions
from linkaudit.profiles.guard import SHORT_LIST, at_fitted_size, confidence, stranger_inputs
from linkaudit.profiles.likeness import NOTABLE_EVIDENCE, UNCOMMON, Likeness
from linkaudit.profiles.model import ProfileModel
from linkaudit.profiles.results import AttributeKey
from linkaudit.profiles.scored_pair import ScoredPair
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

# Profiles can be linked if the Guard is confident among this many: a country's users, or a small network.
LINKED_AMONG = 5_000_000
# They are at risk from this much evidence, which about one stranger in a thousand reaches.
_TELLING_EVIDENCE = 7.5
# Strangers often share a town or a first name, so neither is counted for more than this.
_COINCIDENCE = 1.5
_FEWEST_FRIENDS = 5
_MARGIN = 0.01

_EMPTY = Message("profiles_empty", N_("The profiles have nothing that can be compared."))
_UNLIKE = Message(
    "profiles_unlike",
    N_("In the fields that could be compared, the profiles share nothing that strangers do not often share."),
)
_SIMILAR = Message("profiles_similar", N_("The profiles are more alike than those of strangers usually are."))
_LEAD = N_("{finding} Many strangers share that, but it could single you out among a few suspects.")
_SAME_CIRCLE = N_(
    "{finding} So the accounts move in one circle. "
    "That makes a short list of suspects, but does not tell you from a friend or colleague."
)


def profile_findings(
    pair: ScoredPair, likenesses: Mapping[AttributeKey, Likeness], model: ProfileModel
) -> tuple[Finding, ...]:
    """Return the finding on what the profiles show and any on their follow lists, strongest first."""
    findings = [_own_finding(pair, likenesses, model)]
    overlap = pair.details.overlap
    if overlap and overlap.evidence >= NOTABLE_EVIDENCE and overlap.shared >= _FEWEST_FRIENDS:
        why = Message("same_friends", _SAME_CIRCLE, finding=likenesses["friends"].sentence)
        if (
            findings[0].verdict not in FOUND
            and likenesses["friends"].sentence in findings[0].why.fields.values()
        ):
            findings.clear()  # a lead that says the same, and more weakly
        share = overlap.evidence / assumptions.MOST_FRIENDS_EVIDENCE
        strength = AT_RISK + (ONE_CIRCLE - AT_RISK) * share
        findings.append(Finding("profile", Verdict.AT_RISK, strength, why, Cause.CIRCLE, circle_wide=True))
    return tuple(sorted(findings, key=lambda finding: -finding.strength))


def _own_finding(
    pair: ScoredPair, likenesses: Mapping[AttributeKey, Likeness], model: ProfileModel
) -> Finding:
    def found(verdict: Verdict, strength: float, why: Message) -> Finding:
        return Finding("profile", verdict, strength, why, Cause.PROFILE)

    if pair.empty:
        return found(Verdict.CANNOT_TELL, 0.0, _EMPTY)
    modes = [model.guard.stranger(stranger_inputs(side.names[0])) for side in (pair.a, pair.b)]

    def guard(evidence: float, among: int) -> float:
        return float(confidence(at_fitted_size(evidence, among, model.guard), modes, model.guard).max())

    support = _support(pair)
    total = sum(support.values())
    support["real_name"] = support["screen_name"]
    standing_out = [key for key, likeness in likenesses.items() if likeness.stands_out]
    alike = standing_out or [key for key, likeness in likenesses.items() if likeness.alike]
    strongest = max(alike, key=lambda key: support.get(key, 0.0), default=None)
    why = likenesses[strongest].sentence if strongest else _SIMILAR
    if not standing_out and total < _TELLING_EVIDENCE:
        strength = (AT_RISK - _MARGIN) * (total / _TELLING_EVIDENCE) ** 2
        # "No link found" must never stand above a Guard that is confident on a short list, or above
        # follow lists that are shown as alike.
        if guard(pair.evidence, SHORT_LIST) >= AT_RISK or "friends" in alike:
            return found(Verdict.CANNOT_TELL, strength, Message("profiles_lead", _LEAD, finding=why))
        return found(Verdict.NO_LINK_FOUND, strength, _UNLIKE)
    # Shared friends are a finding of their own, and different ones prove nothing.
    sureness = guard(pair.evidence - pair.by_detail.get("friends", 0.0), LINKED_AMONG)
    if sureness >= LINKED:
        return found(Verdict.LINKED, sureness, why)
    template = N_("{finding} That stands out on a short list of suspects.")
    strength = AT_RISK + (LINKED - _MARGIN - AT_RISK) * sureness / LINKED
    return found(Verdict.AT_RISK, strength, Message("profile_stands_out", template, finding=why))


def _support(pair: ScoredPair) -> dict[AttributeKey, float]:
    """Return the evidence for a link, which nothing that differs cancels. Names go under `screen_name`."""
    support: dict[AttributeKey, float] = {"screen_name": pair.by_names, **pair.by_detail, "friends": 0.0}
    if pair.names and pair.names.features.rarity < UNCOMMON:
        support["screen_name"] = min(pair.by_names, _COINCIDENCE)
    if "location" in support:
        support["location"] = min(support["location"], _COINCIDENCE)
    return {key: max(evidence, 0.0) for key, evidence in support.items()}
