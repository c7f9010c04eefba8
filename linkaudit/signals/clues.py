"""What each search returns, and how its clues become signals for the two attackers."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from linkaudit.model.evidence import (
    AT_RISK,
    LINKED,
    PUBLIC,
    Cause,
    Evidence,
    Finding,
    verdict_at,
    with_audience,
)
from linkaudit.signals.results import Kind, Signal
from linkaudit.signals.tables import Scale
from linkaudit.support.messages import AccountRef, Message

LEAD = 0.45  # the most for something that strangers often share: shown, but never a verdict
SUSPECT = 0.85  # the most for something that puts an account on a short list and cannot prove more
MOST_EVIDENCE = 30  # items listed for one clue; its strength counts them all

_CAUSES = {
    "shared_interests": Cause.TOPIC,
    "personal_detail": Cause.TOPIC,
    "duplicate_content": Cause.COPIES,
    "cross_reference": Cause.TIES,
    "daily_rhythm": Cause.TIMING,
    "co_activity": Cause.TIMING,
    "client": Cause.APPS,
}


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
    findings = [
        with_audience(
            Finding(
                kind,
                verdict_at(clue.strength),
                clue.strength,
                clue.why,
                _CAUSES[kind],
                evidence=tuple(clue.evidence),
                read=tuple(clue.read),
            ),
            protected,
        )
        for clue in sorted(clues, key=lambda clue: -clue.strength)
    ]
    for is_public in (True, False):
        if seen := tuple(each for each in findings if (each.audience in PUBLIC) == is_public):
            yield Signal(kind, seen)
