"""The Linker: how much likelier two profiles are to look like this if one person owns both.

Boosted trees weigh names and handles together. Every other attribute adds evidence of its own, so one that is
missing adds exactly nothing.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import log
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linkaudit.extract.pictures import SAME_PICTURE, PictureKind, picture_similarity
from linkaudit.profiles import assumptions
from linkaudit.profiles.bios import SiteTie, bio_points_at, bio_score, site_points_at, site_tie
from linkaudit.profiles.frequencies import Tables
from linkaudit.profiles.friends import Overlap, compare_lists
from linkaudit.profiles.model import LinkerParameters, ProfileModel
from linkaudit.profiles.names import NameFeatures, Names, name_features
from linkaudit.profiles.results import AttributeKey
from linkaudit.profiles.traits import Traits
from linkaudit.profiles.whereabouts import Nearness, compare_whereabouts, location_evidence
from linkaudit.support.chances import expit

# The Linker's probability is for one of this many candidates, of whom one is the match.
CANDIDATES = 1000
_RARITY = NameFeatures._fields.index("rarity")
# Shared letters are only believed to be as rare as they look where the trees find this much evidence.
_CONVINCED = (6.0, 10.0)


@dataclass(frozen=True)
class NameMatch:
    """One pairing of two profiles' names and handles, and its evidence in nats."""

    a: Names
    b: Names
    features: NameFeatures
    evidence: float


@dataclass(frozen=True)
class PictureMatch:
    """One picture of each profile, and their similarity from 0 to 1."""

    similarity: float
    kinds: tuple[PictureKind, PictureKind]


@dataclass(frozen=True)
class Details:
    """Everything but names and handles. None is an attribute that cannot be compared."""

    nearness: Nearness | None
    pictures: tuple[PictureMatch, ...]  # most alike first
    overlap: Overlap | None
    bio_score: float | None
    bio_pointer: bool
    site_tie: SiteTie | None
    site_pointer: bool

    def evidence(self, parameters: LinkerParameters) -> Mapping[AttributeKey, float]:
        """Return each comparable attribute's log-likelihood ratio, in nats."""
        evidence: dict[AttributeKey, float] = {}
        if self.nearness:
            evidence["location"] = location_evidence(self.nearness, parameters)
        if self.pictures:
            same = self.pictures[0].similarity >= SAME_PICTURE
            changed = log(1 - assumptions.RATES["photo"].consistency)
            evidence["photo"] = assumptions.SAME_PICTURE_EVIDENCE if same else changed
        if self.overlap:
            evidence["friends"] = self.overlap.evidence
        if self.bio_score is not None:
            copied = np.interp(self.bio_score, assumptions.COPIED_BIO_SCORES, assumptions.COPIED_BIO_EVIDENCE)
            evidence["bio"] = float(parameters.bio(self.bio_score) + copied)
        if self.bio_pointer:
            evidence["bio"] = max(evidence.get("bio", 0.0), parameters.bio_pointer)
        if self.site_tie:
            evidence["website"] = parameters.site_ties[self.site_tie]
        if self.site_pointer:
            evidence["website"] = max(evidence.get("website", 0.0), parameters.site_pointer)
        return evidence


def compare_details(a: Traits, b: Traits, tables: Tables) -> Details:
    """Return how two profiles compare in everything but names and handles."""
    pictures = [
        PictureMatch(picture_similarity(a.pictures[first], b.pictures[second]), (first, second))
        for first, second in product(a.pictures, b.pictures)
    ]
    # An export without its pictures still says whether they are the same files.
    pictures += [
        PictureMatch(1.0, (first, second))
        for first, second in product(a.fingerprints, b.fingerprints)
        if a.fingerprints[first] == b.fingerprints[second]
    ]
    directions = [(x, x.names[0], other) for x, y in ((a, b), (b, a)) for other in y.names]
    return Details(
        compare_whereabouts(a.whereabouts, b.whereabouts),
        tuple(sorted(pictures, key=lambda match: -match.similarity)),
        compare_lists(a.lists, b.lists),
        bio_score(a.bio, b.bio) if a.bio and b.bio else None,
        any(bio_points_at(x.bio, own, other) for x, own, other in directions),
        site_tie(a.addresses, b.addresses, tables) if a.addresses and b.addresses else None,
        any(site_points_at(x.addresses, own, other) for x, own, other in directions),
    )


def match_names(
    a: Sequence[Names], versions: Sequence[Sequence[Names]], model: ProfileModel
) -> list[NameMatch | None]:
    """Return for each version of the other side, the likeliest pairing of current and former handles.

    None if a side has neither name nor handle. The trees take as long for one pairing as for several.
    """
    pairings = [
        [(x, y, name_features(x, y, model.tables)) for x, y in product(a, b) if any(x) and any(y)]
        for b in versions
    ]
    rows = np.reshape(
        [features for each in pairings for _, _, features in each], (-1, len(NameFeatures._fields))
    )
    evidence = iter(names_evidence(rows, model.forest.score(rows), model.linker).tolist())
    matches = [[NameMatch(*pairing, next(evidence)) for pairing in each] for each in pairings]
    return [max(each, key=lambda match: match.evidence, default=None) for each in matches]


def names_evidence(
    features: NDArray[Any], scores: ArrayLike, parameters: LinkerParameters
) -> NDArray[np.float64]:
    """Return the log-likelihood ratio, in nats, for n rows of `NameFeatures` and their n tree scores.

    The trees' scores level off where the data ends, so rarity beyond that is added.
    """
    measured = parameters.names(scores)
    beyond = np.maximum(features[:, _RARITY] - assumptions.RAREST_MEASURED, 0)
    return measured + beyond * np.interp(measured, _CONVINCED, (0, 1))


def match_probability(evidence: float) -> float:
    """Return sigmoid(evidence - ln 1,000): the chance of a match if one of `CANDIDATES` is one."""
    return float(expit(evidence - log(CANDIDATES)))
