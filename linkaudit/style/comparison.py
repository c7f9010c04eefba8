"""All that the style verdict needs to know about a pair, the same in both directions."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from linkaudit.crowds.catalogue import Crowd
from linkaudit.crowds.style_index import load_style_index
from linkaudit.model.account import Account
from linkaudit.style.crowd_match import misfit, shared_second_language
from linkaudit.style.writing import Try, Writing, tries, worst, writing_of
from linkaudit.support.messages import AccountRef, Message

# Past this, more posts say little more, and the calibration has few such records.
_MOST_POSTS = 2000
_USUAL_POSTS = 100
_RIVALS = 10


@dataclass(frozen=True, eq=False)
class Comparison:
    terms: NDArray[np.float64]  # the inputs of `StyleCalibration.log_odds`
    rank: int  # the more exposed of the two directions
    crowd_size: int
    posts: int  # of the shorter account
    shorter: AccountRef
    misfit: Message | None
    second_language: Message | None


def compare(one: Account, other: Account, crowd: Crowd) -> Comparison:
    """Both accounts must have words of their own."""
    index = load_style_index(crowd)
    one, other = sorted(
        (one, other), key=lambda account: (len(writing_of(account, index).texts), account.ref.key)
    )
    shorter, longer = writing_of(one, index), writing_of(other, index)
    forward, backward = tries(longer, shorter), tries(shorter, longer)
    return Comparison(
        terms=_terms(forward, longer, shorter) + _terms(backward, shorter, longer),
        rank=worst(forward + backward).rank,
        crowd_size=crowd.size,
        posts=len(shorter.texts),
        shorter=one.ref,
        misfit=misfit(one, crowd) or misfit(other, crowd),
        second_language=shared_second_language(one, other),
    )


def _terms(attempts: list[Try], identified: Writing, anonymous: Writing) -> NDArray[np.float64]:
    """Each measure by itself and by the records' sizes, so that its weight can follow them."""
    best = max(attempts, key=lambda attempt: attempt.score)
    scored, record = best.anonymous.anonymous, best.identified.identified
    overlap, likeness = best.parts
    rivals = np.partition(scored.crowd_scores[0], -_RIVALS)[-_RIVALS:]
    measures = [
        1,
        np.arcsinh(overlap),
        likeness,
        np.arcsinh(best.score),
        # Whether the crowd has people of this kind: beating them means more than beating the rest.
        np.arcsinh(best.score - rivals.max()),
        np.arcsinh(best.score - rivals.mean()),
        10 * scored.voices[0] @ record.voice,
        np.log(record.spread),
    ]
    known, unknown = (
        np.log(min(len(each.texts), _MOST_POSTS) / _USUAL_POSTS) for each in (identified, anonymous)
    )
    return np.append(np.outer(measures, [1, known, unknown, known * unknown]), [known**2, len(attempts) > 1])
