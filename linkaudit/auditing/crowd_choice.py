"""Which crowd two accounts are ranked in. It depends on those two alone."""

from dataclasses import dataclass

from linkaudit.crowds.catalogue import Crowd, crowd_for
from linkaudit.extract.text.language import UNKNOWN, account_language, language_name, second_languages
from linkaudit.model.account import Account
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_ACROSS_LANGUAGES = N_(
    "The accounts write in different languages. This rank is among writers of {language}, and a low place "
    "is no comfort."
)


@dataclass(frozen=True)
class CrowdChoice:
    crowd: Crowd | None  # for the paper's models
    style_crowd: Crowd | None
    problem: Message | None  # why one of them is missing
    notice: Message | None  # why a rank means less than usual

    @property
    def prol(self) -> Crowd | None:
        """The crowd to show beside it."""
        crowd = self.crowd
        return crowd_for(crowd.language, "prol") if crowd and crowd.bundled and crowd.kind == "low" else None


def choose_crowd(identified: Account, anonymous: Account, chosen: Crowd | None) -> CrowdChoice:
    """Strangers who share a language that the crowd lacks all rank first, so no other language's will do.

    Across two languages style gives no verdict. The accounts are ranked in one's language if the other often
    writes it too; otherwise only letters are, among those who write as the AR does.
    """
    problem = language_problem(identified, chosen) or language_problem(anonymous, chosen)
    if chosen:
        return CrowdChoice(chosen, chosen, None, problem)
    language = account_language(anonymous)
    if mismatch := _different_languages(identified, anonymous):
        shared = _shared_crowd(identified, anonymous) or _shared_crowd(anonymous, identified)
        language = shared.language if shared else language
        notice = Message("across_languages", _ACROSS_LANGUAGES, language=language_name(language))
        return CrowdChoice(crowd_for(language), shared, mismatch, notice)
    crowd = None if problem else crowd_for(language)
    return CrowdChoice(crowd, crowd, problem, None)


def language_problem(account: Account, chosen: Crowd | None) -> Message | None:
    language = account_language(account)
    if language == UNKNOWN:
        template = N_("{account} has too few words of its own to tell their language or to rank them.")
        return None if chosen else Message("unknown_language", template, account=account.ref)
    name = language_name(language)
    if chosen and chosen.language != language:
        template = N_(
            "{account} seems to write in {language} and the chosen crowd in {crowd_language}. "
            "If so, ranks in this crowd mean little."
        )
        crowd_name = language_name(chosen.language)
        return Message("other_crowd", template, account=account.ref, language=name, crowd_language=crowd_name)
    if not chosen and not crowd_for(language):
        template = N_(
            "{account} writes in {language}, for which LinkAudit has no crowd of strangers to compare with. "
            "You can build one with “linkaudit crowd build” and choose it."
        )
        return Message("no_crowd", template, account=account.ref, language=name)
    return None


def _shared_crowd(one: Account, bilingual: Account) -> Crowd | None:
    language = account_language(one)
    return crowd_for(language) if language in second_languages(bilingual) else None


def _different_languages(one: Account, other: Account) -> Message | None:
    language, other_language = account_language(one), account_language(other)
    if language == other_language or UNKNOWN in (language, other_language):
        return None
    return Message(
        "different_languages",
        N_("{one} writes in {language} and {other} in {other_language}, so their styles cannot be compared."),
        one=one.ref,
        other=other.ref,
        language=language_name(language),
        other_language=language_name(other_language),
    )
