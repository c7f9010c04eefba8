"""What a checklist and a what-if hold. Accounts are named by their index in the report."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from linkaudit.advice.changes import Change
from linkaudit.model.evidence import PostRef, Verdict
from linkaudit.style.results import ModelResult
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message


class Decision(StrEnum):
    """What to do with an account, gravest first."""

    RETIRE = "retire"
    CHANGE = "change"
    UNSURE = "unsure"  # no step is urgent, but a link could not be ruled out
    CARRY_ON = "carry_on"

    @property
    def label(self) -> Message:
        """Return the decision in two or three words."""
        words = {
            "retire": N_("Retire it"),
            "change": N_("Change these things"),
            "unsure": N_("No all-clear"),
            "carry_on": N_("Carry on"),
        }
        return Message(f"decision_{self}", words[self])

    @property
    def tone(self) -> Verdict:
        """Return the verdict whose colour and icon this decision takes."""
        return list(Verdict)[list(Decision).index(self)]


class Urgency(StrEnum):
    """When to take a step, soonest first."""

    TODAY = "today"
    THIS_MONTH = "this_month"
    FROM_NOW_ON = "from_now_on"

    @property
    def label(self) -> Message:
        """Return the heading for the steps of this urgency."""
        words = {"today": N_("Today"), "this_month": N_("This month"), "from_now_on": N_("From now on")}
        return Message(f"urgency_{self}", words[self])


class Reach(StrEnum):
    """What a step mends. No step takes anything back from someone who already has the posts."""

    PAST = "past"  # what is public now
    FUTURE = "future"
    LOOK_UPS = "look_ups"  # searches by e-mail address or phone number


@dataclass(frozen=True)
class Effect:
    """What one step does to the verdict of someone who starts looking today."""

    sentence: Message
    before: float = 0.0  # the pair's strength, from 0 to 1
    after: float = 0.0  # the same, with this step alone
    size: float = 0.0  # -ln(1 - strength), summed over the evidence that it removes; it orders the steps

    def to_dict(self) -> dict[str, Any]:
        """Return the effect as plain values for JSON."""
        return {**vars(self), "sentence": self.sentence.text()}


NO_EFFECT = Effect(Message("no_effect", N_("This does not change a verdict.")))
COSMETIC = Effect(
    Message("cosmetic", N_("Fools a casual reader, but not an attacker who expects a disguise."))
)


def own_effect(urgency: Urgency) -> Effect:
    """Return the effect of a step against what the account gives away by itself."""
    if urgency is Urgency.TODAY:
        return Effect(
            Message("needs_no_pair", N_("Removes something that can lead to you without any other account."))
        )
    return Effect(Message("narrows_search", N_("Removes something that narrows the search for you.")))


@dataclass(frozen=True, repr=False)
class Step:
    """One item of a checklist."""

    key: str  # unique in its checklist, and the same in the next audit; it says nothing about the user
    source: str  # the `Finding.source` of the evidence that it weakens
    urgency: Urgency
    title: Message
    detail: Message
    reach: Reach
    change: Change
    others: tuple[int, ...] = ()  # the accounts that it keeps this one apart from, most important first
    items: tuple[Message, ...] = ()  # exactly which follows, hours or words
    posts: tuple[PostRef, ...] = ()  # to delete, or examples of what to stop
    names_user: bool = False  # its posts give the user's name, address or other account outright
    effect: Effect = NO_EFFECT

    @property
    def can_try(self) -> bool:
        """Whether a what-if can show this step: it concerns a pair, and changes what the public sees."""
        return bool(self.others) and self.change != Change(self.change.account)

    @property
    def is_cosmetic(self) -> bool:
        """Whether it changes only capitals, punctuation, emoji and spacing."""
        return self.effect is COSMETIC

    def to_dict(self) -> dict[str, Any]:
        """Return the step as plain values for JSON."""
        return {
            "key": self.key,
            "source": self.source,
            "account": self.change.account.name,
            "when": self.urgency.value,
            "title": self.title.text(),
            "detail": self.detail.text(),
            "items": [item.text() for item in self.items],
            "mends": self.reach.value,
            "posts_to_delete": len(self.change.deleted),
            "effect": self.effect.to_dict(),
        }


@dataclass(frozen=True, eq=False, repr=False)
class Outcome:
    """A pair's verdict for one attacker, before or after some steps."""

    verdict: Verdict
    why: Message
    strength: float
    evidence: tuple[str, ...]  # the sources that point to a link, of those that the attacker sees
    style: ModelResult | None = None  # with the changed account as the anonymous one, where it was asked for
    second_score: float | None = None  # the style score of an attacker who expects a disguise
    second_is_worse: bool = False  # that attacker does better than one who takes the writing as it is

    def to_dict(self) -> dict[str, Any]:
        """Return the outcome as plain values for JSON."""
        ranked = self.style if self.style and self.style.rank else None
        return {
            "verdict": self.verdict.value,
            "why": self.why.text(),
            "strength": round(self.strength, 4),
            "evidence": list(self.evidence),
            "rank": ranked and ranked.rank,
            "style_score": ranked and ranked.score,
            "second_score": self.second_score,
            "second_is_worse": self.second_is_worse,
        }


@dataclass(frozen=True, eq=False, repr=False)
class WhatIf:
    """What some steps would do to one pair."""

    before: Outcome  # also that of someone who already has the posts, whatever is changed
    after: Outcome  # for someone who starts today
    sentence: Message  # the change from one to the other
    notes: tuple[Message, ...]  # what `after` takes for granted, and why it is worse if it is

    def to_dict(self) -> dict[str, Any]:
        """Return both outcomes as plain values for JSON."""
        return {
            "already_has_posts": self.before.to_dict(),
            "starts_today": self.after.to_dict(),
            "sentence": self.sentence.text(),
            "notes": [note.text() for note in self.notes],
        }
