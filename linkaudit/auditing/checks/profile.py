"""The profile check: would a search of profiles match the two accounts?"""

from linkaudit.auditing.checks.interface import Check, CheckInput, CheckResult
from linkaudit.profiles.check import check_profiles
from linkaudit.profiles.results import ProfileResult


def _compare(pair: CheckInput) -> CheckResult[tuple[ProfileResult, ProfileResult]]:
    """The detail is the search from the first account for the second, and then the other way round."""
    (one, other), size = pair.accounts, pair.settings.network_size
    searches = check_profiles(one, other, size), check_profiles(other, one, size)
    return CheckResult(tuple(search.finding for search in searches), searches)


PROFILE = Check("profile", _compare)
