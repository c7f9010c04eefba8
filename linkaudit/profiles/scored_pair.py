"""One pair of profiles put through the Linker."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from linkaudit.profiles.linker import Details, NameMatch, compare_details, match_names
from linkaudit.profiles.model import ProfileModel
from linkaudit.profiles.names import Names
from linkaudit.profiles.results import AttributeKey
from linkaudit.profiles.traits import Traits


@dataclass(frozen=True)
class ScoredPair:
    """Two profiles, and the Linker's evidence from each attribute, in nats."""

    a: Traits  # the identified account
    b: Traits
    names: NameMatch | None
    name_alone: float  # the evidence if the anonymous account showed no handle
    handle_alone: float  # and if it showed no name
    details: Details
    by_detail: Mapping[AttributeKey, float]

    @property
    def by_names(self) -> float:
        """The evidence from names and handles together."""
        return self.names.evidence if self.names else 0.0

    @cached_property
    def evidence(self) -> float:
        """The sum of all attributes' evidence."""
        return self.by_names + sum(self.by_detail.values())

    @property
    def empty(self) -> bool:
        """Whether no attribute could be compared."""
        return self.names is None and not self.by_detail


@dataclass(frozen=True)
class Share:
    """One attribute's part in a pair's evidence."""

    contribution: float  # the attributes' contributions add up to the pair's evidence
    evidence_without: float  # if the anonymous account did not show the attribute


def compare(a: Traits, b: Traits, model: ProfileModel) -> ScoredPair:
    """Return the Linker's evidence for an identified profile and an anonymous one."""
    details = compare_details(a, b, model.tables)
    versions = b.names, [Names(b.name, None)], [Names(None, handle) for handle in b.handles]
    names, *alone = match_names(a.names, versions, model)
    name_alone, handle_alone = (match.evidence if match else 0.0 for match in alone)
    return ScoredPair(a, b, names, name_alone, handle_alone, details, details.evidence(model.linker))


def shares(pair: ScoredPair) -> Mapping[AttributeKey, Share]:
    """Return each attribute's part in the evidence.

    Name and handle often say the same, so each gets the mean of what it adds first and last.
    """
    name_alone, handle_alone = pair.name_alone, pair.handle_alone
    rest = pair.evidence - pair.by_names
    return {
        "real_name": Share((name_alone + pair.by_names - handle_alone) / 2, rest + handle_alone),
        "screen_name": Share((handle_alone + pair.by_names - name_alone) / 2, rest + name_alone),
        **{key: Share(evidence, pair.evidence - evidence) for key, evidence in pair.by_detail.items()},
    }
