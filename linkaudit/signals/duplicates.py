"""The same or nearly the same text, and the same image file, in two accounts."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.fuzz import ratio

from linkaudit.extract.text.app_posts import written_by_app
from linkaudit.extract.text.entities import HANDLE, HASHTAG, LINK, LINK_MARK
from linkaudit.extract.text.quotations import without_quotations
from linkaudit.model.account import Account, per_posts
from linkaudit.model.evidence import Evidence, PostRef
from linkaudit.signals import remedies
from linkaudit.signals.arrays import hash_order, runs
from linkaudit.signals.clues import MOST_EVIDENCE, Clue, scaled
from linkaudit.signals.record import MINUTE, public_record
from linkaudit.signals.tables import UNSEEN, Rarity, Reference, Scale, hash_keys
from linkaudit.signals.words import written_words
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message

# Only the first few uses of a phrase are matched, which keeps the search linear.
_MOST_REPEATS = 3
_SLOTS_A_PHRASE = 16  # at least, in the sieve; a power of two
_FEWEST_PHRASES, _FULL_PHRASES = 3, 7  # shared, and not stock phrases, for any weight and for all of it
_SHARED_PHRASES = 0.35  # of the longer post, to be worth comparing letter by letter
_SIMILAR = 80  # per cent
_FEWEST_LETTERS = 15
# Strangers who share one article get the same headline from its button.
_SAME_LINK = 0.5
_AT_ONCE, _AT_ONCE_WEIGHT = 10 * MINUTE, 1.5
_IMAGE_WEIGHT = 1.5
# One copied text may be a quotation or a chain letter; three are not chance.
_SCALE = Scale(at_risk=0.7, linked=2.9)


@dataclass(frozen=True, eq=False, repr=False)
class _Phrases:
    hashes: NDArray[np.uint64]  # ascending, without stock phrases
    positions: NDArray[np.intp]  # of the first word, in `written_words`
    rows: NDArray[np.intp]
    sizes: NDArray[np.intp]  # how many of them each row has
    sieve: NDArray[np.bool_]  # which `_slots` they fill


@dataclass(frozen=True, repr=False)
class _Copy:
    weight: float
    evidence: Evidence


def duplicates(a: Account, b: Account, reference: Reference) -> Iterator[Clue]:
    texts, images = list(_texts(a, b, reference.rarity)), list(_images(a, b))
    if not texts and not images:
        return
    if len(images) * _IMAGE_WEIGHT > sum(copy.weight for copy in texts):
        template = Nn_(
            "Both accounts posted one image file.", "Both accounts posted {count:,} of the same image files."
        )
        why = Message("same_images", template, count=len(images))
    else:
        template = Nn_(
            "One post has the same or nearly the same text in both accounts.",
            "{count:,} posts have the same or nearly the same text in both accounts.",
        )
        why = Message("same_texts", template, count=len(texts))
    copies = sorted(texts + images, key=lambda copy: -copy.weight)
    strength = scaled(sum(copy.weight for copy in copies), _SCALE)
    evidence = [copy.evidence for copy in copies[:MOST_EVIDENCE]]
    if rest := copies[MOST_EVIDENCE:]:
        template = Nn_("There is one more copy.", "There are {count:,} more copies.")
        posts = tuple(post for copy in rest for post in copy.evidence.posts)
        evidence.append(Evidence(Message("more_copies", template, count=len(rest)), remedies.COPIES, posts))
    yield Clue(strength, why, evidence, [a.ref, b.ref])


def _texts(a: Account, b: Account, rarity: Rarity) -> Iterator[_Copy]:
    ours, theirs = _phrases(a, rarity), _phrases(b, rarity)
    left, right = _matches(ours, theirs)
    pairs = ours.rows[left] * len(theirs.sizes) + theirs.rows[right]
    order = np.argsort(pairs, kind="stable")
    _, firsts, shared = np.unique(pairs[order], return_index=True, return_counts=True)
    rows = ours.rows[left[order[firsts]]], theirs.rows[right[order[firsts]]]
    longer = np.maximum(ours.sizes[rows[0]], theirs.sizes[rows[1]])
    likely = np.flatnonzero(shared >= np.maximum(_FEWEST_PHRASES, _SHARED_PHRASES * longer))
    counted: set[int] = set()
    for index in likely[np.argsort(-shared[likely], kind="stable")].tolist():
        first, second = int(rows[0][index]), int(rows[1][index])
        if weight := _weight(a, first, b, second):
            matched = order[firsts[index] : firsts[index] + shared[index]]
            # A text that an account repeats is listed each time, so that all can be deleted, and counts once.
            phrases = set(ours.hashes[left[matched]].tolist()) - counted
            counted |= phrases
            posts = _post(a, ours.positions[left[matched]]), _post(b, theirs.positions[right[matched]])
            message = Message("same_text", N_("The same or nearly the same text stands in both accounts."))
            yield _Copy(
                weight * min(1, len(phrases) / _FULL_PHRASES), Evidence(message, remedies.COPIES, posts)
            )


def _weight(a: Account, first: int, b: Account, second: int) -> float:
    """0 unless the two posts are alike in words that an owner, and not an app or a quoted author, wrote."""
    texts, links, times = [], [], []
    for record, row in ((public_record(a), first), (public_record(b), second)):
        masked = LINK.sub(LINK_MARK, record.texts[row])
        if written_by_app(masked, record.table["client"].iat[row]):
            return 0.0
        own = HASHTAG.sub("", HANDLE.sub("", without_quotations(masked)))
        texts.append("".join(filter(str.isalnum, own.casefold())))
        links.append(set(LINK.findall(record.texts[row])))
        times.append(record.seconds[row])
    if min(map(len, texts)) < _FEWEST_LETTERS or ratio(*texts) < _SIMILAR:
        return 0.0
    at_once = _AT_ONCE_WEIGHT if abs(times[0] - times[1]) <= _AT_ONCE else 1.0
    return at_once * (_SAME_LINK if all(links) else 1.0)


def _post(account: Account, positions: NDArray[np.intp]) -> PostRef:
    words = written_words(account)
    span = int(words.starts[positions.min()]), int(words.ends[positions.max() + 2])
    return public_record(account).ref(int(words.rows[positions[0]]), (span,))


def _matches(ours: _Phrases, theirs: _Phrases) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The positions of every two equal hashes. The sieve spares most of them the search."""
    likely = np.flatnonzero(theirs.sieve[_slots(ours.hashes, len(theirs.sieve))])
    first, second = ours.hashes[likely], theirs.hashes
    starts = np.searchsorted(second, first)
    found = np.flatnonzero(starts < len(second))
    found = found[second[starts[found]] == first[found]]
    counts = np.searchsorted(second, first[found], "right") - starts[found]
    return likely[found].repeat(counts), runs(starts[found], counts)


