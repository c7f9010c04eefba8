"""Choosing the rewrite of a habit or word. It never leads to something that people do less."""

from dataclasses import replace
from typing import NamedTuple

from linkaudit.advice.habit_forms import HABIT_FORMS, WORDED_FORMS
from linkaudit.advice.rewrites import Rewrite
from linkaudit.advice.word_forms import other_forms
from linkaudit.crowds.catalogue import Crowd, crowd_for
from linkaudit.style.explanation import word_pattern
from linkaudit.style.habits import Habit
from linkaudit.style.norms import Norm, Norms, norms_for
from linkaudit.style.word_kinds import is_dispensable, is_style_word
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

MOST_PEOPLE = 0.5

_ORDINARY_WORD = 0.2  # of accounts write it
_OVERUSED = 3.0  # times its usual rate, from which even an everyday word is worth cutting down
# Nobody could learn to avoid one of these, or a pair of words that ends in one.
_DETERMINERS = frozenset({"the", "a", "an", "my", "your", "our", "el", "la", "los", "las", "un", "una", "mi"})


class Baseline(NamedTuple):
    """What is usual in one language: a crowd's counts, or estimates where it has no crowd."""

    language: str
    norms: Norms


def baseline_for(language: str, chosen: Crowd | None = None) -> Baseline:
    """Return the baseline of a language, from the user's chosen crowd if that is in the same language."""
    crowd = chosen if chosen and chosen.language == language else crowd_for(language)
    return Baseline(language, norms_for(language, crowd))


def habit_rewrite(habit: Habit, own_rate: float, baseline: Baseline) -> Rewrite | None:
    """Return the change to a habit's more common form, or None if it has none."""
    form = (HABIT_FORMS | WORDED_FORMS.get(baseline.language, {})).get(habit.code)
    norm = baseline.norms.of_habit(habit.code)
    if form is None or norm is None:
        return None
    instead = baseline.norms.of_habit(form.towards) if form.towards else Norm(1 - norm.share, 1 - norm.rate)
    if instead is None or instead.rate <= norm.rate:
        return None
    advice = Message(habit.code, form.advice)
    return Rewrite(form.pattern or habit.pattern, form.form, advice, _kept(norm, own_rate))


def word_rewrite(word: str, own_rate: float, baseline: Baseline) -> Rewrite | None:
    """Return how to swap, drop or cut down a word; None for a topic's word, and for one in usual use."""
    forms, norms = other_forms(word, baseline.language), baseline.norms
    norm, *others = (
        (norms.of_phrases if " " in each else norms.of_words)([each])[0] for each in (word, *forms)
    )
    best_rate, best = max(zip((each.rate for each in others), forms, strict=True), default=(0.0, ""))
    kept = _kept(norm, own_rate)
    if best_rate > norm.rate:
        advice = Message("other_word", N_("Write “{form}” in place of “{word}”"), form=best, word=word)
        return Rewrite(word_pattern(word), lambda old: _cased_like(old, best), advice, kept)
    template = N_("Write “{word}” less often") if norm.share > MOST_PEOPLE else N_("Leave out “{word}”")
    removal = word_removal(word, Message("drop_word", template, word=word), kept)
    if is_dispensable(word, baseline.language):
        return removal
    # A single letter is as often a key, a unit or a part of a smiley as it is a word.
    is_letter = len(word) == 1 and word.isascii() and norm.share <= MOST_PEOPLE
    if is_letter or word in _DETERMINERS or not is_style_word(word, baseline.language, norm.share):
        return None
    if norm.share <= MOST_PEOPLE:
        return _rewording(word, "reword")
    return replace(removal, keeps_sense=False) if own_rate >= _OVERUSED * norm.rate else None


def phrase_rewrite(phrase: str, norm: Norm, baseline: Baseline) -> Rewrite | None:
    """Return a rewording if this is a turn of phrase: two ordinary words that most people do not pair."""
    words = phrase.split()
    shares = (each.share for each in baseline.norms.of_words(words))
    if norm.share > MOST_PEOPLE or min(shares) < _ORDINARY_WORD or words[1] in _DETERMINERS:
        return None
    return _rewording(phrase, "drop_phrase")


def word_removal(word: str, advice: Message, kept: float = 0.0) -> Rewrite:
    """Return a rewrite that takes out a word, or an emoji with its skin tone and whatever is joined to it."""
    pattern = word_pattern(word) if word[0].isalnum() else rf"(?<!\u200d)(?={word_pattern(word)})\X"
    return Rewrite(pattern, lambda _: "", advice, kept)


def _kept(norm: Norm, own_rate: float) -> float:
    """Return the share of a habit's posts that keep it: what most people do is cut only to the usual rate."""
    return norm.rate / max(own_rate, norm.rate) if norm.share > MOST_PEOPLE else 0.0


def _rewording(words: str, code: str) -> Rewrite:
    advice = Message(code, N_("Reword to avoid “{words}”"), words=words)
    return replace(word_removal(words, advice), keeps_sense=False)


def _cased_like(old: str, new: str) -> str:
    return new[0].upper() + new[1:] if old[0].isupper() else new
