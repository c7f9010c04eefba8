"""Telling words that are a matter of style from words that are about a topic."""

import regex

from linkaudit.extract.text.frequencies import ANY_LANGUAGE, frequencies_of
from linkaudit.style.style_words import fillers, style_words

THAI_LAUGH = "555"
# Laughter and noises, such as "haha", "lol", "hmm" and "pfft", but not "hija" or "php".
_NOISE = regex.compile(
    rf"""(?x)
    a?(?:(?:h+[aeio]+){{2,}}h*|(?:j+[aeio]+){{2,}}j*) | l+o+l+z? | m*h+m+(?:p+[hf]+)? | p+[fs]+[th]+ | pff+
    | shh+ | (?:rs){{2,}} | (?:wk){{2,}} | k{{4,}} | {THAI_LAUGH}
    | [аa]?(?:х+[аеи]+){{2,}}х* | (?:χα){{2,}} | ח{{3,}} | [هخ]{{3,}} | [ㄱ-ㅣ]{{2,}} | [哈呵嘿嘻]{{2,}}
    | (?:हा|ही|হা|ஹா){{2,}}
    """
)
_STRETCHED_OR_SIGN = regex.compile(r"\W|\w*(\p{L})\1\1\w*")
_CONTRACTION = regex.compile(r"\w+'(?:t|d|m|ll|re|ve)")
_ADVERBS = {
    "en": regex.compile(r"\w{3,}(?:ful|ous|ab|al|ed|ent|ing|ive|ate)ly"),
    **dict.fromkeys(("es", "it", "pt"), regex.compile(r"\w{3,}mente")),
}
# The lists of word frequencies lack most of these, so they would pass for rare subjects.
_GRAMMAR = regex.compile(
    r"""(?x)
    \p{Han} | \p{Hangul} | \p{Katakana}  # a single character
    | [\p{Hiragana}ー]+  # Japanese endings and particles
    # Cantonese
    | \w*[嘅咗唔喺佢哋嘢啲冇咁噉嚟囉喎啦呢乜嗰咩啱㗎喇]\w* | [真都就即]係 | 係咪 | 點解 | 而家
    # Korean verbs, by their endings
    | \p{Hangul}+(?:[다요죠며] | [는은인한런근]데 | 지만 | 니까 | [아어해래라면워져]서)
    | \p{Hangul}*(?:[으하다러이되]면 | [하있없되리렇]고 | [하있없되라다]는 | [하렇]게)
    # Korean pronouns and the like, with their particles, and adverbs
    | (?:나|내|너|저|제|우리|그|이|[그이][것거]|여기|것|거|때|때문|이번|오늘|지금|아직)
      (?:[은는이가을를도만의에와과로]|에서|에게)?
    | 너무 | 정말 | 진짜 | 그냥 | 많이 | 같이 | 다시 | 이제 | 그런 | 이런 | 같은 | 아니라 | 먼저 | 근데
    """
)
# What this many of a crowd write in a hundred posts is no one's topic, in any language.
_EVERYDAY_SHARE = 0.6
# On the Zipf scale: one word in 2,000, and a word that is 30 times as common in another language.
_EVERYDAY_FREQUENCY, _FOREIGN_GAP = 5.7, 1.5


def is_style_word(word: str, language: str, crowd_share: float = 0.0) -> bool:
    """Return whether a lower-case word is a matter of style. `crowd_share` of all accounts write it."""
    return (
        crowd_share >= _EVERYDAY_SHARE
        or word in style_words(language)
        or bool(_NOISE.fullmatch(word) or _STRETCHED_OR_SIGN.fullmatch(word))
        or (language == "en" and bool(_CONTRACTION.fullmatch(word)))
        or _is_adverb(word, language)
        or is_grammar(word, language)
    )


def is_dispensable(word: str, language: str) -> bool:
    """Return whether a post keeps its sense without this word, as with a filler, a laugh or an emoji."""
    is_noise = bool(_NOISE.fullmatch(word) or regex.fullmatch(r"\p{So}", word))
    return is_noise or word in fillers(language) or _is_adverb(word, language)


def is_grammar(word: str, language: str) -> bool:
    """Return whether a word of Chinese, Japanese or Korean is grammar, or a scrap of a longer word."""
    return not word.isascii() and word not in style_words(language) and bool(_GRAMMAR.fullmatch(word))


def could_be_subject(word: str, language: str) -> bool:
    """Return False for an everyday word of this language or of another, such as "ich" among English posts."""
    stem = stem_of(word)
    own, highest = (float(frequencies_of(each, [stem])[0]) for each in (language, ANY_LANGUAGE))
    is_foreign = highest >= max(_EVERYDAY_FREQUENCY, own + _FOREIGN_GAP)
    return len(stem) > 1 and not (own >= _EVERYDAY_FREQUENCY or is_foreign or is_style_word(stem, language))


def stem_of(word: str) -> str:
    """Return a word without what an apostrophe joins to it: "d'une" gives "une", and "Ann's" gives "Ann"."""
    return max(word.split("'"), key=len)


def listed_form(written: str) -> str:
    """Return a word as it is counted and looked up: in lower case, with straight apostrophes."""
    # The Turkish İ would otherwise leave its dot behind, as a character of its own.
    return written.replace("İ", "i").lower().replace("’", "'")


def _is_adverb(word: str, language: str) -> bool:
    return language in _ADVERBS and bool(_ADVERBS[language].fullmatch(word))
