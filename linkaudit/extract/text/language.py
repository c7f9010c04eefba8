"""The languages that an account writes in."""

import re
from collections import Counter
from collections.abc import Sequence

from linkaudit.extract.text.identifier import language_identifier
from linkaudit.extract.text.language_names import LANGUAGE_NAMES
from linkaudit.extract.text.own_words import published_words
from linkaudit.model.account import Account, per_writing
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message, Public
from linkaudit.support.progress import SILENT, Progress

UNKNOWN = "und"

_SAMPLED_POSTS = 100
_POSTS_AT_ONCE = 200  # which bounds the temporary arrays
_LEAST_LETTER_BYTES = 20  # in UTF-8, since a few Chinese characters say as much as twenty letters
_SINGLE_POSTS = 50
_SINGLE_POST_BYTES = 50
_SECOND_POSTS = 2
_SECOND_SHARE = 0.12
_CLOSER_LOOK = 600
_MINOR_POSTS, _MINOR_SHARE = 12, 0.03
_NOT_WORDS = re.compile(r"[@#]\w+|[\ue000-\ue003]")
# The identifier takes informal writing for these close relatives of larger languages.
_RELATIVES = {
    **dict.fromkeys(("pcm", "sco"), "en"),
    **dict.fromkeys(("ext", "an", "ast"), "es"),
    **dict.fromkeys(("wuu", "yue"), "zh"),
    **dict.fromkeys(("ary", "arz"), "ar"),
    "nn": "no",
    "zxx": UNKNOWN,
}


def language_of(texts: Sequence[str]) -> str:
    """Return the ISO 639 code for posts that have been through `own_words`."""
    return language_of_each([" ".join(texts[:: len(texts) // _SAMPLED_POSTS + 1])])[0]


def language_of_each(texts: Sequence[str], progress: Progress = SILENT) -> list[str]:
    """Return the ISO 639 code of each post by itself."""
    languages = []
    for first, _ in progress.each(range(0, len(texts), _POSTS_AT_ONCE)):
        words = [_NOT_WORDS.sub("", text).lower() for text in texts[first : first + _POSTS_AT_ONCE]]
        for text, code in zip(words, language_identifier().identify(words), strict=True):
            is_short = len("".join(filter(str.isalpha, text[:1000])).encode()) < _LEAST_LETTER_BYTES
            languages.append(UNKNOWN if is_short else _RELATIVES.get(code, code))
    return languages


@per_writing
def account_language(account: Account) -> str:
    """Return the language of most of what an account has published."""
    return language_of(published_words(account).texts)


@per_writing
def second_languages(account: Account) -> frozenset[str]:
    """Return the languages of a fair part of an account's posts, besides its main one."""
    posts = _languages_of_posts(account, _SINGLE_POSTS)
    enough = max(_SECOND_POSTS, _SECOND_SHARE * posts.total())
    return frozenset(code for code, count in posts.items() if count >= enough) - {
        account_language(account),
        UNKNOWN,
    }


def shared_languages(one: Account, other: Account) -> list[str]:
    """Return the languages that both accounts write, beginning with the one that has the most to compare."""
    accounts = one, other
    mains = set(map(account_language, accounts))
    if UNKNOWN in mains:
        return []
    written = [second_languages(each) | {account_language(each)} for each in accounts]
    if len(mains) == 1:
        return [*mains, *sorted((written[0] & written[1]) - mains)]
    # A small share of a long account is still plenty for an attacker, so look closer.
    posts = [_languages_of_posts(each, _CLOSER_LOOK) for each in accounts]
    for side, counts in enumerate(posts):
        written[side] |= {
            code for code in mains if counts[code] >= max(_MINOR_POSTS, _MINOR_SHARE * counts.total())
        }
    return sorted(written[0] & written[1], key=lambda code: (-min(each[code] for each in posts), code))


@per_writing
def _languages_of_posts(account: Account, most: int) -> Counter[str]:
    """Count the languages of up to `most` posts, among those that are long enough to tell."""
    texts = published_words(account).texts
    longer = [
        text
        for text in texts[:: len(texts) // (8 * most) + 1]
        if len(text.encode(errors="ignore")) >= _SINGLE_POST_BYTES
    ]
    return Counter(language_of_each(longer[:: len(longer) // most + 1]))


def language_name(code: str) -> Message:
    """Return a language's name, to be shown in the user's language."""
    if code in LANGUAGE_NAMES:
        return Message("language_" + code, LANGUAGE_NAMES[code])
    return Message("other_language", N_("the language “{code}”"), code=Public(code))
