"""The language that an account mostly writes in."""

import re
from collections import Counter
from collections.abc import Sequence

from py3langid.langid import MODEL_FILE, LanguageIdentifier

from linkaudit.extract.text.own_words import account_words
from linkaudit.model.account import Account, per_posts
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message, Public
from linkaudit.support.threads import loaded_once

UNKNOWN = "und"

_SAMPLED_POSTS = 100
_LEAST_LETTERS = 20
_SINGLE_POSTS = 50
_SINGLE_POST_LENGTH = 50
_SECOND_POSTS = 2
_SECOND_SHARE = 0.12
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

_NAMES = {
    "ar": N_("Arabic"),
    "ca": N_("Catalan"),
    "de": N_("German"),
    "en": N_("English"),
    "es": N_("Spanish"),
    "fa": N_("Persian"),
    "fr": N_("French"),
    "hi": N_("Hindi"),
    "id": N_("Indonesian"),
    "it": N_("Italian"),
    "ja": N_("Japanese"),
    "ko": N_("Korean"),
    "nl": N_("Dutch"),
    "pl": N_("Polish"),
    "pt": N_("Portuguese"),
    "ru": N_("Russian"),
    "th": N_("Thai"),
    "tr": N_("Turkish"),
    "uk": N_("Ukrainian"),
    "vi": N_("Vietnamese"),
    "zh": N_("Chinese"),
    UNKNOWN: N_("an unknown language"),
}


@loaded_once(1)
def language_identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE)


def language_of(texts: Sequence[str]) -> str:
    """The ISO 639 code for posts that have been through `own_words`."""
    words = _NOT_WORDS.sub("", " ".join(texts[:: len(texts) // _SAMPLED_POSTS + 1])).lower()
    if sum(map(str.isalpha, words[:1000])) < _LEAST_LETTERS:
        return UNKNOWN
    code = language_identifier().classify(words.encode(errors="ignore"))[0]
    return _RELATIVES.get(code, code)


@per_posts
def account_language(account: Account) -> str:
    return language_of(account_words(account).texts)


@per_posts
def second_languages(account: Account) -> frozenset[str]:
    """The languages of a fair part of an account's posts, besides its main one."""
    longer = [text for text in account_words(account).texts if len(text) >= _SINGLE_POST_LENGTH]
    sample = longer[:: len(longer) // _SINGLE_POSTS + 1]
    posts = Counter(language_of([text]) for text in sample)
    enough = max(_SECOND_POSTS, _SECOND_SHARE * len(sample))
    return frozenset(code for code, count in posts.items() if count >= enough) - {
        account_language(account),
        UNKNOWN,
    }


def language_name(code: str) -> Message:
    if code in _NAMES:
        return Message("language_" + code, _NAMES[code])
    return Message("other_language", N_("the language “{code}”"), code=Public(code))
