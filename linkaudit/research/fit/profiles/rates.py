"""The measured parts of the Linker besides its trees, and of the ACID table."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from sklearn.feature_extraction import DictVectorizer
from sklearn.isotonic import IsotonicRegression
from sklearn.linear_model import PoissonRegressor
from sklearn.preprocessing import normalize

from linkaudit.profiles import sameness
from linkaudit.profiles.assumptions import RAREST_MEASURED
from linkaudit.profiles.bios import SiteTie
from linkaudit.profiles.frequencies import Tables
from linkaudit.profiles.linker import Details
from linkaudit.profiles.model import Curve, Line, Rates
from linkaudit.profiles.traits import Traits

_BIN_EDGES = (0.01, 0.02, 0.04, 0.07, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.98)
_BIOS_SEARCHED = 3000


def calibrate(matches: ArrayLike, strangers: ArrayLike, weights: ArrayLike | None = None) -> Curve:
    """Return a rising curve from a score to ln(share of matches / share of strangers) that have it."""
    matches, strangers = np.asarray(matches), np.asarray(strangers)
    weights = np.ones(len(strangers)) if weights is None else np.asarray(weights)
    edges = np.unique(np.quantile(matches, _BIN_EDGES, method="lower"))
    edges = edges[edges < matches.max()]
    bins = np.searchsorted(edges, matches)
    own = np.bincount(bins) / len(matches)
    others = (np.bincount(np.searchsorted(edges, strangers), weights, len(own)) + 1) / weights.sum()
    centres = [float(np.median(matches[bins == number])) for number in range(len(own))]
    evidence = IsotonicRegression().fit_transform(centres, np.log(own / others), sample_weight=own)
    # A slight slope keeps scores in order where the data cannot tell them apart.
    evidence += 0.01 * np.arange(len(own))
    return Curve(np.round(centres, 4).tolist(), evidence.round(4).tolist())


def detail_evidence(matches: Sequence[Details], strangers: Sequence[Details]) -> dict[str, Any]:
    """Return the Linker's parameters for bios and websites.

    Each attribute is weighed only on pairs that both have it, so having it is never evidence.
    """
    groups = (matches, strangers)
    ties = [[pair.site_tie for pair in pairs if pair.site_tie] for pairs in groups]
    site_ties = {
        tie.value: _log_ratio(*([other == tie for other in each] for each in ties)) for tie in SiteTie
    }
    # The data leaves out the popular sites on which the pairs were declared, so they cannot be measured.
    site_ties[SiteTie.POPULAR] = 0.0
    return {
        "bio": calibrate(
            *([pair.bio_score for pair in pairs if pair.bio_score is not None] for pairs in groups)
        ),
        "bio_pointer": _log_ratio(*([pair.bio_pointer for pair in pairs] for pairs in groups)),
        "site_ties": site_ties,
        "site_pointer": _log_ratio(*([pair.site_pointer for pair in pairs] for pairs in groups)),
    }


def crowding(namesakes: Sequence[tuple[Traits, Traits]]) -> float:
    """Return how much oftener namesakes live in one town than the towns' populations predict."""
    towns = [
        (a, b)
        for a, b in namesakes
        if all([place.kind for place in side.whereabouts.places] == ["town"] for side in (a, b))
    ]
    expected = sum(a.whereabouts.places[0].neighbourhood / a.whereabouts.world for a, _ in towns)
    return round(sum(bool(sameness.same_place(a, b)) for a, b in towns) / expected, 2)


def rates(pairs: Sequence[tuple[Traits, Traits]]) -> dict[str, Rates]:
    """Return each attribute's Availability and Consistency, on pairs from networks that have the field."""
    measured = {}
    for key, same in sameness.MEASURED.items():
        outcomes = [same(a, b) for a, b in pairs]
        compared = [outcome for outcome in outcomes if outcome is not None]
        measured[str(key)] = Rates(
            round(len(compared) / len(outcomes), 4),
            round(sum(compared) / max(len(compared), 1), 4),
            len(compared),
        )
    return measured


def look_alikes(crowd: Sequence[Traits], writers: Sequence[Traits], tables: Tables) -> dict[str, Line]:
    """Return, for each attribute, a line from a value's rarity to ln(share of strangers who have it)."""
    names = [traits.name for traits in crowd if traits.name and traits.name.parts]
    handles = [handle for traits in crowd for handle in traits.handles if handle.stem]
    sites = [traits.addresses[0] for traits in writers if traits.addresses]
    bios = [traits.bio for traits in writers if traits.bio and traits.bio.words]
    rows = normalize(DictVectorizer().fit_transform([bio.words for bio in bios]))
    alike = np.ravel((rows[:_BIOS_SEARCHED] @ rows.T >= sameness.SAME_BIO).sum(axis=1)) - 1
    lines = {
        "screen_name": _collisions(handles, lambda handle: (handle.stem, handle.rarity), len(crowd)),
        "website": _collisions(sites, lambda site: (site, sameness.site_rarity(site, tables)), len(writers)),
        "bio": _line([sameness.bio_rarity(bio) for bio in bios[:_BIOS_SEARCHED]], alike, len(writers)),
    }
    for kind, single in (("one_word", True), ("real_name", False)):
        chosen = [name for name in names if (len(name.parts) == 1) == single]
        lines[kind] = _collisions(chosen, lambda name: (frozenset(name.parts), name.rarity), len(crowd))
    return lines


def _collisions(values: Sequence[Any], read: Callable[[Any], tuple[Hashable, float]], profiles: int) -> Line:
    keys, rarities = zip(*map(read, values), strict=True)
    counts = Counter(keys)
    return _line(rarities, [counts[key] - 1 for key in keys], profiles)


def _line(rarities: ArrayLike, others: ArrayLike, profiles: int) -> Line:
    """Return a Poisson regression of collisions on rarity.

    Rarer values are left out: what little they collide with is mostly their owners' other accounts.
    """
    rarities, others = np.asarray(rarities), np.asarray(others)
    kept = rarities <= RAREST_MEASURED
    fit = PoissonRegressor(alpha=1e-4, max_iter=1000).fit(rarities[kept, None], others[kept])
    return Line(round(float(fit.intercept_) - math.log(profiles), 4), fit.coef_.round(4).tolist())


def _log_ratio(matches: Sequence[bool], strangers: Sequence[bool]) -> float:
    return round(math.log((sum(matches) + 1) / len(matches) / ((sum(strangers) + 1) / len(strangers))), 4)
