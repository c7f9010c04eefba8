"""A handle written without its "@", as people do to keep it from becoming a link."""

from collections.abc import Iterable, Sequence

from linkaudit.model.account import Account, per_account
from linkaudit.signals.rare_words import find_rare_words
from linkaudit.signals.record import Use
from linkaudit.signals.tables import Rarity
from linkaudit.signals.terms import handles_of
from linkaudit.signals.words import find_words

_SHORTEST = 6


@per_account
def telling_handles(account: Account, rarity: Rarity) -> tuple[str, ...]:
    """Those that nobody writes by chance: no number, and no word that the tables hold."""

    def is_telling(handle: str) -> bool:
        if handle.isalpha():
            return 1 in find_rare_words(find_words([handle]), rarity).weights
        return not handle.isdecimal()

    return tuple(sorted(each for each in handles_of(account) if len(each) >= _SHORTEST and is_telling(each)))


def to_the_letter(handle: str, uses: Iterable[Use], texts: Sequence[str]) -> list[Use]:
    """A search for the phrase "good_morning" also finds "good morning", which is no handle."""
    return [(row, start, end) for row, start, end in uses if texts[row][start:end].lower() == handle]
