"""What each search returns, and how its clues become signals for the two attackers."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from linkaudit.model.evidence import AT_RISK, LINKED
from linkaudit.signals.results import Audience, Evidence, Kind, Signal
from linkaudit.signals.tables import Scale
from linkaudit.support.i18n import N_
from linkaudit.support.messages import AccountRef, Message

LEAD = 0.45  # the most for something that strangers often share: shown, but never a verdict
SUSPECT = 0.85  # the most for something that puts an account on a short list and cannot prove more
MOST_EVIDENCE = 30  # items listed for one clue; its strength counts them all

SEEN_BY_FOLLOWERS = Message(
    "seen_by_followers",
    N_("Approved followers of the protected account, and anyone who copied it earlier, can see a link."),
)


@dataclass(frozen=True, repr=False)
class Clue:
    strength: float
    why: Message
    evidence: Sequence[Evidence]
    read: Collection[AccountRef]  # the accounts whose posts an attacker has to read to find it


def scaled(score: float, scale: Scale) -> float:
    """A score as a strength, which passes the two verdicts' bounds at the scale's two scores."""
    if score > scale.linked:
        return 1 - (1 - LINKED) * scale.linked / score
    return float(np.interp(score, (0, scale.at_risk, scale.linked), (0, AT_RISK, LINKED)))


def as_signals(kind: Kind, clues: Sequence[Clue], protected: Collection[AccountRef]) -> Iterator[Signal]:
    """One signal for what anyone can see, and one for what stands in a protected account's posts."""
    audiences: dict[Audience, list[Clue]] = {"anyone": [], "platform": []}
    for clue in sorted(clues, key=lambda clue: -clue.strength):
        audiences["platform" if any(account in protected for account in clue.read) else "anyone"].append(clue)
    for audience, seen in audiences.items():
        if seen:
            evidence = tuple(item for clue in seen for item in clue.evidence)
            leak = SEEN_BY_FOLLOWERS if audience == "platform" and seen[0].strength >= AT_RISK else None
            yield Signal(kind, audience, seen[0].strength, seen[0].why, evidence, leak)
