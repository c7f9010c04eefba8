"""Looking for one person's posts in an account that several people write."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.text.ngrams import first_of_runs, post_features
from linkaudit.extract.text.views import PLAIN
from linkaudit.model.account import Account
from linkaudit.style.account_samples import clients_of, sample_of
from linkaudit.style.sample import Sample, evenly

_LEAST_POSTS = 20
_MOST_APPS = 4
_SHIFTS = 4  # stretches of time, for people who took turns
_SEARCHED_POSTS = 3000
_CHOSEN_SHARES = (0.1, 0.25)
_STRETCH = 5  # posts that stay together, so that a thread is not on both sides
# What a part's score loses. Each try is a chance for strangers, and posts chosen for likeness more so.
_MARGIN, _CHOSEN_MARGIN = 0.25, 0.5


@dataclass(frozen=True, eq=False, repr=False)
class Part:
    """Posts of a shared account that may be one person's, and what to compare them with."""

    posts: Sample
    against: Sample
    margin: float


def likely_parts(shared: Account, writer: Sample) -> Iterator[Part]:
    """Yield the posts of each app, of each stretch of time, and those that are most like `writer`."""
    whole, clients = sample_of(shared, writer.language), clients_of(shared, writer.language)
    size = len(whole.texts)
    by_app = [np.flatnonzero(clients == app) for app, _ in Counter(clients.tolist()).most_common(_MOST_APPS)]
    for rows in (*by_app, *np.array_split(np.arange(size), _SHIFTS)):
        if _LEAST_POSTS <= len(rows) < size:
            yield Part(whole.part(rows), writer, _MARGIN)
    if min(size, len(writer.texts)) < 2 * _LEAST_POSTS:
        return
    # Posts that are chosen for resembling some text do resemble it, so other text has to confirm them.
    chooses = np.arange(len(writer.texts)) // _STRETCH % 2 == 0
    chooser, witness = writer.part(np.flatnonzero(chooses)), writer.part(np.flatnonzero(~chooses))
    searched = np.array(evenly(range(size), _SEARCHED_POSTS))
    best_first = searched[
        np.argsort(-_likeness([whole.texts[row] for row in searched], chooser), kind="stable")
    ]
    for count in sorted({max(int(share * len(searched)), _LEAST_POSTS) for share in _CHOSEN_SHARES}):
        yield Part(whole.part(np.sort(best_first[:count])), witness, _CHOSEN_MARGIN)


def _likeness(texts: list[str], writer: Sample) -> NDArray[np.float64]:
    """Return, for each post, how much likelier its n-grams are from `writer` than from the other posts.

    It is naive Bayes: the sum of the n-grams' log ratios, less what is usual, over the root of their number.
    """
    keys, posts = post_features(texts)
    known = writer.records[PLAIN].ngrams
    starts = first_of_runs(keys)
    uses = np.diff(starts, append=len(keys))
    places = known.keys.searchsorted(keys[starts]).clip(max=len(known.keys) - 1)
    theirs = known.whole[places] * (known.keys[places] == keys[starts])
    scale = known.whole.sum() / len(keys)
    ratios = np.log((theirs + 0.5) / ((uses - 1) * scale + 0.5)).repeat(uses)
    sizes = np.bincount(posts, minlength=len(texts))
    return np.bincount(posts, ratios - ratios.mean(), len(texts)) / np.sqrt(sizes + 1)
