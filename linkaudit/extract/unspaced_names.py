"""Names in Chinese and Japanese, which have neither spaces nor capitals to mark one.

A name is what is left of a sentence once the language's listed words are taken out.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

import numpy as np
import regex
from numpy.typing import NDArray

from linkaudit.extract.arrays import runs
from linkaudit.extract.record import public_record
from linkaudit.extract.text.frequencies import LONGEST_JAPANESE, frequencies, frequencies_of
from linkaudit.extract.text.hashing import Hashes
from linkaudit.extract.text.words import Use, Words, whole_hashes
from linkaudit.extract.towns import towns_named
from linkaudit.extract.vocabulary import Vocabulary, vocabulary_of
from linkaudit.model.account import Account, per_posts

_LANGUAGES = ("zh", "ja")
_LONGEST_WORD = 4  # characters, in the tables
_EVERYDAY_CHARACTER = 5.4  # on the Zipf scale; the commonest surnames are just under it
_NAME_CHARACTER = 4.0  # with a commoner one, a surname or "little" makes an ordinary compound
_NAME_OPENINGS = "小阿"  # everyday, but they also open nicknames
_HAN_NAME = regex.compile(r"\p{Han}{2,4}")
_KATAKANA_NAME = regex.compile(r"[\u30a1-\u30fa][\u30a1-\u30fa\u30fc]{2,11}")
# The commonest surnames of China and Taiwan, and how nicknames open.
_PERSONS_NAME = regex.compile(
    "[小阿王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫朱胡郭何林罗羅郑鄭梁谢謝宋唐韩韓冯馮邓鄧曹彭曾肖蕭田董袁潘蒋蔣蔡余杜"
    "魏苏蘇吕呂丁沈姚卢盧姜崔谭譚陆陸汪范廖贾賈夏邹鄒孟熊秦邱尹薛侯郝邵]"
)
_SHORTEST_PART = 3  # of a compound of two loanwords


@per_posts
def unspaced_names(account: Account) -> dict[str, list[Use]]:
    """Return each such name in the owner's own posts, and where it stands. A town counts as a town."""
    names = find_unspaced_names(vocabulary_of(account), public_record(account).texts)
    in_towns = {use[:2] for uses in towns_named(account).values() for use in uses} if names else set()
    return {name: uses for name, uses in names.items() if uses[0][:2] not in in_towns}


def find_unspaced_names(vocabulary: Vocabulary, texts: Sequence[str]) -> dict[str, list[Use]]:
    """Return the unlisted runs of two to four Chinese characters, and the unlisted words in katakana."""
    names = defaultdict(list)
    for place, language in enumerate(vocabulary.languages):
        if language in _LANGUAGES:
            words = vocabulary.words
            characters = np.flatnonzero(
                words.uncased & ~words.alphabetic & (vocabulary.language_of[words.rows] == place)
            )
            for row, start, end in _candidates(vocabulary, characters, language, texts):
                names[texts[row][start:end]].append((row, start, end))
    loanwords = _loanwords([name for name in names if _KATAKANA_NAME.fullmatch(name)])
    return {name: uses for name, uses in names.items() if name not in loanwords}


def looks_like_a_name(word: str) -> bool:
    """Return False for an unlisted word that may as well be slang or jargon."""
    if _PERSONS_NAME.match(word):
        return len(word) > 2 or bool(frequencies_of("zh", [word[1]])[0] < _NAME_CHARACTER)
    return bool(_KATAKANA_NAME.match(word))


def name_hashes(names: Collection[str]) -> Hashes:
    """Return the hash of each of these names."""
    return whole_hashes(list(names), LONGEST_JAPANESE) if names else np.zeros(0, np.uint64)


def _candidates(
    vocabulary: Vocabulary, characters: NDArray[np.intp], language: str, texts: Sequence[str]
) -> Iterator[Use]:
    words, hashes = vocabulary.words, vocabulary.words.hashes[characters]
    is_katakana = np.isin(hashes, _hashes_between("\u30a1", "\u30fc"))
    is_left = vocabulary.frequency[characters] < _EVERYDAY_CHARACTER
    is_left |= np.isin(hashes, whole_hashes(list(_NAME_OPENINGS)))
    is_left &= ~is_katakana & ~np.isin(hashes, _hashes_between("\u3041", "\u3096"))
    is_left &= ~_in_listed_words(words, characters, language)[characters]
    for pattern, chosen in ((_HAN_NAME, is_left), (_KATAKANA_NAME, is_katakana)):
        for row, start, end in _stretches(words, characters[chosen]):
            if pattern.fullmatch(texts[row], start, end):
                yield row, start, end


def _hashes_between(first: str, last: str) -> Hashes:
    return whole_hashes([chr(point) for point in range(ord(first), ord(last) + 1)])


def _in_listed_words(words: Words, characters: NDArray[np.intp], language: str) -> NDArray[np.bool_]:
    """Return which of `words` are in a listed word of several characters."""
    inside = np.zeros(len(words.rows), bool)
    for length in range(2, _LONGEST_WORD + 1):
        hashes, firsts = words.phrases(length, characters)
        is_unbroken = words.ends[firsts + (length - 1)] - words.starts[firsts] == length
        firsts = firsts[is_unbroken & (frequencies(language, hashes) > 0)]
        inside[runs(firsts, np.full(len(firsts), length))] = True
    return inside


def _stretches(words: Words, positions: NDArray[np.intp]) -> Iterator[Use]:
    """Return the unbroken stretches of text that these characters make."""
    rows, starts, ends = words.rows[positions], words.starts[positions], words.ends[positions]
    opens = (np.diff(rows, prepend=-1) != 0) | (starts != np.roll(ends, 1))
    return zip(rows[opens].tolist(), starts[opens].tolist(), ends[np.roll(opens, -1)].tolist(), strict=True)


def _loanwords(names: Sequence[str]) -> set[str]:
    """Return those that are a listed word, or two of them run together."""
    cuts = [
        (name, name[:cut] or name, name[cut:])
        for name in names
        for cut in (0, *range(_SHORTEST_PART, len(name) - _SHORTEST_PART + 1))
    ]
    if not cuts:
        return set()
    listed = frequencies_of("ja", [part for _, *parts in cuts for part in parts]).reshape(-1, 2).min(axis=1)
    return {name for (name, _, _), is_listed in zip(cuts, listed.tolist(), strict=True) if is_listed}
