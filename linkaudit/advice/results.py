"""What a fix plan and a what-if hold. Accounts are named by their index in the report."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from linkaudit.advice.changes import Change
from linkaudit.model.evidence import PostRef, Verdict
from linkaudit.style.results import ModelResult
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message


class Reach(StrEnum):
    """What an action mends. None takes anything back from someone who already has the posts."""

    PAST = "past"
    FUTURE = "future"
    LOOK_UPS = "look_ups"

    @property
    def label(self) -> Message:
        words = {
            "past": N_("Mends what is public now"),
            "future": N_("Future posts only"),
            "look_ups": N_("Stops new look-ups only"),
        }
        return Message(f"reach_{self}", words[self])


@dataclass(frozen=True, repr=False)
class Step:
    """Something to do, before it is measured."""

    key: str  # unique in its plan; it says nothing of the user's
    source: str  # the evidence that it weakens: "style", "profile" or a signal's kind
    title: Message
    detail: Message
    reach: Reach
    change: Change
    posts: tuple[PostRef, ...] = ()  # to delete, or examples of what to stop


@dataclass(frozen=True)
class Effect:
    """What one action by itself does to its own kind of evidence."""

    before: float  # the style score, the profile's log-odds or a signal's strength
    after: float
    size: float  # on one scale for all evidence; it orders the plan
    sentence: Message


@dataclass(frozen=True, repr=False)
class Action(Step):
    effect: Effect = field(kw_only=True)

    def to_dict(self) -> dict[str, Any]:
        return {
            "key": self.key,
            "source": self.source,
            "account": self.change.account.name,
            "title": self.title.text(),
            "detail": self.detail.text(),
            "mends": self.reach.value,
            "posts_to_delete": len(self.change.deleted),
            "effect": {**vars(self.effect), "sentence": self.effect.sentence.text()},
        }


@dataclass(frozen=True, eq=False, repr=False)
class Outcome:
    """A pair's result, by the worse of the style model and the second scorer."""

    verdict: Verdict
    why: Message
    strength: float
    evidence: tuple[str, ...]  # the sources that point to a link, of those in public view
    style: ModelResult | None  # with the changed account as the anonymous one; None if not asked for
    second_score: float | None  # in deviations above look-alike strangers; None where it cannot run
    second_is_worse: bool

    def to_dict(self) -> dict[str, Any]:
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
    before: Outcome  # also that of someone who already has the posts, whatever is changed
    after: Outcome  # for someone who starts today
    notes: tuple[Message, ...]  # what `after` takes for granted

    def to_dict(self) -> dict[str, Any]:
        return {
            "already_has_posts": self.before.to_dict(),
            "starts_today": self.after.to_dict(),
            "notes": [note.text() for note in self.notes],
        }


@dataclass(frozen=True, eq=False, repr=False)
class Plan:
    other: int
    target: int  # the account to change
    actions: tuple[Action, ...]  # largest effect first
    all_done: WhatIf  # with every action taken
    retire: Message | None  # where the honest advice is to retire the account
    cautions: tuple[Message, ...]  # to read before any step
    tips: tuple[Message, ...]

    def to_dict(self) -> dict[str, Any]:
        return {
            "other": self.other,
            "target": self.target,
            "actions": [action.to_dict() for action in self.actions],
            "all_done": self.all_done.to_dict(),
            "retire": self.retire and self.retire.text(),
            "cautions": [caution.text() for caution in self.cautions],
            "tips": [tip.text() for tip in self.tips],
        }
