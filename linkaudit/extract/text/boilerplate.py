"""Recognising posts that repeat a wording, as a template or a campaign does."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, filterfalse

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from linkaudit.extract.arrays import offsets_of
from linkaudit.extract.text.entities import LINK_MARK
from linkaudit.extract.text.hashing import MULTIPLIER, Hashes, code_points
from linkaudit.support.progress import SILENT, Progress

# Numbers, handles and hashtags. The plain set holds all their openings, and is found twice as fast as "\d".
_VARYING = re.compile(r"[^\0-\"$-/:-?A-\u065f](?:(?<=\d)[\d.,:]*|(?<=[@#])\w+)")
_NOT_WORDS = frozenset(("0", LINK_MARK))
# With a link, a shorter frame is enough: people repeat "thank you so much", but not around links.
_FRAME_WORDS_WITH_LINK = 4
_FRAME_WORDS = 6
_FRAME_POSTS = 4
_FRAME_SHARE = 0.015
_PAGE = 1000  # posts that are searched as one text
# By code point, up to one past the last kind of space.
_IS_GAP = np.array([True, *(chr(point).isspace() for point in range(1, 0x3002))])


def boilerplate(texts: Sequence[str], progress: Progress = SILENT) -> NDArray[np.bool_]:
    """Return which posts repeat an earlier one, or open or close with much repeated words. None has a NUL."""
    skeletons: list[str] = []
    outlines = np.zeros((2, len(texts)), np.uint64)
    for first, _ in progress.each(range(0, len(texts), _PAGE)):
        skeletons += _VARYING.sub("0", "\0".join(texts[first : first + _PAGE])).split("\0")
        outlines[:, first : first + _PAGE] = _outlines(skeletons[first:])
    too_many = max(_FRAME_POSTS, _FRAME_SHARE * len(texts))
    flags = pd.Index(skeletons, object).duplicated()
    # Cutting a post into words is slow, and few share even the outline of a frame with many others.
    suspects = flags.copy()
    for of_one_end in outlines:
        numbers = pd.factorize(of_one_end)[0]
        suspects |= np.bincount(numbers)[numbers] >= too_many
    frames = [
        _frames(skeletons[row]) for row in progress.part(1, 1).through(np.flatnonzero(suspects).tolist())
    ]
    overused = {frame for frame, uses in Counter(chain.from_iterable(frames)).items() if uses >= too_many}
    flags[suspects] = [
        bool(both) and (is_repeat or not overused.isdisjoint(both))
        for both, is_repeat in zip(frames, flags[suspects].tolist(), strict=True)
    ]
    return flags


def _frames(skeleton: str) -> tuple[str, ...]:
    """Return the first and last words of a post; none if it is so short that people do repeat it."""
    words = list(filterfalse(_NOT_WORDS.__contains__, skeleton.split()))
    size = _FRAME_WORDS_WITH_LINK if LINK_MARK in skeleton else _FRAME_WORDS
    if len(words) < size:
        return ()
    return "^" + " ".join(words[:size]), " ".join(words[-size:]) + "$"


def _outlines(skeletons: Sequence[str]) -> Hashes:
    """Return 2 x posts: a hash of the initials of the first words and of the last. Equal frames share it."""
    points = code_points("\0".join(["", *skeletons, ""]))
    is_gap = _IS_GAP.take(points, mode="clip")
    starts = np.flatnonzero(is_gap[:-1] & ~is_gap[1:]) + 1
    starts = starts[~(is_gap[starts + 1] & np.isin(points[starts], list(map(ord, _NOT_WORDS))))]
    initials, bounds = np.append(points[starts], np.uint64(0)), starts.searchsorted(offsets_of(skeletons))
    hashes = np.zeros((2, len(skeletons)), np.uint64)
    for step in range(_FRAME_WORDS_WITH_LINK):
        hashes = hashes * MULTIPLIER + initials.take([bounds[:-1] + step, bounds[1:] - 1 - step], mode="clip")
    return hashes
