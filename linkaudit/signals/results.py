"""What links two accounts besides style and profile."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from linkaudit.model.evidence import PostRef
from linkaudit.support.i18n import N_
from linkaudit.support.messages import AccountRef, Message, Redaction

Kind = Literal[
    "cross_reference",
    "duplicate_content",
    "shared_interests",
    "personal_detail",
    "daily_rhythm",
    "co_activity",
    "client",
    "identifier",
]
Audience = Literal["anyone", "platform"]

TITLES: dict[Kind, Message] = {
    "cross_reference": Message("cross_reference", N_("One account points to the other")),
    "duplicate_content": Message("duplicate_content", N_("The same text or image")),
    "shared_interests": Message("shared_interests", N_("Shared contacts, hashtags and links")),
    "personal_detail": Message("personal_detail", N_("Personal details")),
    "daily_rhythm": Message("daily_rhythm", N_("Daily rhythm")),
    "co_activity": Message("co_activity", N_("Active at the same moments")),
    "client": Message("client", N_("Posting apps")),
    "identifier": Message("identifier", N_("E-mail, phone, IP address or device")),
}


@dataclass(frozen=True, repr=False)
class Evidence:
    """One thing that two accounts share. `message.code` names its sort, such as "shared_hashtag"."""

    message: Message
    posts: tuple[PostRef, ...] = ()  # every post that shows it, in either account
    value: str = ""  # the handle, hashtag, link, word or app; private, and masked if it is an identifier
    profiles: tuple[AccountRef, ...] = ()  # the accounts whose profile shows it

    def to_dict(self, redaction: Redaction | None = None) -> dict[str, Any]:
        return {"code": self.message.code, "text": self.message.text(redaction), "posts": len(self.posts)}


@dataclass(frozen=True, repr=False)
class Signal:
    """One kind of evidence about a pair, the same in both directions. Only what was found is a signal."""

    kind: Kind
    visible_to: Audience  # "platform" also for what stands in the posts of a protected account
    strength: float  # from 0 to 1; from 0.5 is at risk and from 0.9 is linked
    why: Message  # one sentence
    evidence: tuple[Evidence, ...]  # strongest first
    # What is left of a signal that only the platform sees in full, as through contact discovery.
    leak: Message | None = None

    @property
    def title(self) -> Message:
        return TITLES[self.kind]

    def to_dict(self, redaction: Redaction | None = None) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "visible_to": self.visible_to,
            "strength": round(self.strength, 4),
            "why": self.why.text(redaction),
            "evidence": [item.to_dict(redaction) for item in self.evidence],
        }


@dataclass(frozen=True, eq=False, repr=False)
class Rhythm:
    """When one account is active."""

    account: AccountRef
    hour_of_week: NDArray[np.int64]  # 7 x 24 counts of posts and reposts, in UTC, Monday first
    utc_offset: int | None  # the likely time zone in hours; None where the times do not show one


@dataclass(frozen=True, eq=False, repr=False)
class Timing:
    """The pictures of a pair's timing, from `signals.timing.timing_of(a, b)`, with or without a signal."""

    rhythms: tuple[Rhythm, Rhythm]
    edges: NDArray[np.datetime64]  # n + 1 days that bound the shared timeline's n equal steps; may be empty
    counts: NDArray[np.int64]  # 2 x n posts and reposts
    together: NDArray[np.int64]  # n moments at which both accounts posted within minutes
