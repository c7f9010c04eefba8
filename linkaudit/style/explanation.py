"""The habits and words that two accounts share, in terms that a person recognises."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from math import log, sqrt

import numpy as np
import regex
from numpy.typing import NDArray

from linkaudit.extract.text.flattening import SYLLABIC, UNSPACED_ALPHABETS
from linkaudit.style.habits import HABIT_OF_CODE, HABITS
from linkaudit.style.norms import CrowdNorms, Norm, Norms, comparable_words
from linkaudit.style.rates import Rates
from linkaudit.style.results import Feature
from linkaudit.style.scoring import contributions
from linkaudit.style.word_kinds import could_be_subject, is_style_word
from linkaudit.style.writing import Search
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_MOST = {"habit": 25, "topic": 15}
_WORDS_TRIED = 300
_HABITS_TRIED = 20
_UNSPACED = f"[{SYLLABIC}{UNSPACED_ALPHABETS}]"
# With no crowd, the norms are rough, so a feature must be this many times as common as usual.
_TIMES_USUAL = {"habit": 1.5, "word": 3.0}
_LEAST_ODDS_RATIO = 1.3
_LEAST_RATE = 1e-4
_LEAST_CLOSING_RATE = 0.05
_FEWEST_PIECES = 2
_SHORT_RECORD = 30


def explain(search: Search) -> tuple[Feature, ...]:
    """Return what both accounts do more than the crowd, each with all that its n-grams add to the score."""
    identified, anonymous = search.identified.record.rates, search.anonymous
    parts = contributions(anonymous.index, anonymous.anonymous, search.identified.identified)
    usual, norms, rates = anonymous.index.norms, CrowdNorms(anonymous.index), anonymous.record.rates
    rows = usual.habit_features
    by_habit = np.bincount(usual.habit_of[rows], parts[rows], len(usual.habit_codes))
    by_word = parts.take(anonymous.word_shares.features) @ anonymous.word_shares.table
    habits = {usual.habit_codes[place]: float(by_habit[place]) for place in _largest(by_habit, _HABITS_TRIED)}
    words = {rates.tokens[2][place]: float(by_word[place]) for place in _largest(by_word, _WORDS_TRIED)}
    return _strongest([*_habits(identified, rates, habits, norms), *_words(identified, rates, words, norms)])


def shared_features(identified: Rates, anonymous: Rates, norms: Norms) -> tuple[Feature, ...]:
    """Return what both accounts do far more than is usual, where no crowd gives a score to share out.

    A feature's contribution is sqrt(r) * ln(r / usual rate), where r is the lower of the two accounts' rates.
    """

    def weight(rate: float, norm: Norm | None, kind: str) -> float:
        usual = max(norm.rate, _LEAST_RATE) if norm else 1
        return sqrt(rate) * log(rate / usual) if rate >= _TIMES_USUAL[kind] * usual else 0

    def repeated(rates: Rates) -> dict[str, float]:
        least = (_FEWEST_PIECES - 0.5) / len(rates.pieces) if len(rates.pieces) > _SHORT_RECORD else 0
        return {word: rate for word, rate in rates.of_words.items() if rate > least}

    habits = {
        each.code: weight(
            min(identified.of_habit(each), anonymous.of_habit(each)), norms.of_habit(each.code), "habit"
        )
        for each in HABITS
    }
    known, unknown = repeated(identified), repeated(anonymous)
    shared = comparable_words((word for word in unknown if word in known), anonymous.language, norms)
    words = {
        word: weight(min(known[word], unknown[word]), norm, "word")
        for word, norm in zip(shared, norms.of_words(shared), strict=True)
    }
    words = dict(sorted(words.items(), key=lambda item: -item[1])[:_WORDS_TRIED])
    found = [*_habits(identified, anonymous, habits, norms), *_words(identified, anonymous, words, norms)]
    if not norms.knows_words:
        found += _closing_words(identified, anonymous, shared)
    return _strongest(each for each in found if each.contribution > 0)


def _strongest(features: Iterable[Feature]) -> tuple[Feature, ...]:
    places = {kind: count() for kind in _MOST}
    ordered = sorted(features, key=lambda each: -each.contribution)
    return tuple(each for each in ordered if next(places[each.kind]) < _MOST[each.kind])


def _largest(parts: NDArray[np.number], most: int) -> list[int]:
    positive = np.flatnonzero(parts > 0)
    return positive[np.argsort(-parts[positive], kind="stable")[:most]].tolist()


def _stands_out(one: float, other: float, norm: Norm) -> bool:
    """Return whether both rates are clearly above the usual one, by their odds: 76% beside 73% is not."""
    rate = min(one, other)
    return rate * (1 - norm.rate) > _LEAST_ODDS_RATIO * norm.rate * (1 - rate)


def _habits(
    identified: Rates, anonymous: Rates, parts: Mapping[str, float], norms: Norms
) -> Iterator[Feature]:
    for code, part in parts.items():
        habit, norm = HABIT_OF_CODE.get(code), norms.of_habit(code)
        if habit and norm and _stands_out(identified.of_habit(habit), anonymous.of_habit(habit), norm):
            yield Feature(
                text=habit.description,
                label=habit.label,
                kind="habit",
                contribution=part,
                pattern=habit.pattern,
                identified_rate=identified.of_habit(habit),
                anonymous_rate=anonymous.of_habit(habit),
                crowd_rate=norm.rate,
                crowd_share=norm.share if norms.is_measured else None,
                survives_disguise=habit.survives_disguise,
            )


def _words(
    identified: Rates, anonymous: Rates, parts: Mapping[str, float], norms: Norms
) -> Iterator[Feature]:
    """Yield the shared words among `parts`, which come largest first."""
    known, unknown, room = identified.of_words, anonymous.of_words, dict(_MOST)
    language = anonymous.language
    shared = comparable_words((word for word in parts if word in known and word in unknown), language, norms)
    for word, norm in zip(shared, norms.of_words(shared), strict=True):
        is_habit = is_style_word(word, language, norm.share)
        if not (room["habit" if is_habit else "topic"] and _stands_out(known[word], unknown[word], norm)):
            continue
        if not (is_habit or could_be_subject(word, language)):
            continue
        room["habit" if is_habit else "topic"] -= 1
        template = N_("writes “{word}”") if is_habit else "{word}"
        yield Feature(
            text=template.format(word=word),
            label=Message("writes_word" if is_habit else "topic_word", template, word=word),
            kind="habit" if is_habit else "topic",
            contribution=parts[word],
            pattern=word_pattern(word),
            identified_rate=known[word],
            anonymous_rate=unknown[word],
            crowd_rate=norm.rate,
            crowd_share=norm.share if norms.is_measured else None,
            words=(word,),
            survives_disguise=word[0].isalnum(),
        )


def _closing_words(identified: Rates, anonymous: Rates, named: Sequence[str]) -> Iterator[Feature]:
    """Yield the words that often end the posts of both, which takes no list of the language to see."""
    template = N_("ends posts with “{word}”")
    for word, own in anonymous.of_closing_words.items():
        known = identified.of_closing_words.get(word, 0.0)
        fewest_posts = min(own * len(anonymous.pieces), known * len(identified.pieces))
        if (
            min(own, known) >= _LEAST_CLOSING_RATE
            and round(fewest_posts) >= _FEWEST_PIECES
            and word not in named
        ):
            yield Feature(
                text=template.format(word=word),
                label=Message("closing_word", template, word=word),
                kind="habit",
                contribution=sqrt(min(own, known)),
                pattern=word_pattern(word) + r"(?=\W*\Z)",
                identified_rate=known,
                anonymous_rate=own,
                crowd_rate=0.0,
                crowd_share=None,
                words=(word,),
                survives_disguise=True,
            )


def word_pattern(word: str) -> str:
    """Return a pattern for a word in any case and with either apostrophe, but not in a handle or hashtag."""
    body = regex.escape(word, special_only=True).replace("'", "['’]")
    if not word[0].isalnum() or regex.match(_UNSPACED, word):
        return body
    # A character of an unspaced script may touch the word.
    return rf"(?i)(?<![@#]|(?!{_UNSPACED})\w){body}(?!['’]?(?!{_UNSPACED})\w)"
