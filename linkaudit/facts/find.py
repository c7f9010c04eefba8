"""All the facts of one account: stated, shown by metadata, and guessed."""

from linkaudit.facts.coverage import not_looked_for
from linkaudit.facts.days import last_day
from linkaudit.facts.dossier import dossier_of
from linkaudit.facts.kinds import KINDS
from linkaudit.facts.results import AccountFacts
from linkaudit.facts.stated import stated_facts
from linkaudit.model.account import Account, per_account


@per_account
def facts_of(account: Account) -> AccountFacts:
    """Return what a stranger can learn from all that the account ever made public."""
    order = list(KINDS)
    facts = tuple(sorted(stated_facts(account), key=lambda fact: order.index(fact.kind)))
    return AccountFacts(facts, dossier_of(facts, last_day(account)), not_looked_for(account))
