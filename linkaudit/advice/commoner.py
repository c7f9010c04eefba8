"""Choosing the rewrite of a habit or word. It never leads to something that the crowd does less."""

from dataclasses import dataclass, replace

from linkaudit.advice.habit_forms import HABIT_FORMS, WORDED_FORMS
from linkaudit.advice.rewrites import Rewrite
from linkaudit.advice.word_forms import is_dispensable, other_forms
from linkaudit.crowds.catalogue import Crowd
from linkaudit.crowds.style_index import load_style_index
from linkaudit.extract.text.hashing import code_points
from linkaudit.extract.text.ngrams import joined, occurrences
from linkaudit.style.counting import places_in
from linkaudit.style.explanation import word_norms, word_pattern
from linkaudit.style.habits import Habit
from linkaudit.style.word_kinds import is_style_word
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

MOST_PEOPLE = 0.5

_ORDINARY_WORD = 0.2  # of the crowd's accounts write it
# A pair that ends in one is a scrap of a sentence, which nobody could learn to avoid.
_DETERMINERS = frozenset({"the", "a", "an", "my", "your", "our", "el", "la", "los", "las", "un", "una", "mi"})


@dataclass(frozen=True)
class Norm:
    share: float  # of the crowd's accounts that do it
    rate: float  # of their posts

    def kept(self, own_rate: float) -> float:
        """What most people do is cut down to the crowd's rate, and not to nothing."""
        return self.rate / max(own_rate, self.rate) if self.share > MOST_PEOPLE else 0.0


def habit_norm(code: str, crowd: Crowd) -> Norm | None:
    norms = load_style_index(crowd).norms
    if code not in norms.habit_codes:
        return None
    place = norms.habit_codes.index(code)
    return Norm(float(norms.habit_shares[place]), float(norms.habit_rates[place]))


def norms_of_words(words: list[str], crowd: Crowd) -> list[Norm]:
    return list(map(Norm, *word_norms(load_style_index(crowd), words))) if words else []


def norms_of_phrases(phrases: list[str], crowd: Crowd) -> list[Norm]:
    """Each is two words of letters alone."""
    index = load_style_index(crowd)
    pairs = next(each for each in occurrences(code_points(joined(phrases))) if each.kind == ("words", 2))
    # Before and after each phrase comes a pair with the break between posts.
    places, known = places_in(index.vocabulary, pairs.keys[1::3])
    shares, rates = index.vocabulary.account_share[places] * known, index.norms.post_rate[places] * known
    return list(map(Norm, shares.tolist(), rates.tolist()))


def habit_rewrite(habit: Habit, own_rate: float, crowd: Crowd) -> Rewrite | None:
    form = (HABIT_FORMS | WORDED_FORMS.get(crowd.language, {})).get(habit.code)
    norm = habit_norm(habit.code, crowd)
    if form is None or norm is None:
        return None
    instead = habit_norm(form.towards, crowd) if form.towards else Norm(1 - norm.share, 1 - norm.rate)
    if instead is None or instead.rate <= norm.rate:
        return None
    advice = Message(habit.code, form.advice)
    return Rewrite(form.pattern or habit.pattern, form.form, advice, norm.kept(own_rate))


def word_rewrite(word: str, own_rate: float, crowd: Crowd) -> Rewrite | None:
    """None for a word of a topic, and for one that hardly anyone can write without, such as "the"."""
    forms = other_forms(word, crowd.language)
    norm, *others = (
        (norms_of_phrases if " " in each else norms_of_words)([each], crowd)[0] for each in (word, *forms)
    )
    best_rate, best = max(zip((each.rate for each in others), forms, strict=True), default=(0.0, ""))
    if best_rate > norm.rate:
        advice = Message("other_word", N_("Write “{form}” in place of “{word}”"), form=best, word=word)
        return Rewrite(word_pattern(word), lambda old: _cased_like(old, best), advice, norm.kept(own_rate))
    if is_dispensable(word):
        template = N_("Write “{word}” less often") if norm.share > MOST_PEOPLE else N_("Leave out “{word}”")
        return word_removal(word, Message("drop_word", template, word=word), norm.kept(own_rate))
    return (
        _rewording(word, "reword") if is_style_word(word, norm.share) and norm.share <= MOST_PEOPLE else None
    )


def phrase_rewrite(phrase: str, norm: Norm, crowd: Crowd) -> Rewrite | None:
    """None unless it is a turn of phrase: a pair of ordinary words that most people do not write."""
    words = phrase.split()
    shares = (each.share for each in norms_of_words(words, crowd))
    if norm.share > MOST_PEOPLE or min(shares) < _ORDINARY_WORD or words[1] in _DETERMINERS:
        return None
    return _rewording(phrase, "drop_phrase")


def word_removal(word: str, advice: Message, kept: float = 0.0) -> Rewrite:
    # An emoji goes together with its skin tone and whatever is joined to it.
    pattern = word_pattern(word) if word[0].isalnum() else rf"(?<!\u200d)(?={word_pattern(word)})\X"
    return Rewrite(pattern, lambda _: "", advice, kept)


def _rewording(words: str, code: str) -> Rewrite:
    advice = Message(code, N_("Reword to avoid “{words}”"), words=words)
    return replace(word_removal(words, advice), keeps_sense=False)


def _cased_like(old: str, new: str) -> str:
    return new[0].upper() + new[1:] if old[0].isupper() else new
