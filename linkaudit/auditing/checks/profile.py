"""The profile check: would a search of profiles match the two accounts?"""

from dataclasses import replace
from itertools import islice, product

from linkaudit.auditing.checks.interface import Check, CheckInput, CheckResult
from linkaudit.auditing.common_profiles import without_common_terms
from linkaudit.model.account import Account, per_account
from linkaudit.model.evidence import FOUND, WAS_PUBLIC, Audience, Ground
from linkaudit.profiles.check import check_profiles
from linkaudit.profiles.results import ProfileResult
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_EARLIER = N_("An older export shows a profile that has since changed. {finding}")


def _compare(pair: CheckInput) -> CheckResult[tuple[ProfileResult, ProfileResult]]:
    """The detail is the search from the first account for the second, and then the other way round."""
    one, other = without_common_terms(*pair.accounts, pair.settings.common_terms)
    size = pair.settings.network_size
    searches = check_profiles(one, other, size), check_profiles(other, one, size)
    earlier = [
        replace(found, why=Message(WAS_PUBLIC, _EARLIER, finding=found.why), audience=Audience.COPY_KEEPERS)
        for both in islice(product(_versions(one), _versions(other)), 1, None)
        for found in check_profiles(*both, size).findings
        if found.verdict.rank < min(searches[0].finding.verdict.rank, len(FOUND))
    ]
    return CheckResult((*searches[0].findings, *earlier), searches)


@per_account
def _versions(account: Account) -> list[Account]:
    """Return the account, and then the account with each profile that an older export shows."""
    older = account.earlier_profiles
    return [account, *(account.revised(profile=profile, earlier_profiles=()) for profile in older)]


PROFILE = Check("profile", _compare, ground=Ground.PROFILE)
