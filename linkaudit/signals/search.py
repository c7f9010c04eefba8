"""What the search for one kind of signal is given, and what it gives back."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from linkaudit.model.account import Account, Role
from linkaudit.model.evidence import Cause, Evidence, Finding, verdict_at
from linkaudit.signals.common_terms import CommonTerms
from linkaudit.signals.rarity import Rarity
from linkaudit.support.messages import Message

MOST_EVIDENCE = 30  # pieces that one finding lists singly


@dataclass(frozen=True, eq=False, repr=False)
class SearchInput:
    """Two accounts, in an order that does not depend on the caller's, and what the user says of them."""

    accounts: tuple[Account, Account]
    roles: tuple[Role, Role]
    identifying_words: Sequence[str]
    common: CommonTerms
    rarity: Rarity

    @property
    def directions(self) -> tuple[tuple[Account, Account], tuple[Account, Account]]:
        """The two accounts in both orders."""
        a, b = self.accounts
        return (a, b), (b, a)


@dataclass(frozen=True)
class Search:
    """One way of looking for a signal. Several may add to one kind."""

    title: Message  # of the kind; its code is the signal's `kind`
    find: Callable[[SearchInput], Iterable[Finding]]
    # It tells a person from a colleague, so it runs only where earlier searches found signs of a circle.
    within_circle: bool = False


def finding(
    strength: float,
    cause: Cause,
    evidence: Sequence[Evidence],
    read: Iterable[Account] = (),
    *,
    why: Message | None = None,
    circle_wide: bool = False,
) -> Finding:
    """Return a finding, whose `source` the caller of the search fills in.

    `read` are the accounts whose posts or follows it needs. `why` is by default the first piece of evidence.
    """
    return Finding(
        "",
        verdict_at(strength),
        strength,
        why or evidence[0].message,
        cause,
        evidence=tuple(evidence),
        read=tuple(account.ref for account in read),
        circle_wide=circle_wide,
    )
