"""Whether two accounts can be compared at all, and what to say where a crowd does not fit them."""

import re
from datetime import UTC, datetime

import numpy as np

from linkaudit.crowds.catalogue import Crowd
from linkaudit.extract.text.language import UNKNOWN, account_language, language_name, shared_languages
from linkaudit.extract.text.own_words import published_words
from linkaudit.model.account import Account
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message, Public

_ERA_YEARS = 2

_NO_WORDS = N_("{account} has no posts with words of its own.")
_UNKNOWN_LANGUAGE = N_("{account} has too few words of its own to tell their language or to rank them.")
_DIFFERENT_LANGUAGES = N_(
    "{one} writes in {language} and {other} in {other_language}, so their styles cannot be compared."
)
_OTHER_ERA = N_(
    "The crowd's posts are from {years}, and most of {account}'s are not. Words of another time can make "
    "strangers look more alike than they are."
)
CROWD_DOES_NOT_FIT = Message(
    "crowd_does_not_fit",
    N_(
        "The crowd has few people like these two, so strangers could rank near the top of it too. The "
        "verdict allows for that, and the rank does not."
    ),
)


def wordless(*accounts: Account) -> Message | None:
    """Return why there is nothing to score, if one of these has no words of its own."""
    for account in accounts:
        if not published_words(account).texts:
            return Message("no_words", _NO_WORDS, account=account.ref)
    return None


def unknown_language(*accounts: Account) -> Message | None:
    """Return why nothing can be ranked, if one of these has too few words to tell their language."""
    for account in accounts:
        if account_language(account) == UNKNOWN:
            return Message("unknown_language", _UNKNOWN_LANGUAGE, account=account.ref)
    return None


def nothing_to_compare(one: Account, other: Account) -> Message | None:
    """Return why the two accounts' styles cannot be compared; None if they have words in one language."""
    if reason := wordless(one, other) or unknown_language(one, other):
        return reason
    if shared_languages(one, other):
        return None
    language, other_language = (language_name(account_language(each)) for each in (one, other))
    fields = {"language": language, "other_language": other_language}
    return Message("different_languages", _DIFFERENT_LANGUAGES, one=one.ref, other=other.ref, **fields)


def fit_notices(one: Account, other: Account, crowd: Crowd, fits: bool) -> tuple[Message, ...]:
    """Return what a reader of the pair's ranks in this crowd should know."""
    eras = (_other_era(account, crowd) for account in (one, other))
    return (*(() if fits else (CROWD_DOES_NOT_FIT,)), *filter(None, eras))


def _other_era(account: Account, crowd: Crowd) -> Message | None:
    seconds = published_words(account).seconds
    times, years = (
        seconds[~np.isnan(seconds)],
        [int(year) for year in re.findall(r"\d{4}", crowd.manifest.years)],
    )
    if not len(times) or not years:
        return None
    year = datetime.fromtimestamp(max(np.median(times), 0), UTC).year
    if min(years) - _ERA_YEARS <= year <= max(years) + _ERA_YEARS:
        return None
    return Message("other_era", _OTHER_ERA, account=account.ref, years=Public(crowd.manifest.years))
