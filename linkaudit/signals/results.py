"""What links two accounts besides style and profile."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from linkaudit.model.evidence import PUBLIC, Evidence, Finding
from linkaudit.support.messages import AccountRef, Message, Redaction


@dataclass(frozen=True, repr=False)
class Signal:
    """The findings of one kind about a pair, either those that were ever public or those that were not."""

    title: Message  # of its kind
    findings: tuple[Finding, ...]  # at least one, strongest first

    @property
    def visible_to(self) -> Literal["anyone", "platform"]:
        """Who sees all of it. What stands in the posts of a protected account is for "platform" too."""
        return "anyone" if self.findings[0].audience in PUBLIC else "platform"

    @property
    def strength(self) -> float:
        """That of its strongest finding, from 0 to 1."""
        return self.findings[0].strength

    @property
    def why(self) -> Message:
        """The sentence of its strongest finding."""
        return self.findings[0].why

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        """All of its findings' evidence, strongest first."""
        return tuple(item for finding in self.findings for item in finding.evidence)

    @property
    def leak(self) -> Message | None:
        """How some of the public can still learn of it, where only the platform sees it all."""
        return next(filter(None, (finding.leak for finding in self.findings)), None)

    @property
    def kind(self) -> str:
        """The name of its kind in the JSON, such as "cross_reference"."""
        return self.title.code

    def to_dict(self, redaction: Redaction | None = None) -> dict[str, Any]:
        """Return an item of `signals[]` in the JSON."""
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
    hour_of_week: NDArray[np.int64]  # 7 x 24 counts of posts, reposts and likes, in UTC, Monday first
    utc_offset: int | None  # the likely time zone in hours; None where the times do not show one


@dataclass(frozen=True, eq=False, repr=False)
class Timing:
    """The pictures of a pair's timing, from `signals.timing.timing_of(a, b)`, with or without a signal."""

    rhythms: tuple[Rhythm, Rhythm]
    edges: NDArray[np.datetime64]  # n + 1 days that bound the shared timeline's n equal steps; may be empty
    counts: NDArray[np.int64]  # 2 x n posts, reposts and likes
    together: NDArray[np.int64]  # n moments at which both accounts posted within minutes
