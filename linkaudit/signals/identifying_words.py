"""The words that the user says identify them, wherever a secret account shows one."""

from collections.abc import Iterator, Sequence

from linkaudit.extract.addresses import presentable
from linkaudit.extract.phrases import searchable_posts, searchable_profile
from linkaudit.extract.record import fields_at, public_record
from linkaudit.extract.text.words import Use
from linkaudit.model.account import Account, per_account
from linkaudit.model.evidence import Cause, Evidence, Finding
from linkaudit.signals import remedies, strengths, titles
from linkaudit.signals.search import Search, SearchInput, finding
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message


def identifying_words_in(secret: Account, other: Account | None, words: Sequence[str]) -> Iterator[Finding]:
    """Yield a finding for each word that `secret` shows. It is stronger if `other` shows the word too."""
    found = [word for word in dict.fromkeys(words) if any(_uses(secret, word))]
    confirmed = [word for word in found if other and any(_uses(other, word))]
    both = strengths.CONFIRMED_WORDS if _are_apart(confirmed) else strengths.CONFIRMED_WORD
    for word in found:
        in_posts, in_profile = _uses(secret, word)
        template = N_("The secret account {account} shows “{value}”, which identifies you.")
        message = Message("identifying_word", template, account=secret.ref, value=presentable(word))
        posts, profiles = public_record(secret).refs(in_posts), fields_at(secret, in_profile)
        evidence = Evidence(message, remedies.NAMES, posts, presentable(word), profiles)
        strength = both if word in confirmed else strengths.IDENTIFYING_WORD
        cause = Cause.FACTS if in_posts else Cause.PROFILE
        yield finding(strength, cause, [evidence], () if in_profile else [secret])


@per_account
def _uses(account: Account, word: str) -> tuple[list[Use], list[Use]]:
    """Return where the posts and reposts show a word, and where the profile does."""
    in_posts, in_profile = (
        each(account).find(word, inside=True) for each in (searchable_posts, searchable_profile)
    )
    return in_posts, in_profile


def _are_apart(words: Sequence[str]) -> bool:
    """Return whether two of the words are separate facts, unlike "Mira Beltane" and "Beltane"."""
    plain = {word.casefold() for word in words}
    return sum(not any(word in longer for longer in plain - {word}) for word in plain) > 1


def _find(pair: SearchInput) -> Iterator[Finding]:
    for (secret, other), role in zip(pair.directions, pair.roles, strict=True):
        if role.secret:
            yield from identifying_words_in(secret, other, pair.identifying_words)


IDENTIFYING_WORDS = Search(titles.PERSONAL_DETAIL, _find)
