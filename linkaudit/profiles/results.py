"""What the profile check says about one ordered pair of accounts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal

from linkaudit.model.evidence import Finding
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message, Redaction

AttributeKey = Literal["real_name", "screen_name", "location", "photo", "friends", "bio", "website"]


class Basis(StrEnum):
    """Where a figure comes from."""

    MEASURED = "measured"
    DERIVED = "derived"
    ASSUMED = "assumed"

    @property
    def label(self) -> Message:
        """The word for it on screen."""
        words = {"measured": N_("measured"), "derived": N_("derived"), "assumed": N_("assumed")}
        return Message(f"basis_{self}", words[self])


class Agreement(StrEnum):
    """How two values compare. A value that is missing on either side is no mismatch."""

    ALIKE = "alike"
    UNLIKE = "unlike"
    UNAVAILABLE = "unavailable"

    @property
    def label(self) -> Message:
        """The word for it on screen."""
        words = {"alike": N_("Alike"), "unlike": N_("Unlike"), "unavailable": N_("Not compared")}
        return Message(f"agreement_{self}", words[self])


@dataclass(frozen=True)
class Figure:
    """One cell of the ACID table: a share from 0 to 1, or None where the user has no such value."""

    value: float | None
    basis: Basis
    sentence: Message

    def to_dict(self, redaction: Redaction | None = None) -> dict[str, Any]:
        """Return the cell as it stands in the JSON."""
        return {"value": self.value, "basis": self.basis.value, "sentence": self.sentence.text(redaction)}


@dataclass(frozen=True)
class Shown:
    """One account's value of an attribute. Both parts are private: hide `image` wherever names are hidden."""

    text: Message
    image: bytes | None = field(default=None, repr=False)  # for `images.open_image`


@dataclass(frozen=True)
class Attribute:
    """One row of the ACID table."""

    key: AttributeKey
    label: Message
    identified: Shown
    anonymous: Shown
    agreement: Agreement
    similarity: float | None  # from 0 to 1; None when unavailable
    comparison: Message  # what the two values share, in one sentence
    availability: Figure
    consistency: Figure
    non_impersonability: Figure
    discriminability: Figure  # of the identified account's own value, at the chosen network size
    recall: Figure  # Theorem 1
    precision_bound: Figure
    look_alikes: float | None  # strangers in the network expected to have the identified account's value
    # What it adds to the Linker's log-odds, and the Guard if the anonymous account did not show it.
    contribution: float
    guard_without: float
    advice: Message | None  # what to change; None unless the attribute helps to link the pair

    @property
    def figures(self) -> Mapping[str, Figure]:
        """The cells in the table's order."""
        return {name: getattr(self, name) for name in FIGURE_LABELS}

    def to_dict(self, redaction: Redaction | None = None) -> dict[str, Any]:
        """Return the row as it stands in the JSON."""
        return {
            "identified": self.identified.text.text(redaction),
            "anonymous": self.anonymous.text.text(redaction),
            "available": self.agreement is not Agreement.UNAVAILABLE,
            "agreement": self.agreement.value,
            "similarity": self.similarity,
            "comparison": self.comparison.text(redaction),
            **{name: figure.to_dict(redaction) for name, figure in self.figures.items()},
            "look_alikes": self.look_alikes,
            "contribution": self.contribution,
            "guard_without": self.guard_without,
            "advice": self.advice.text(redaction) if self.advice else None,
        }


FIGURE_LABELS: Mapping[str, Message] = {
    "availability": Message("availability", N_("Filled in (Availability)")),
    "consistency": Message("consistency", N_("Kept the same (Consistency)")),
    "non_impersonability": Message("non_impersonability", N_("Hard to fake (non-Impersonability)")),
    "discriminability": Message("discriminability", N_("Yours alone (Discriminability)")),
    "recall": Message("recall", N_("Owners found (recall)")),
    "precision_bound": Message("precision_bound", N_("Right at most (precision bound)")),
}


@dataclass(frozen=True)
class BestStranger:
    """The Linker's probability for the stranger who looks most like the identified account: an estimate."""

    low: float  # the 10th percentile
    median: float
    high: float  # the 90th
    beaten: float  # the chance that the anonymous account scores above every stranger (TopMatch)
    lead: float  # its log-odds less the median's, which tells the two apart when both are near 100%


@dataclass(frozen=True)
class GuardPoint:
    """The Guard's confidence at one size of network."""

    network_size: int
    guard: float
    extrapolated: bool  # larger than the search on which the estimate was checked


@dataclass(frozen=True)
class ProfileResult:
    """What a search of profiles, from the identified account for the anonymous one, would find."""

    match_probability: float  # the Linker's, for the anonymous account
    best_stranger: BestStranger
    guard: float  # the chance that a search of the network puts this account on top, and rightly
    network_size: int
    extrapolated: bool
    guard_curve: tuple[GuardPoint, ...]  # from a short list of 30 upwards, `network_size` included
    guard_sentence: Message  # the caption of the Guard picture
    attributes: Mapping[AttributeKey, Attribute]  # all seven, in the table's order
    findings: tuple[Finding, ...]  # strongest first; the same in both directions and at every network size
    assumptions: tuple[Message, ...]  # to show under the table

    @property
    def finding(self) -> Finding:
        """The strongest of its findings, which is its verdict."""
        return self.findings[0]

    def to_dict(self, redaction: Redaction | None = None) -> dict[str, Any]:
        """Return a link's `profile` in the JSON."""
        return {
            "match_probability": self.match_probability,
            "guard": self.guard,
            "best_stranger": dict(vars(self.best_stranger)),
            "network_size": self.network_size,
            "extrapolated": self.extrapolated,
            "guard_curve": [dict(vars(point)) for point in self.guard_curve],
            "guard_sentence": self.guard_sentence.text(redaction),
            "verdict": self.finding.verdict.value,
            "why": self.finding.why.text(redaction),
            "attributes": {key: row.to_dict(redaction) for key, row in self.attributes.items()},
            "assumptions": [sentence.text(redaction) for sentence in self.assumptions],
        }
