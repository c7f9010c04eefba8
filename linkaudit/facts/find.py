"""All the facts of one account: stated, shown by metadata, and guessed."""

from linkaudit.facts.coverage import unread_languages
from linkaudit.facts.days import last_day
from linkaudit.facts.dossier import dossier_of
from linkaudit.facts.guesses import job_guesses, place_guesses
from linkaudit.facts.kinds import KINDS
from linkaudit.facts.metadata import metadata_facts
from linkaudit.facts.results import AccountFacts, Fact
from linkaudit.facts.stated import stated_facts
from linkaudit.model.account import Account, per_account


@per_account
def facts_of(account: Account) -> AccountFacts:
    """Return what a stranger can learn from all that the account ever made public."""
    stated = stated_facts(account)
    distinct: dict[tuple[str, str], Fact] = {}
    for fact in (
        *stated,
        *metadata_facts(account),
        *job_guesses(account, stated),
        *place_guesses(account, stated),
    ):
        distinct.setdefault((fact.kind, fact.key), fact)
    order = list(KINDS)
    facts = tuple(sorted(distinct.values(), key=lambda fact: order.index(fact.kind)))
    return AccountFacts(facts, dossier_of(facts, last_day(account)), tuple(unread_languages(account)))
