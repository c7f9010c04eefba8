"""The profile check: whether two accounts' profiles alone link them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from linkaudit.extract.gazetteer import gazetteer
from linkaudit.extract.pointers import profile_pointers
from linkaudit.model.account import Account, per_account
from linkaudit.model.evidence import Cause
from linkaudit.profiles import assumptions, values
from linkaudit.profiles.caption import guard_sentence
from linkaudit.profiles.figures import acid_figures
from linkaudit.profiles.finding import profile_findings
from linkaudit.profiles.guard import (
    CHECKED_NETWORK,
    SHORT_LIST,
    at_fitted_size,
    chance_on_top,
    confidence,
    growth,
    stranger_inputs,
    stranger_quantile,
)
from linkaudit.profiles.likeness import NOTABLE_EVIDENCE, Likeness, likenesses
from linkaudit.profiles.linker import match_probability
from linkaudit.profiles.model import ProfileModel, profile_model
from linkaudit.profiles.results import (
    Agreement,
    Attribute,
    AttributeKey,
    BestStranger,
    GuardPoint,
    ProfileResult,
)
from linkaudit.profiles.sameness import look_alike_shares
from linkaudit.profiles.scored_pair import ScoredPair, Share, compare, shares
from linkaudit.profiles.traits import Traits, read_traits
from linkaudit.support.errors import LinkAuditError
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

LARGEST_NETWORK = 100_000_000_000
_CURVE_SIZES = (SHORT_LIST, 300, 3000, 30_000, CHECKED_NETWORK, 10**6, 10**7, 10**8, 500_000_000, 3 * 10**9)
_SOME_EVIDENCE = 1.0  # nats


def check_profiles(identified: Account, anonymous: Account, network_size: int | None = None) -> ProfileResult:
    """Return what an attacker finds who knows `identified` and searches `network_size` profiles.

    By default the network is about the size of X.
    """
    size = assumptions.DEFAULT_NETWORK_SIZE if network_size is None else network_size
    if not 1 <= size <= LARGEST_NETWORK:
        template = N_("The network size must be a number from 1 to {largest:,}.")
        raise LinkAuditError(Message("bad_network_size", template, largest=LARGEST_NETWORK))
    model = profile_model()
    pair = compare(_traits_towards(identified, anonymous), _traits_towards(anonymous, identified), model)
    alike = likenesses(pair)
    mode = _stranger_mode(identified)
    sizes = sorted({*_CURVE_SIZES, size})
    curve = _guards(pair, mode, [(pair.evidence, searched) for searched in sizes])
    guard = curve[sizes.index(size)]
    stranger = _best_stranger(pair, mode + growth(size, model.guard), model)
    # Only approved followers see whom a protected account follows.
    findings = tuple(
        replace(each, read=tuple(sorted((identified.ref, anonymous.ref), key=lambda ref: ref.key)))
        if each.cause is Cause.CIRCLE
        else each
        for each in profile_findings(pair, alike, model)
    )
    return ProfileResult(
        match_probability=match_probability(pair.evidence),
        best_stranger=stranger,
        guard=guard,
        network_size=size,
        extrapolated=size > CHECKED_NETWORK,
        guard_curve=tuple(
            GuardPoint(searched, each, searched > CHECKED_NETWORK)
            for searched, each in zip(sizes, curve, strict=True)
        ),
        guard_sentence=guard_sentence(guard, stranger.lead, size),
        attributes={row.key: row for row in _rows(identified, anonymous, pair, alike, size)},
        findings=findings,
        assumptions=assumptions.SENTENCES,
    )


@per_account
def _traits(account: Account) -> Traits:
    return read_traits(account.profile, profile_model().tables, gazetteer(), account.platform)


def _traits_towards(account: Account, other: Account) -> Traits:
    """Return the traits with the bio's mentions only if one means `other`, and not a namesake."""
    traits = _traits(account)
    if traits.bio and traits.bio.mentions and not profile_pointers(account, other):
        return replace(traits, bio=replace(traits.bio, mentions=frozenset()))
    return traits


@per_account
def _stranger_mode(account: Account) -> float:
    return float(profile_model().guard.stranger(stranger_inputs(_traits(account).names[0])))


@per_account
def _own_figures(account: Account, size: int) -> Mapping[AttributeKey, Mapping[str, Any]]:
    """Return the fields of each row that depend on the identified account alone."""
    model = profile_model()
    common = look_alike_shares(_traits(account), model)
    counts = {key: common[key] * size if key in common else None for key in values.LABELS}
    return {
        key: {"look_alikes": count, **acid_figures(key, count, size, model)} for key, count in counts.items()
    }


def _guards(pair: ScoredPair, mode: float, searches: Sequence[tuple[float, int]]) -> list[float]:
    """Return the Guard's confidence for each amount of evidence and size of network."""
    if pair.empty:
        return [0.0] * len(searches)
    parameters = profile_model().guard
    # As a column: each is then weighed by itself, and rounds alike wherever it stands.
    evidence = [[at_fitted_size(each, size, parameters)] for each, size in searches]
    return confidence(evidence, mode, parameters)[:, 0].tolist()


def _best_stranger(pair: ScoredPair, mode: float, model: ProfileModel) -> BestStranger:
    low, median, high = (
        match_probability(stranger_quantile(mode, share, model.guard)) for share in (0.1, 0.5, 0.9)
    )
    lead = pair.evidence - float(stranger_quantile(mode, 0.5, model.guard))
    return BestStranger(low, median, high, chance_on_top(pair.evidence, mode, model.guard), lead)


def _rows(
    identified: Account,
    anonymous: Account,
    pair: ScoredPair,
    alike: Mapping[AttributeKey, Likeness],
    size: int,
) -> Iterator[Attribute]:
    parts = dict.fromkeys(values.LABELS, Share(0.0, pair.evidence)) | dict(shares(pair))
    guards = _guards(
        pair, _stranger_mode(identified), [(each.evidence_without, size) for each in parts.values()]
    )
    figures = _own_figures(identified, size)
    for (key, share), guard_without in zip(parts.items(), guards, strict=True):
        likeness = alike.get(key)
        known, unknown = values.shown_values(key, pair)
        yield Attribute(
            key,
            values.LABELS[key],
            known,
            unknown,
            agreement=_agreement(likeness),
            similarity=likeness.similarity if likeness else None,
            comparison=likeness.sentence if likeness else values.why_unavailable(key, pair),
            contribution=share.contribution,
            guard_without=guard_without,
            advice=values.advice(key, anonymous.ref, identified.ref)
            if _worth_changing(likeness, share)
            else None,
            **figures[key],
        )


def _worth_changing(likeness: Likeness | None, share: Share) -> bool:
    """Return whether an attribute helps to link the pair.

    A name can give away the other account's handle, so a row that is unlike may count too.
    """
    if likeness and likeness.alike:
        return share.contribution > (0 if likeness.stands_out else _SOME_EVIDENCE)
    return share.contribution >= NOTABLE_EVIDENCE


def _agreement(likeness: Likeness | None) -> Agreement:
    if likeness is None:
        return Agreement.UNAVAILABLE
    return Agreement.ALIKE if likeness.alike else Agreement.UNLIKE
