"""Running every search on a pair of accounts."""

from collections.abc import Collection, Iterator, Sequence

from linkaudit.model.account import Account, Role
from linkaudit.signals.clients import shared_clients
from linkaudit.signals.clues import Clue, as_signals
from linkaudit.signals.co_activity import co_activity
from linkaudit.signals.cross_reference import cross_references
from linkaudit.signals.details import full_name_in, identifying_words_in, shared_addresses, shared_rare_words
from linkaudit.signals.duplicates import duplicates
from linkaudit.signals.identifiers import find_identifiers
from linkaudit.signals.interests import shared_interests
from linkaudit.signals.results import TITLES, Kind, Signal
from linkaudit.signals.rhythm import daily_rhythm
from linkaudit.signals.tables import Reference, bundled_reference
from linkaudit.signals.terms import account_terms
from linkaudit.signals.whereabouts import home_town_in, shared_spots, shared_towns
from linkaudit.signals.words import written_words
from linkaudit.support.progress import Progress


def find_signals(
    a: Account,
    b: Account,
    roles: tuple[Role, Role] = (Role(), Role()),
    identifying_words: Sequence[str] = (),
    reference: Reference | None = None,
    kinds: Collection[str] = TITLES.keys(),
) -> tuple[Signal, ...]:
    """What was found, strongest first and the same in either order. `reference` is for held-out tables."""
    if b.ref.key < a.ref.key:
        a, b, roles = b, a, (roles[1], roles[0])
    reference = reference or bundled_reference()
    searches: dict[Kind, Iterator[Clue]] = {
        "cross_reference": cross_references(a, b, reference.rarity),
        "duplicate_content": duplicates(a, b, reference),
        "shared_interests": shared_interests(a, b, reference),
        "personal_detail": _personal_details(a, b, roles, identifying_words, reference),
        "daily_rhythm": daily_rhythm(a, b, reference),
        "co_activity": co_activity(a, b),
        "client": shared_clients(a, b, reference),
    }
    protected = [account.ref for account, role in zip((a, b), roles, strict=True) if role.protected]
    signals = [
        signal
        for kind, clues in searches.items()
        if kind in kinds
        for signal in as_signals(kind, list(clues), protected)
    ]
    signals += find_identifiers(a, b) if "identifier" in kinds else ()
    return tuple(sorted(signals, key=lambda signal: -signal.strength))


def study(account: Account, progress: Progress) -> None:
    """The slow part of a search, in steps that can be cancelled. The account remembers it."""
    for step, _ in progress.each((account_terms, written_words)):
        step(account)


def find_own_signals(account: Account, role: Role, identifying_words: Sequence[str]) -> tuple[Signal, ...]:
    """What gives an account away with no other to compare it with."""
    clues = list(identifying_words_in(account, None, identifying_words)) if role.secret else []
    return tuple(as_signals("personal_detail", clues, [account.ref] if role.protected else []))


def _personal_details(
    a: Account, b: Account, roles: tuple[Role, Role], identifying_words: Sequence[str], reference: Reference
) -> Iterator[Clue]:
    yield from shared_addresses(a, b, reference.rarity)
    yield from shared_spots(a, b)
    yield from shared_towns(a, b, reference.rarity)
    yield from shared_rare_words(a, b, reference)
    for account, other, role in ((a, b, roles[0]), (b, a, roles[1])):
        yield from full_name_in(account, other, reference.rarity)
        yield from home_town_in(account, other)
        if role.secret and identifying_words:
            yield from identifying_words_in(account, other, identifying_words)
