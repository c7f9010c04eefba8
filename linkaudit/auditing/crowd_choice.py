"""Which crowd two accounts are ranked in. It depends on those two alone."""

from dataclasses import dataclass

from linkaudit.crowds.catalogue import Crowd, crowd_for
from linkaudit.extract.text.language import UNKNOWN, account_language, language_name, shared_languages
from linkaudit.model.account import Account
from linkaudit.style.crowd_match import nothing_to_compare, unknown_language
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_ACROSS_LANGUAGES = N_(
    "The accounts write in different languages. This rank is among writers of {language}, and a low place "
    "is no comfort."
)
_NO_CROWD = N_(
    "LinkAudit has no crowd of strangers who write in {language}, so there is no rank. The verdict on style "
    "does not need one."
)
_OTHER_CROWD = N_(
    "{account} seems to write in {language} and the chosen crowd in {crowd_language}. "
    "If so, ranks in this crowd mean little."
)


@dataclass(frozen=True)
class CrowdChoice:
    """The crowds for one direction of a pair."""

    crowd: Crowd | None  # for the paper's models
    style_crowd: Crowd | None
    problem: Message | None  # why one of them is missing
    notice: Message | None  # why a rank means less than usual

    @property
    def prol(self) -> Crowd | None:
        """The crowd of long records to show beside it."""
        crowd = self.crowd
        return crowd_for(crowd.language, "prol") if crowd and crowd.bundled and crowd.kind == "low" else None


def choose_crowd(identified: Account, anonymous: Account, chosen: Crowd | None) -> CrowdChoice:
    """Return the user's `chosen` crowd, or else the bundled one of the language that the accounts share.

    Strangers who share a language that the crowd lacks all rank first, so no other language's will do. With
    no language in common only letters are ranked, among those who write as the anonymous account does.
    """
    if chosen:
        notice = language_problem(identified, chosen) or language_problem(anonymous, chosen)
        return CrowdChoice(chosen, chosen, None, notice)
    if problem := unknown_language(identified, anonymous):
        return CrowdChoice(None, None, problem, None)
    shared = shared_languages(identified, anonymous)
    language = shared[0] if shared else account_language(anonymous)
    crowd, name = crowd_for(language), language_name(language)
    notice = None
    if account_language(identified) != account_language(anonymous):
        notice = Message("across_languages", _ACROSS_LANGUAGES, language=name)
    if not shared:
        return CrowdChoice(crowd, None, nothing_to_compare(identified, anonymous), notice)
    return CrowdChoice(crowd, crowd, None if crowd else Message("no_crowd", _NO_CROWD, language=name), notice)


def language_problem(account: Account, chosen: Crowd | None) -> Message | None:
    """Return why an account's language is an obstacle: it is unknown, or not that of the chosen crowd."""
    language = account_language(account)
    if not chosen:
        return unknown_language(account)
    if language in (UNKNOWN, chosen.language):
        return None
    names = {"language": language_name(language), "crowd_language": language_name(chosen.language)}
    return Message("other_crowd", _OTHER_CROWD, account=account.ref, **names)
