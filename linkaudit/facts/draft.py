"""The facts that one text gives away. It needs no account, and is quick enough to run as the user types."""

from datetime import date

from linkaudit.facts.claims import claims_of, telling_span
from linkaudit.facts.reading.statements import read_statements
from linkaudit.facts.results import DraftFact


def facts_in(text: str, day: date | None = None, *, is_bio: bool = False) -> tuple[DraftFact, ...]:
    """Return the facts in a draft post or bio, in the order of the text. It is posted on `day`, or today.

    An address or number that may be someone else's is included, with `stated` false.
    """
    return tuple(
        DraftFact(**vars(claim), span=telling_span(statement))
        for statement in read_statements(text, is_bio=is_bio)
        for claim in claims_of(statement, day or date.today())
    )
