"""What the facts check did not look for in an account, so that silence is never taken for safety."""

from collections.abc import Iterator

from linkaudit.extract.text.language import UNKNOWN, language_name
from linkaudit.extract.vocabulary import languages_of
from linkaudit.facts.reading.grammar import grammar
from linkaudit.model.account import Account
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

NEVER_LOOKED_FOR = (
    Message("facts_pictures", N_("What pictures and videos show was not looked at: faces, streets, badges.")),
    Message(
        "facts_inference",
        N_("A careful reader or a large language model will work out more than these patterns find."),
    ),
)
_OTHER_LANGUAGE = N_(
    "In the posts of {account} in {language}, only addresses, numbers and names were looked for. "
    "Age, work, family and other facts were not."
)


def is_unread(code: str) -> bool:
    """Return whether a language is recognised, but has no language file to find facts with."""
    return code != UNKNOWN and all(language.code != code for language in grammar().languages)


def unread_languages(account: Account) -> Iterator[Message]:
    """Yield a sentence for each language of the account that has no language file."""
    for code in languages_of(account):
        if is_unread(code):
            yield Message(
                "facts_language", _OTHER_LANGUAGE, account=account.ref, language=language_name(code)
            )
