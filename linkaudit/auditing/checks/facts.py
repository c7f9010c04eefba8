"""The facts check: the same personal facts on both accounts, in any wording."""

from linkaudit.auditing.checks.interface import Check, CheckInput, CheckResult
from linkaudit.auditing.settings import Settings
from linkaudit.facts.coverage import unread_languages
from linkaudit.facts.own_name import admitted_names
from linkaudit.facts.shared import shared_facts
from linkaudit.facts.stated import post_claims
from linkaudit.model.account import Account
from linkaudit.support.progress import Progress


def _compare(pair: CheckInput) -> CheckResult[None]:
    unread = tuple(message for account in pair.accounts for message in unread_languages(account))
    shared = shared_facts(*pair.accounts, pair.settings.common_terms)
    return CheckResult((*admitted_names(*pair.accounts), *shared), None, unread)


def _prepare(account: Account, settings: Settings, progress: Progress) -> None:
    post_claims(account, progress)


FACTS = Check("facts", _compare, _prepare)
