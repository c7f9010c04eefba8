"""Weighing the many small things that two accounts both use, and listing those that matter."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.record import public_record
from linkaudit.extract.text.words import Use
from linkaudit.model.account import Account
from linkaudit.model.evidence import Evidence, PostRef
from linkaudit.model.remedy import Remedy
from linkaudit.signals.search import MOST_EVIDENCE
from linkaudit.signals.strengths import Scale
from linkaudit.support.i18n import Nn_
from linkaudit.support.messages import Message

NOTEWORTHY = 0.15  # the least weight that is worth naming: about one owner in 140 uses it
# As if every account had this many more rare things, so that two tiny accounts are not alike by accident.
_PRIOR_MASS = 5
_USUAL_POSTS = 1000
# Of n favourites each, strangers share up to 4 + n / 33 in three posts and 4 + n / 110 in ten, but for
# about two pairs in 100.
_FAVOURITE_POSTS, _FEWEST_FAVOURITES, _FAVOURITES_A_CHANCE = (3, 10), 4, 11
_PAST_THE_BAR = 1.2
_LEAD_EVIDENCE = 10  # pieces that are listed where all of them together are only a lead
_MORE = Nn_("There is one more of this kind.", "There are {count:,} more of this kind.")


class Shared(NamedTuple):
    """One thing that both accounts use, before it is turned into evidence."""

    message: Message
    remedy: Remedy
    value: str
    uses: tuple[Sequence[Use], Sequence[Use]]


def unit_vector(weights: NDArray[np.float64], posts: NDArray[np.intp]) -> NDArray[np.float64]:
    """Return weight × √posts for each thing, scaled to a length just under 1."""
    vector = weights * np.sqrt(posts)
    return vector / math.sqrt(vector @ vector + _PRIOR_MASS)


def scale_for(scale: Scale, accounts: Iterable[Account]) -> Scale:
    """Return the scale with its lower bar raised for large accounts, which overlap more by chance."""
    tenfolds = np.mean(
        [math.log10(max(1, len(public_record(each).texts) / _USUAL_POSTS)) for each in accounts]
    )
    return Scale(scale.at_risk * (1 + float(tenfolds)), scale.linked)


def favourites(weights: NDArray[np.float64], posts: NDArray[np.intp]) -> NDArray[np.intp]:
    """Return the posts of each thing that no table lists and that the account keeps using, and else 0."""
    return posts * ((weights == 1) & (posts >= _FAVOURITE_POSTS[0]))


def with_favourites(
    shares: NDArray[np.float64], posts: NDArray[np.intp], every: Iterable[NDArray[np.intp]], scale: Scale
) -> NDArray[np.float64]:
    """Return the shares, with those of shared favourites raised past the lower bar if chance gives fewer.

    A cosine loses a dozen things among the thousands of a large account, and a count does not. `posts` is the
    lower of the two accounts' `favourites` for each share, and `every` all that each account has.
    """
    usual = math.sqrt(math.prod(int(np.count_nonzero(each)) for each in every))
    for least in _FAVOURITE_POSTS:
        shared = (posts >= least) & (shares > 0)
        by_chance = usual / (least * _FAVOURITES_A_CHANCE)
        if shared.sum() >= _FEWEST_FAVOURITES + by_chance:
            return np.maximum(shares, shared * _PAST_THE_BAR * scale.at_risk / shared.sum())
    return shares


def how_many_matter(shares: NDArray[np.float64], entries: Iterable[NDArray[np.float64]], scale: Scale) -> int:
    """Return how many of the shares, largest first, must go for the rest to be well under the lower bar.

    `entries` are those things' entries in each account's vector. What is left of a vector is scaled up.
    """
    if shares.sum() < scale.at_risk:
        return _LEAD_EVIDENCE
    kept = np.min([1 - np.cumsum(each**2) for each in entries], axis=0)
    left = (shares.sum() - shares.cumsum()) / np.sqrt(kept)
    return max(int((left > 0.75 * scale.at_risk).sum()) + 1, MOST_EVIDENCE)


def separate_things(things: Iterable[tuple[Shared, float]]) -> float:
    """Return the sum of the weights of those things that have a post of their own in both accounts.

    One post with six hashtags is one thing in common, and not six.
    """
    claimed: tuple[set[int], set[int]] = set(), set()
    total = 0.0
    for thing, weight in things:
        free = [{row for row, _, _ in uses} - taken for uses, taken in zip(thing.uses, claimed, strict=True)]
        if all(free):
            total += weight
            for rows, taken in zip(free, claimed, strict=True):
                taken.add(min(rows))
    return total


def listed(things: Sequence[Shared], accounts: Sequence[Account]) -> list[Evidence]:
    """Return evidence for each of the first things, and one piece for the others with each remedy."""
    evidence = [
        Evidence(each.message, each.remedy, posts_of(accounts, each.uses), each.value, term=each.value)
        for each in things[:MOST_EVIDENCE]
    ]
    others: dict[Remedy, list[Shared]] = defaultdict(list)
    for each in things[MOST_EVIDENCE:]:
        others[each.remedy].append(each)
    for remedy, group in others.items():
        uses = [[use for each in group for use in each.uses[side]] for side in (0, 1)]
        message = Message("more_shared", _MORE, count=len(group))
        values = tuple(each.value for each in group)
        evidence.append(Evidence(message, remedy, posts_of(accounts, uses), values=values))
    return evidence


def posts_of(accounts: Iterable[Account], uses: Iterable[Iterable[Use]]) -> tuple[PostRef, ...]:
    """Return the posts of each account in which its uses stand."""
    sides = zip(accounts, uses, strict=True)
    return tuple(post for account, found in sides for post in public_record(account).refs(found))