def _slots(hashes: NDArray[np.uint64], size: int) -> NDArray[np.int64]:
    """The first bits of each, for a table whose size is a power of two."""
    return (hashes >> np.uint64(65 - size.bit_length())).view(np.int64)


@per_posts
def _phrases(account: Account, rarity: Rarity) -> _Phrases:
    words = written_words(account)
    hashes, positions = words.phrases()
    order = hash_order(hashes)
    order = order[rarity.phrases.of(hash_keys(hashes[order])) == UNSEEN]
    hashes, positions = hashes[order], positions[order]
    rows = words.rows[positions]
    kept = np.ones(len(hashes), bool)
    kept[_MOST_REPEATS:] = hashes[_MOST_REPEATS:] != hashes[:-_MOST_REPEATS]
    sieve = np.zeros(_SLOTS_A_PHRASE << len(hashes).bit_length(), bool)
    sieve[_slots(hashes, len(sieve))] = True
    return _Phrases(hashes[kept], positions[kept], rows[kept], np.bincount(rows, minlength=1), sieve)


def _images(a: Account, b: Account) -> Iterator[_Copy]:
    message = Message("same_image", N_("Both accounts posted the same image file."))
    for image in sorted(_image_rows(a).keys() & _image_rows(b).keys()):
        posts = tuple(
            public_record(account).ref(row) for account in (a, b) for row in _image_rows(account)[image]
        )
        yield _Copy(_IMAGE_WEIGHT, Evidence(message, remedies.COPIES, posts))


@per_posts
def _image_rows(account: Account) -> dict[str, list[int]]:
    record = public_record(account)
    rows = defaultdict(list)
    for row, images in enumerate(record.table["media"].tolist()[: record.written]):
        for image in images:
            rows[image].append(row)
    return dict(rows)
