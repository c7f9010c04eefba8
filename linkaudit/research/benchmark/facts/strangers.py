"""How often shared facts link two accounts: of different people, and of one person in two wordings."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

import pandas as pd

from linkaudit.facts.shared import shared_facts
from linkaudit.model.account import Account, post_table
from linkaudit.model.evidence import Verdict

# One fictional life, told twice in English and once in Spanish.
TELLINGS = (
    ("I'm a nurse, so weekends mean nothing.", "We moved to Leeds years ago.", "My greyhound Pickle snores."),
    (
        "ten years as a nurse today",
        "living in leeds is great, i love it",
        "Pickle, our greyhound, hates rain",
    ),
    ("Soy enfermera y hoy doblo turno.", "Vivo en Leeds.", "Mi galgo se llama Pickle."),
)


def verdicts_of(pairs: Iterable[tuple[Account, Account]]) -> Counter[Verdict]:
    """Return how many pairs get each verdict from their facts alone; "cannot tell" is none or a lead."""
    found = (shared_facts(*pair) for pair in pairs)
    return Counter(findings[0].verdict if findings else Verdict.CANNOT_TELL for findings in found)


def stranger_pairs(owned: Sequence[tuple[str, Account]]) -> Iterable[tuple[Account, Account]]:
    """Return every pair of accounts with different owners."""
    return ((one, other) for (a, one), (b, other) in combinations(owned, 2) if a != b)


def with_telling(account: Account, telling: int) -> Account:
    """Return the account with three posts added that tell the fictional life."""
    added = post_table(text=TELLINGS[telling])
    return account.revised(posts=pd.concat((account.posts, added), ignore_index=True))
