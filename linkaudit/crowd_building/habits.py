"""How common each habit is in a crowd, and which features are signs of it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from linkaudit.crowds.style_index import Floats, Vocabulary
from linkaudit.extract.text.hashing import code_points
from linkaudit.extract.text.ngrams import joined, occurrences
from linkaudit.style.counting import places_in
from linkaudit.style.habits import HABITS, habit_rate
from linkaudit.support.progress import Progress

# One stray post is no habit.
_HABITUAL_RATE = 0.02
# A feature belongs to a habit if it nearly always touches it.
_TOUCHING_SHARE = 0.8
_LEAST_OCCURRENCES = 2
_POSTS_AT_ONCE = 1000


def habit_norms(records: Sequence[Sequence[str]], progress: Progress) -> tuple[Floats, Floats]:
    """Return the share of accounts with each habit, and its mean rate."""
    texts = (joined(record) for record, _ in progress.each(records))
    rates = np.array([[habit_rate(habit, text) for habit in HABITS] for text in texts], np.float32)
    return (rates >= _HABITUAL_RATE).mean(axis=0, dtype=np.float32), rates.mean(axis=0)


def habits_of_features(vocabulary: Vocabulary, texts: Sequence[str], progress: Progress) -> NDArray[np.int8]:
    """Return, for each feature, the place of the rarest habit that it belongs to, or -1."""
    size = len(vocabulary.keys)
    seen, touching = np.zeros(size, np.int32), np.zeros((len(HABITS), size), np.int32)
    matches = np.zeros(len(HABITS), np.intp)
    for first, _ in progress.each(range(0, len(texts), _POSTS_AT_ONCE)):
        text = joined(texts[first : first + _POSTS_AT_ONCE])
        features, starts, ends = _known_occurrences(vocabulary, text)
        np.add.at(seen, features, np.int32(1))
        for place, habit in enumerate(HABITS):
            inside = np.zeros(len(text) + 1, np.int32)
            for match in habit.compiled.finditer(text):
                inside[match.start() + 1 : match.end() + 1] = 1
                matches[place] += 1
            before = inside.cumsum(dtype=np.int32)
            np.add.at(touching[place], features[before.take(ends) > before.take(starts)], np.int32(1))

    needed = np.maximum(_TOUCHING_SHARE * seen, _LEAST_OCCURRENCES)
    habit_of = np.full(size, -1, np.int8)
    for place in np.argsort(-matches, kind="stable").tolist():
        habit_of[touching[place] >= needed] = place
    return habit_of


def _known_occurrences(vocabulary: Vocabulary, text: str) -> NDArray[np.intp]:
    """Return 3 x occurrences: the feature, start and end of each."""
    known = []
    for found in occurrences(code_points(text)):
        places, is_known = places_in(vocabulary, found.keys)
        known.append(np.array([places, found.starts, found.ends])[:, is_known])
    return np.concatenate(known, axis=1)
