"""How well a crowd fits an account. Two strangers look alike when they share what the crowd lacks."""

import re
from datetime import UTC, datetime

import numpy as np

from linkaudit.crowds.catalogue import Crowd
from linkaudit.crowds.style_index import load_style_index
from linkaudit.extract.text.language import account_language, language_name, second_languages
from linkaudit.extract.text.own_words import account_words
from linkaudit.model.account import Account, per_account
from linkaudit.style.writing import writing_of
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message, Public

# The crowd's figure is for whole accounts, and a few posts stray further by chance.
_COVERAGE_NOISE = 0.2
_COVERAGE_SLACK = 0.05
_ERA_YEARS = 2

_NO_WORDS = N_("{account} has no posts with words of its own.")
_UNKNOWN_WORDS = N_(
    "The crowd does not write like {account}: it knows {coverage:.0%} of that account's words, and over "
    "{usual:.0%} of nearly anyone else's. The cause may be another language or script, or a special "
    "kind of writing."
)
_OTHER_ERA = N_(
    "The crowd's posts are from {years}, and most of {account}'s are not. Words of another time can make "
    "strangers look more alike than they are."
)
_OTHER_LANGUAGE = N_("{account} writes in {language}, and the crowd in {crowd_language}.")
_SECOND_LANGUAGE = N_("Both accounts also write in {language}, which the crowd does not.")


def wordless(*accounts: Account) -> Message | None:
    """Why there is nothing to score, if one of these has no words of its own."""
    for account in accounts:
        if not account_words(account).texts:
            return Message("no_words", _NO_WORDS, account=account.ref)
    return None


@per_account
def misfit(account: Account, crowd: Crowd) -> Message | None:
    """Why no verdict can rest on this account's rank in this crowd, if none can."""
    if (language := account_language(account)) != crowd.language:
        names = {"language": language_name(language), "crowd_language": language_name(crowd.language)}
        return Message("crowd_language", _OTHER_LANGUAGE, account=account.ref, **names)
    index = load_style_index(crowd)
    writing, usual = writing_of(account, index), index.norms.least_coverage
    if writing.coverage < usual - _COVERAGE_SLACK - _COVERAGE_NOISE / np.sqrt(len(writing.texts)):
        return Message(
            "unknown_words", _UNKNOWN_WORDS, account=account.ref, coverage=writing.coverage, usual=usual
        )
    return None


def shared_second_language(one: Account, other: Account) -> Message | None:
    if shared := second_languages(one) & second_languages(other):
        return Message("second_language", _SECOND_LANGUAGE, language=language_name(min(shared)))
    return None


def fit_notices(account: Account, crowd: Crowd) -> list[Message]:
    """What a reader of this account's ranks should know. The audit speaks of languages itself."""
    problem = misfit(account, crowd)
    notices = [problem] if problem and problem.code == "unknown_words" else []
    times = writing_of(account, load_style_index(crowd)).times
    if len(times) and (years := [int(year) for year in re.findall(r"\d{4}", crowd.manifest.years)]):
        year = datetime.fromtimestamp(max(np.median(times), 0), UTC).year
        if not min(years) - _ERA_YEARS <= year <= max(years) + _ERA_YEARS:
            notices.append(
                Message("other_era", _OTHER_ERA, account=account.ref, years=Public(crowd.manifest.years))
            )
    return notices
