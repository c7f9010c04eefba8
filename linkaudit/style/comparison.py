"""All that the style verdict measures of two samples. It is the same in both directions."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from linkaudit.crowds.catalogue import Crowd
from linkaudit.crowds.style_index import has_style_index, load_style_index
from linkaudit.extract.text.ngrams import KINDS
from linkaudit.extract.text.views import FLAT, PLAIN, VIEWS, View
from linkaudit.style.contrast import Contrast, Terms
from linkaudit.style.jargon import Jargon, bundled_jargon
from linkaudit.style.sample import Sample, attempts
from linkaudit.style.surface import Surface, bundled_surface, half_terms
from linkaudit.style.word_use import word_terms
from linkaudit.style.writing import Search, Writing, writing_of
from linkaudit.support.threads import lock_for

T = TypeVar("T")

# Where a list has fewer of the words, as in a language of many endings, "unlisted" does not mean "rare".
_LEAST_LISTED = 0.55
_FLAT_KINDS = [KINDS.index(kind) for kind in FLAT.kinds]


@dataclass(frozen=True)
class Background:
    """What other people's writing has taught the measures. A benchmark makes one that lacks a source."""

    surface: Surface
    jargon: Jargon


@dataclass(frozen=True, eq=False, repr=False)
class CrowdTerms:
    """What a search of the crowd shows of two samples in one view."""

    likeness: Terms  # how far each stands out from the crowd as the other's writer
    surroundings: Terms  # how close the crowd comes to each of them, whatever the other is like
    rank: int  # the better of the two directions
    coverage: float  # the lower share of either sample's words that the crowd knows


@dataclass(frozen=True, eq=False, repr=False)
class Measures:
    """What one attacker measures of two samples. Each kind of terms needs more at hand than the last."""

    view: View
    sizes: tuple[int, int]  # in words, the smaller first
    own: Terms  # from the two samples alone
    drift: Terms  # how much more alike each sample's alternate stretches are than its early and late posts
    listed: Terms | None  # with a list of the language's word frequencies
    crowd: CrowdTerms | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Comparison:
    """The measures of every attacker and attempt."""

    measures: tuple[Measures, ...]  # those of all posts come first
    pieces: int  # of the smaller sample
    crowd_size: int = 0


def compare(
    one: Sample,
    other: Sample,
    crowd: Crowd | None,
    background: Background | None = None,
    *,
    by_period: bool = True,
) -> Comparison:
    """Return the measures of two samples in one language. A crowd of another language is ignored.

    With `by_period`, the periods of long samples that are nearest in time are compared too.
    """
    if (other.size, other.texts[0]) < (one.size, one.texts[0]):
        one, other = other, one
    if crowd and crowd.language != one.language:
        crowd = None
    background = background or Background(bundled_surface(), bundled_jargon())
    return _remembered(_compare, one, other, crowd, background, by_period)


def _remembered(measure: Callable[..., T], one: Sample, other: Sample, *given: Hashable) -> T:
    """Return `measure(one, other, *given)`, which the verdict and both directions' ranks ask for."""
    with lock_for((measure, one, other)):
        known = one.measured.setdefault(other, {})
        if (measure, given) not in known:
            known[measure, given] = measure(one, other, *given)
        measured: T = known[measure, given]
        return measured


def _compare(
    one: Sample, other: Sample, crowd: Crowd | None, background: Background, by_period: bool
) -> Comparison:
    measures = []
    for first, second in attempts(one, other) if by_period else [(one, other)]:
        for view, measured in zip(VIEWS, _remembered(_measures, first, second, background), strict=True):
            in_crowd = (
                _crowd_terms(first, second, crowd, view) if crowd and has_style_index(crowd, view) else None
            )
            measures.append(replace(measured, crowd=in_crowd))
    pieces = min(len(each.records[FLAT].pieces) for each in (one, other))
    return Comparison(tuple(measures), pieces, crowd.size if crowd else 0)


def _measures(one: Sample, other: Sample, background: Background) -> tuple[Measures, Measures]:
    """Return the plain and the flat measures without a crowd. The plain attacker has the flat terms too."""
    flat, plain = (Contrast(one.records[view].ngrams, other.records[view].ngrams) for view in (FLAT, PLAIN))
    likeness = flat.likeness_terms()[..., _FLAT_KINDS]
    flat_terms = _joined(likeness[0, 1], likeness[1:], flat.difference_terms()[:, _FLAT_KINDS])
    plain_terms = _joined(
        flat_terms,
        plain.likeness_terms()[2],
        plain.difference_terms(),
        background.surface.terms(one.records[PLAIN], other.records[PLAIN])[1:],
    )
    uses = one.word_use(background.jargon), other.word_use(background.jargon)
    listed = _joined(*word_terms(*uses)) if min(each.listed for each in uses) >= _LEAST_LISTED else None
    sizes = min(one.size, other.size), max(one.size, other.size)
    drift = likeness[1, 0] - likeness[1, 1]
    return Measures(PLAIN, sizes, plain_terms, drift, listed), Measures(
        FLAT, sizes, flat_terms, drift, listed
    )


def _crowd_terms(one: Sample, other: Sample, crowd: Crowd, view: View) -> CrowdTerms:
    index = load_style_index(crowd, view)
    smaller, larger = (writing_of(each, index) for each in sorted((one, other), key=lambda each: each.size))
    searches = Search(larger, smaller), Search(smaller, larger)
    leads = [
        [np.arcsinh(each.parts[0]), each.parts[1], *np.arcsinh(each.score - each.anonymous.rivals[0])]
        for each in searches
    ]
    voices = half_terms(smaller.half_voices, larger.half_voices)
    # The spread of the halves is the part of these terms that does not depend on the other account.
    spreads = voices[1] - voices[2], np.log(np.maximum(1 - voices[0], 1e-3)) - voices[3]
    surroundings = _joined((_surroundings(smaller) + _surroundings(larger)) / 2, *spreads)
    rank, coverage = min(each.rank for each in searches), min(smaller.coverage, larger.coverage)
    return CrowdTerms(_joined(np.array(leads), voices), surroundings, rank, coverage)


def _surroundings(writing: Writing) -> Terms:
    scored = writing.anonymous
    spreads = np.log([writing.identified.spread, scored.overlap_norms[0, 1]])
    others = np.array([writing.coverage, scored.voice_norms[0, 1], scored.deviation[0]])
    return _joined(writing.rivals, spreads, others, writing.remoteness)


def _joined(*parts: Terms) -> Terms:
    return np.concatenate([part.ravel() for part in parts])
