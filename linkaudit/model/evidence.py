"""What every check returns."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from linkaudit.support.messages import AccountRef, Message


class Verdict(StrEnum):
    """Worst first."""

    LINKED = "linked"
    AT_RISK = "at_risk"
    CANNOT_TELL = "cannot_tell"
    NO_LINK_FOUND = "no_link_found"


# The verdicts that point to a link.
FOUND = (Verdict.LINKED, Verdict.AT_RISK)

# The strengths from which evidence of any kind gives these verdicts.
AT_RISK, LINKED = 0.5, 0.9

Span = tuple[int, int]


@dataclass(frozen=True)
class PostRef:
    """One of the user's posts, with the stretches of its text that show a finding."""

    account: AccountRef
    table: Literal["posts", "reposts", "once_public"]
    row: int
    spans: tuple[Span, ...] = ()


@dataclass(frozen=True)
class Finding:
    """What one kind of evidence says about a pair, by itself and the same in both directions."""

    source: str  # "style", "profile", or a signal's kind
    verdict: Verdict
    strength: float  # from 0 to 1; from 0.5 is at risk and from 0.9 is linked, whatever the source
    why: Message  # one sentence
