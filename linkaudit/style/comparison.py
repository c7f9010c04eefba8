"""All that the style verdict measures of two samples. It is the same in both directions."""

from dataclasses import dataclass, replace

import numpy as np

from linkaudit.crowds.catalogue import Crowd
from linkaudit.crowds.style_index import has_style_index, load_style_index
from linkaudit.extract.text.ngrams import KINDS
from linkaudit.extract.text.views import FLAT, PLAIN, VIEWS, View
from linkaudit.style.contrast import Contrast, Terms
from linkaudit.style.sample import Sample, attempts
from linkaudit.style.surface import Surface, bundled_surface, half_terms
from linkaudit.style.word_use import RARE_GROUPS, departure_terms
from linkaudit.style.writing import Search, Writing, writing_of
from linkaudit.support.threads import lock_for

# Where a list has fewer of the words, as in a language of many endings, "unlisted" does not mean "rare".
_LEAST_LISTED = 0.55
_FLAT_KINDS = [KINDS.index(kind) for kind in FLAT.kinds]
# The flat view has the words.
_PLAIN_KINDS = [place for place, (unit, _) in enumerate(KINDS) if unit != "words"]


@dataclass(frozen=True, eq=False, repr=False)
class CrowdTerms:
    """What a search of the crowd shows of two samples in one view."""

    likeness: Terms  # how far each stands out from the crowd as the other's writer
    surroundings: Terms  # how close the crowd comes to each of them, whatever the other is like
    rank: int  # the better of the two directions


@dataclass(frozen=True, eq=False, repr=False)
class Measures:
    """What one attacker measures of two samples. Each kind of terms needs more at hand than the last."""

    view: View
    sizes: tuple[int, int]  # in words, the smaller first
    own: Terms  # from the two samples alone
    listed: Terms | None  # with a list of the language's word frequencies
    crowd: CrowdTerms | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Comparison:
    """The measures of every attacker and attempt."""

    measures: tuple[Measures, ...]  # those of all posts come first
    pieces: int  # of the smaller sample
    crowd_size: int = 0


def compare(one: Sample, other: Sample, crowd: Crowd | None, surface: Surface | None = None) -> Comparison:
    """Return the measures of two samples in one language. A crowd of another language is ignored."""
    if (other.size, other.texts[0]) < (one.size, one.texts[0]):
        one, other = other, one
    if crowd and crowd.language != one.language:
        crowd = None
    measures = []
    for first, second in attempts(one, other):
        for view, measured in zip(
            VIEWS, _remembered(first, second, surface or bundled_surface()), strict=True
        ):
            in_crowd = (
                _crowd_terms(first, second, crowd, view) if crowd and has_style_index(crowd, view) else None
            )
            measures.append(replace(measured, crowd=in_crowd))
    pieces = min(len(each.records[FLAT].pieces) for each in (one, other))
    return Comparison(tuple(measures), pieces, crowd.size if crowd else 0)


def _remembered(one: Sample, other: Sample, surface: Surface) -> tuple[Measures, Measures]:
    """Return `_measures`, which the verdict and the ranks of both directions all ask for."""
    with lock_for((one, other)):
        known = one.measured.setdefault(other, {})
        if surface not in known:
            known[surface] = _measures(one, other, surface)
        measures: tuple[Measures, Measures] = known[surface]
        return measures


def _measures(one: Sample, other: Sample, surface: Surface) -> tuple[Measures, Measures]:
    """Return the plain and the flat measures without a crowd. The plain attacker has the flat terms too."""
    flat, plain = (Contrast(one.records[view].ngrams, other.records[view].ngrams) for view in (FLAT, PLAIN))
    across, apart, together = flat.repeat_terms()[:, _FLAT_KINDS]
    flat_terms = _joined(flat.cosine_terms()[1:, 0, _FLAT_KINDS], across - apart, across - together, across)
    across, apart, together = plain.repeat_terms()[:, _PLAIN_KINDS]
    plain_terms = _joined(
        flat_terms,
        plain.cosine_terms()[1][:, _PLAIN_KINDS],
        across - apart,
        across - together,
        surface.terms(one.records[PLAIN], other.records[PLAIN])[1:],
    )
    sizes, listed = (min(one.size, other.size), max(one.size, other.size)), _listed_terms(one, other)
    return Measures(PLAIN, sizes, plain_terms, listed), Measures(FLAT, sizes, flat_terms, listed)


def _listed_terms(one: Sample, other: Sample) -> Terms | None:
    uses = one.word_use, other.word_use
    if min(each.listed for each in uses) < _LEAST_LISTED:
        return None
    contrast = Contrast(uses[0].counts, uses[1].counts)
    cosines, likenesses, distances = contrast.cosine_terms()
    across, within = departure_terms(*uses, contrast)
    return _joined(likenesses, distances[0], cosines[1, RARE_GROUPS], across - within, across[1])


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
    return CrowdTerms(_joined(np.array(leads), voices), surroundings, min(each.rank for each in searches))


def _surroundings(writing: Writing) -> Terms:
    scored = writing.anonymous
    spreads = np.log([writing.identified.spread, scored.overlap_norms[0, 1]])
    return _joined(
        writing.rivals, spreads, np.array([writing.coverage, scored.voice_norms[0, 1], scored.deviation[0]])
    )


def _joined(*parts: Terms) -> Terms:
    return np.concatenate([part.ravel() for part in parts])
