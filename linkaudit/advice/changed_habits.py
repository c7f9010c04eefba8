"""Which habits an account has dropped, kept and taken up since its older export."""

from typing import NamedTuple

from linkaudit.advice.commoner import MOST_PEOPLE, baseline_for
from linkaudit.advice.quirks import Quirk, strongest_quirks
from linkaudit.advice.usage import usages
from linkaudit.extract.text.language import UNKNOWN, account_language
from linkaudit.extract.text.views import PLAIN
from linkaudit.model.account import Account, post_table
from linkaudit.style.account_samples import sample_of
from linkaudit.style.habits import Habit
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message
from linkaudit.support.percent import percent

_FEWEST_NEW_POSTS = 30
_MOST_HABITS = 6
_DROPPED = 1 / 3  # of its earlier rate
# A habit that was due in fewer of the new posts than this may be missing from them by chance.
_FEWEST_DUE = 5
_HABIT = N_("Habit: {habit}. It was in {before} of your posts, and is in {now} of the new ones.")
_WORDS = N_("“{habit}” was in {before} of your posts, and is in {now} of the new ones.")


class ChangedHabits(NamedTuple):
    """A sentence on each of the strongest habits, by what has become of it."""

    dropped: tuple[Message, ...]
    kept: tuple[Message, ...]
    new: tuple[Message, ...]
    old_posts_remain: bool  # some posts of the older export are still public


def changed_habits(older: Account, now: Account) -> ChangedHabits | None:
    """Return how the posts since the older export differ from its own; None if they are too few to tell."""
    language, last = account_language(older), older.posts["time"].max()
    if language == UNKNOWN or not older.posts["time"].notna().any():
        return None
    posts = now.posts[now.posts["time"] > last].reset_index(drop=True)
    newer = now.revised(posts=posts, once_public=post_table())
    baseline = baseline_for(language)
    before, after = usages(older, baseline), usages(newer, baseline)
    new_posts = len(sample_of(newer, language).records[PLAIN].rates.pieces)
    if new_posts < _FEWEST_NEW_POSTS:
        return None

    def rates(quirk: Quirk) -> tuple[float, float]:
        what = quirk.usage.what
        return before[what].rate if what in before else 0.0, after[what].rate if what in after else 0.0

    def sentences(quirks: list[Quirk]) -> tuple[Message, ...]:
        return tuple(_sentence(quirk, *rates(quirk)) for quirk in quirks[:_MOST_HABITS])

    dropped, kept = list[Quirk](), list[Quirk]()
    for quirk in (each for each in strongest_quirks(older, baseline) if each.kind != "topic"):
        old_rate, new_rate = rates(quirk)
        if new_rate > _DROPPED * old_rate:
            kept.append(quirk)
        elif old_rate * new_posts >= _FEWEST_DUE:
            dropped.append(quirk)
    habits_now = (each for each in strongest_quirks(newer, baseline) if each.kind != "topic")
    # What most people do is what the advice asks for, however much of it there now is.
    habits_now = (each for each in habits_now if each.usage.norm.share <= MOST_PEOPLE)
    new = [quirk for quirk in habits_now if rates(quirk)[0] <= _DROPPED * rates(quirk)[1]]
    return ChangedHabits(sentences(dropped), sentences(kept), sentences(new), len(posts) < len(now.posts))


def _sentence(quirk: Quirk, before: float, now: float) -> Message:
    template = _HABIT if isinstance(quirk.usage.what, Habit) else _WORDS
    return Message("changed_habit", template, habit=quirk.label, before=percent(before), now=percent(now))
