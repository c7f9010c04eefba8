"""Computing the tables of word frequencies from `wordfreq`."""

import gzip
from collections import defaultdict
from collections.abc import Mapping
from itertools import islice, product
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import wordfreq
from wordfreq.util import data_path

from linkaudit.extract.lookup import Lookup, keys_of
from linkaudit.extract.text.frequencies import (
    ANY_LANGUAGE,
    EVERYDAY,
    FREQUENCIES_FILE,
    LONGEST_JAPANESE,
    RAREST_LISTED,
    STEPS,
    SUPPLEMENTS,
)
from linkaudit.extract.text.words import whole_hashes
from linkaudit.support.progress import Progress

_LONGEST = 4  # characters of an unspaced script, or words of another, in one entry


def refit(data: Path, out: Path, seed: int, progress: Progress) -> None:
    """Write a table for each language, and one for the words that are everyday in any."""
    languages = sorted(wordfreq.available_languages("small"))
    tables = {language: _table(_shares(language)) for language, _ in progress.each(languages)}
    keys, values = map(
        np.concatenate, zip(*((each.keys, each.values) for each in tables.values()), strict=True)
    )
    everyday = np.argsort(values, kind="stable")[::-1][: (values >= EVERYDAY * STEPS).sum()]
    tables[ANY_LANGUAGE] = Lookup.of_first(keys[everyday], values[everyday])
    tables[SUPPLEMENTS["zh"]] = _table(_traditional_spellings(_shares("zh")))
    long_words = {word: share for word, share in _shares("ja").items() if len(word) > _LONGEST}
    tables[SUPPLEMENTS["ja"]] = _table(long_words, LONGEST_JAPANESE)
    arrays: dict[str, Any] = {}
    for language, table in tables.items():
        arrays |= table.arrays(language)
    folder = out / "words"
    folder.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(folder / FREQUENCIES_FILE, **arrays)


def _shares(language: str) -> dict[str, float]:
    """Return each word's share of all uses, the commonest first."""
    return wordfreq.get_frequency_dict(language, "small")


def _table(shares: Mapping[str, float], longest: int = _LONGEST) -> Lookup:
    zipf = np.log10(np.fromiter(shares.values(), float)) + 9
    listed = zipf >= RAREST_LISTED
    keys = keys_of(whole_hashes(list(shares), longest))
    return Lookup.of_first(keys[listed], np.round(zipf[listed] * STEPS).astype(np.uint8))


def _traditional_spellings(simplified: Mapping[str, float]) -> dict[str, float]:
    """Return the other spellings of Chinese words, each with the word's share."""
    packed = gzip.decompress(Path(data_path("_chinese_mapping.msgpack.gz")).read_bytes())
    forms = defaultdict(list)
    for point, letter in msgspec.msgpack.decode(packed, type=dict[int, str]).items():
        forms[letter].append(chr(point))
    spellings: dict[str, float] = {}
    for word, share in simplified.items():
        for letters in islice(product(*([letter, *forms[letter]] for letter in word)), 1, None):
            spellings.setdefault("".join(letters), share)
    return spellings
