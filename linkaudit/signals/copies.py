"""The same or nearly the same text, and the same image file, in two accounts."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.fuzz import ratio

from linkaudit.extract.arrays import runs
from linkaudit.extract.lookup import keys_of
from linkaudit.extract.names import handles_of, list_names
from linkaudit.extract.phrases import searchable_posts
from linkaudit.extract.pictures import picture_fingerprints
from linkaudit.extract.record import MINUTE, public_record
from linkaudit.extract.text.hashing import Hashes
from linkaudit.extract.vocabulary import vocabulary_of
from linkaudit.model.account import Account, per_posts
from linkaudit.model.evidence import Cause, Evidence, Finding, PostRef
from linkaudit.signals import remedies, strengths, titles
from linkaudit.signals.borrowed_text import is_form_letter, is_from_a_page, read_post
from linkaudit.signals.rarity import PHRASE_WORDS, Rarity
from linkaudit.signals.search import MOST_EVIDENCE, Search, SearchInput, finding
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message

# Only the first few uses of a phrase are matched, which keeps the search linear.
_MOST_REPEATS = 3
_POSITION_BITS = np.uint64(26)  # of a sorted key; the rest is a phrase's hash
_POSITION_MASK = (np.uint64(1) << _POSITION_BITS) - np.uint64(1)
_FEWEST_PHRASES, _FULL_PHRASES = 3, 7  # shared, and not stock phrases, for any weight and for all of it
_SHARED_PHRASES = 0.35  # of the longer post, to be worth comparing letter by letter
_SIMILAR = 80  # per cent
_FEWEST_LETTERS = 15
_AT_ONCE = 10 * MINUTE
# Any post may meet any of the other's, so chance grows with the square of the size. Strangers with this many
# posts each share about half a copy's worth of idioms and captions, and twice that is allowed for.
_POSTS_A_CHANCE_COPY = 55_000
_ENOUGH_COPIES = 50  # from here on the verdict is settled, and posts are not compared letter by letter
_REPOST_CHECKS, _SEARCHED_LETTERS = 10, 60


@dataclass(frozen=True, eq=False, repr=False)
class _Phrases:
    hashes: Hashes  # ascending, cut to the bits that a sorted key has for them
    positions: NDArray[np.int32]  # of each one's first word, in the account's vocabulary


class _Copy(NamedTuple):
    weight: float  # 1 for a whole sentence of the owner's
    is_doubtful: bool  # short, or the words around a link, so that large accounts share some by chance
    evidence: Evidence


def _find(pair: SearchInput) -> Iterator[Finding]:
    a, b = pair.accounts
    texts, images = list(_texts(a, b, pair.rarity)), list(_images(a, b))
    if not texts and not images:
        return
    if len(images) * strengths.IMAGE_COPIES > sum(copy.weight for copy in texts):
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
    sure, doubtful = (
        sum(copy.weight for copy in copies if copy.is_doubtful == each) for each in (False, True)
    )
    by_chance = public_record(a).written * public_record(b).written / _POSTS_A_CHANCE_COPY**2
    score = sure + max(doubtful - by_chance, min(doubtful, strengths.COPIES.at_risk) / 2)
    evidence = [copy.evidence for copy in copies[:MOST_EVIDENCE]]
    if rest := copies[MOST_EVIDENCE:]:
        template = Nn_("There is one more copy.", "There are {count:,} more copies.")
        posts = tuple(post for copy in rest for post in copy.evidence.posts)
        evidence.append(Evidence(Message("more_copies", template, count=len(rest)), remedies.COPIES, posts))
    strength = strengths.COPIES.strength(score)
    yield finding(strength, Cause.COPIES, evidence, (a, b), why=why, circle_wide=not sure)


def _texts(a: Account, b: Account, rarity: Rarity) -> Iterator[_Copy]:
    message = Message("same_text", N_("The same or nearly the same text stands in both accounts."))
    counted: set[int] = set()
    found = 0
    for hashes, positions in _like_posts(a, b, rarity):
        posts = tuple(map(_post, (a, b), positions))
        weight = 1.0
        if found < _ENOUGH_COPIES:
            first, second = (
                int(vocabulary_of(each).words.rows[at[0]]) for each, at in zip((a, b), positions, strict=True)
            )
            weight = _weight(a, b, first, second, found < _REPOST_CHECKS)
        if weight:
            # A text that an account repeats is listed each time, so that all can be deleted, and counts once.
            phrases = set(hashes.tolist()) - counted
            counted |= phrases
            weight *= min(1, len(phrases) / _FULL_PHRASES)
            found += weight >= 1
            yield _Copy(weight, weight < strengths.COPIES.at_risk, Evidence(message, remedies.COPIES, posts))


def _like_posts(a: Account, b: Account, rarity: Rarity) -> Iterator[tuple[Hashes, list[NDArray[np.int32]]]]:
    """Yield, for each two posts that share many phrases, those that are not stock and their positions."""
    ours, theirs = _phrases(a), _phrases(b)
    starts = np.searchsorted(theirs.hashes, ours.hashes)
    shared = np.flatnonzero(starts < len(theirs.hashes))
    shared = shared[theirs.hashes[starts[shared]] == ours.hashes[shared]]
    counts = np.searchsorted(theirs.hashes, ours.hashes[shared], "right") - starts[shared]
    is_stock = rarity.phrases.get(keys_of(ours.hashes[shared] << _POSITION_BITS)) > 0
    left, is_own = shared.repeat(counts), ~is_stock.repeat(counts)
    sides = ours.positions[left], theirs.positions[runs(starts[shared], counts)]
    rows = [vocabulary_of(each).words.rows[side] for each, side in zip((a, b), sides, strict=True)]
    pairs = rows[0].astype(np.int64) << 32 | rows[1]
    order = np.argsort(pairs)
    _, firsts, sizes = np.unique(pairs[order], return_index=True, return_counts=True)
    longer = np.maximum(*(_sizes(each)[side[order[firsts]]] for each, side in zip((a, b), rows, strict=True)))
    own = np.add.reduceat(is_own[order], firsts, dtype=np.intp)
    likely = np.flatnonzero((own >= _FEWEST_PHRASES) & (sizes >= _SHARED_PHRASES * longer))
    for index in likely[np.argsort(-own[likely], kind="stable")].tolist():
        matched = order[firsts[index] : firsts[index] + sizes[index]]
        yield ours.hashes[left[matched[is_own[matched]]]], [side[matched] for side in sides]


def _weight(a: Account, b: Account, first: int, second: int, check_reposts: bool) -> float:
    """Return 0 unless two posts are alike in words that an owner wrote."""
    sides = (public_record(a), first), (public_record(b), second)
    posts = [read_post(record.texts[row], record.column("client")[row]) for record, row in sides]
    letters = [post.letters for post in posts]
    if any(post.is_borrowed for post in posts) or min(map(len, letters)) < _FEWEST_LETTERS:
        return 0.0
    if ratio(*letters) < _SIMILAR or (check_reposts and _is_reposted(posts[0].own, a, b)):
        return 0.0
    if is_form_letter([record.texts[row] for record, row in sides]):
        return 0.0
    times = [record.exact_seconds[row] for record, row in sides]
    at_once = strengths.AT_ONCE_COPIES if abs(times[0] - times[1]) <= _AT_ONCE else 1.0
    if is_from_a_page(posts):
        return (at_once > 1) * strengths.LINKED_TEXT_COPIES
    if not all(post.links for post in posts):
        return at_once
    # Whoever copies their own post keeps its link. Two readers of one page each have their own shortener.
    is_same_link = not set(posts[0].links).isdisjoint(posts[1].links)
    return at_once * (strengths.LINKED_TEXT_COPIES if is_same_link else strengths.RELINKED_TEXT_COPIES)


def _is_reposted(text: str, a: Account, b: Account) -> bool:
    """Return whether either account has also reposted these words from a third, as happens with a meme."""
    opening = text[:_SEARCHED_LETTERS].rpartition(" ")[0] or text
    own = {"", *(name for each in (a, b) for name in handles_of(each) | list_names(each))}
    for account in (a, b):
        record = public_record(account)
        uses = searchable_posts(account).find(opening) if record.written < record.first_like else ()
        if any(row >= record.written and record.column("source_user")[row] not in own for row, _, _ in uses):
            return True
    return False


def _post(account: Account, positions: NDArray[np.int32]) -> PostRef:
    words = vocabulary_of(account).words
    span = int(words.starts[positions.min()]), int(words.ends[positions.max() + PHRASE_WORDS - 1])
    return public_record(account).ref(int(words.rows[positions[0]]), (span,))


@per_posts
def _phrases(account: Account) -> _Phrases:
    """Sorting a hash and its position as one number is several times as fast as sorting by index."""
    words = vocabulary_of(account).words
    keys, positions = words.phrases(PHRASE_WORDS, np.arange(min(len(words.rows), 1 << int(_POSITION_BITS))))
    keys &= ~_POSITION_MASK
    keys |= positions.view(np.uint64)
    keys.sort()
    places = (keys & _POSITION_MASK).astype(np.int32)
    hashes = np.right_shift(keys, _POSITION_BITS, out=keys)
    kept = np.ones(len(keys), bool)
    kept[_MOST_REPEATS:] = hashes[_MOST_REPEATS:] != hashes[:-_MOST_REPEATS]
    return _Phrases(hashes[kept], places[kept])


@per_posts
def _sizes(account: Account) -> NDArray[np.intp]:
    """Return how many phrases of each post can be matched."""
    return np.bincount(vocabulary_of(account).words.rows[_phrases(account).positions], minlength=1)


def _images(a: Account, b: Account) -> Iterator[_Copy]:
    message = Message("same_image", N_("Both accounts posted the same image file."))
    for image in sorted(_image_rows(a).keys() & _image_rows(b).keys()):
        posts = tuple(public_record(each).ref(row) for each in (a, b) for row in _image_rows(each)[image])
        yield _Copy(strengths.IMAGE_COPIES, False, Evidence(message, remedies.COPIES, posts))
    for poster, shower in ((a, b), (b, a)):
        for image in sorted(set(picture_fingerprints(shower.profile).values())):
            if (rows := _image_rows(poster).get(image)) and image not in _image_rows(shower):
                template = N_("{poster} posted a picture from the profile of {other}.")
                message = Message("posted_avatar", template, poster=poster.ref, other=shower.ref)
                posts = tuple(map(public_record(poster).ref, rows))
                yield _Copy(strengths.IMAGE_COPIES, False, Evidence(message, remedies.COPIES, posts))


@per_posts
def _image_rows(account: Account) -> dict[str, list[int]]:
    record = public_record(account)
    rows = defaultdict(list)
    for row, images in enumerate(record.column("media")[: record.written].tolist()):
        for image in images:
            rows[image].append(row)
    return dict(rows)


COPIES = Search(titles.DUPLICATE_CONTENT, _find)
