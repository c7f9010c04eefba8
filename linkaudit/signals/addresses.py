"""The same e-mail address or phone number, shown in public by both accounts."""

import re
from collections.abc import Iterator

from linkaudit.extract.addresses import mask_email, mask_phone
from linkaudit.extract.record import public_record
from linkaudit.extract.terms import account_terms, fields_with, profile_terms, shown_addresses, split_term
from linkaudit.model.account import Account
from linkaudit.model.evidence import Cause, Evidence, Finding
from linkaudit.signals import remedies, strengths, titles
from linkaudit.signals.overlap import posts_of
from linkaudit.signals.rarity import is_unseen
from linkaudit.signals.search import MOST_EVIDENCE, Search, SearchInput, finding
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_OFFICE = re.compile(r"email:(info|support|help|contact|hello|press|sales|admin|office|team|jobs|news|tips)@")
_EMAIL = N_("Both accounts show the e-mail address {value}.")
_PHONE = N_("Both accounts show the phone number {value}.")


def _find(pair: SearchInput) -> Iterator[Finding]:
    a, b = pair.accounts
    # What the tables hold, ten or more owners have passed on, so it is a public service's.
    shared = [
        term for term in sorted(shown_addresses(a) & shown_addresses(b)) if is_unseen(term, pair.rarity)
    ]
    for term in shared[:MOST_EVIDENCE]:
        passed_on = sum(_is_only_reposted(term, each) for each in pair.accounts)
        if passed_on == 2 or pair.common.has_term(term):
            continue
        sort, value = split_term(term)
        if sort == "email":
            message = Message("shared_email", _EMAIL, value=(value := mask_email(value)))
            strength = strengths.OFFICE_ADDRESS if _OFFICE.match(term) else strengths.OWN_ADDRESS
        else:
            message = Message("shared_phone", _PHONE, value=(value := mask_phone(value)))
            strength = strengths.PHONE
        posts = posts_of(pair.accounts, (account_terms(each).uses.get(term, ()) for each in pair.accounts))
        profiles = tuple(field for each in pair.accounts for field in fields_with(each, term))
        read = [each for each in pair.accounts if not fields_with(each, term)]
        yield finding(
            min(strength, strengths.PASSED_ON_ADDRESS) if passed_on else strength,
            Cause.FACTS if read else Cause.PROFILE,
            [Evidence(message, remedies.ADDRESSES, posts, value, profiles)],
            read,
            circle_wide=bool(passed_on),
        )


def _is_only_reposted(term: str, account: Account) -> bool:
    if term in profile_terms(account).uses:
        return False
    return min(account_terms(account).uses.rows(term)) >= public_record(account).written


ADDRESSES = Search(titles.PERSONAL_DETAIL, _find)
