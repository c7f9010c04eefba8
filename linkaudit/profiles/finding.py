"""What the profiles say for the verdict: the same either way round, whatever network size is shown."""

from collections.abc import Mapping

from linkaudit.model.evidence import AT_RISK, LINKED, Cause, Finding, Verdict
from linkaudit.profiles.comparison import Comparison
from linkaudit.profiles.guard import at_fitted_size, confidence, stranger_inputs
from linkaudit.profiles.likeness import UNCOMMON, Likeness
from linkaudit.profiles.model import ProfileModel
from linkaudit.profiles.results import AttributeKey
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

# Profiles can be linked if the Guard is confident among this many: a country's users, or a small network.
LINKED_AMONG = 5_000_000
# They are at risk from this much evidence, which about one stranger in a thousand reaches.
_TELLING_EVIDENCE = 7.5
# Strangers often share a town or a first name, so neither is counted for more than this.
_COINCIDENCE = 1.5
_MARGIN = 0.01


def profile_finding(
    pair: Comparison, likenesses: Mapping[AttributeKey, Likeness], model: ProfileModel
) -> Finding:
    if pair.empty:
        why = Message("profiles_empty", N_("The profiles have nothing that can be compared."))
        return Finding("profile", Verdict.CANNOT_TELL, 0.0, why, Cause.PROFILE)
    support = _support(pair)
    total = sum(support.values())
    standing_out = [key for key, likeness in likenesses.items() if likeness.stands_out]
    if not standing_out and total < _TELLING_EVIDENCE:
        why = Message("profiles_unlike", N_("The profiles share nothing that strangers do not often share."))
        return Finding(
            "profile",
            Verdict.NO_LINK_FOUND,
            (AT_RISK - _MARGIN) * (total / _TELLING_EVIDENCE) ** 2,
            why,
            Cause.PROFILE,
        )

    support["real_name"] = support["screen_name"]
    alike = standing_out or [key for key, likeness in likenesses.items() if likeness.alike]
    strongest = max(alike, key=lambda key: support.get(key, 0.0), default=None)
    why = likenesses[strongest].sentence if strongest else _SIMILAR
    modes = [model.guard.stranger(stranger_inputs(side.names[0])) for side in (pair.a, pair.b)]
    evidence = at_fitted_size(pair.evidence, LINKED_AMONG, model.guard)
    guard = float(confidence(evidence, modes, model.guard).max())
    if guard >= LINKED:
        return Finding("profile", Verdict.LINKED, guard, why, Cause.PROFILE)
    template = N_("{finding} That stands out on a short list of suspects.")
    strength = AT_RISK + (LINKED - _MARGIN - AT_RISK) * guard / LINKED
    return Finding(
        "profile",
        Verdict.AT_RISK,
        strength,
        Message("profile_stands_out", template, finding=why),
        Cause.PROFILE,
    )


def _support(pair: Comparison) -> dict[AttributeKey, float]:
    """Evidence for a link only: what differs never cancels what is shared. Names go under `screen_name`."""
    support: dict[AttributeKey, float] = {"screen_name": pair.by_names, **pair.by_detail}
    if pair.names and pair.names.features.rarity < UNCOMMON:
        support["screen_name"] = min(pair.by_names, _COINCIDENCE)
    if "location" in support:
        support["location"] = min(support["location"], _COINCIDENCE)
    return {key: max(evidence, 0.0) for key, evidence in support.items()}


_SIMILAR = Message("profiles_similar", N_("The profiles are more alike than those of strangers usually are."))
