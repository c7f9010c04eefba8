"""Computing the tables of word frequencies from `wordfreq`."""

from pathlib import Path
from typing import Any

import numpy as np
import wordfreq

from linkaudit.extract.lookup import Lookup, keys_of
from linkaudit.extract.text.frequencies import ANY_LANGUAGE, EVERYDAY, FREQUENCIES_FILE, RAREST_LISTED, STEPS
from linkaudit.extract.text.words import whole_hashes
from linkaudit.support.progress import Progress


def refit(data: Path, out: Path, seed: int, progress: Progress) -> None:
    """Write a table for each language, and one for the words that are everyday in any."""
    languages = sorted(wordfreq.available_languages("small"))
    tables = {language: _table(language) for language, _ in progress.each(languages)}
    keys, values = map(
        np.concatenate, zip(*((each.keys, each.values) for each in tables.values()), strict=True)
    )
    everyday = np.argsort(values, kind="stable")[::-1][: (values >= EVERYDAY * STEPS).sum()]
    tables[ANY_LANGUAGE] = Lookup.of_first(keys[everyday], values[everyday])
    arrays: dict[str, Any] = {}
    for language, table in tables.items():
        arrays |= table.arrays(language)
    folder = out / "words"
    folder.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(folder / FREQUENCIES_FILE, **arrays)


def _table(language: str) -> Lookup:
    shares = wordfreq.get_frequency_dict(language, "small")  # the commonest first
    zipf = np.log10(np.fromiter(shares.values(), float)) + 9
    listed = zipf >= RAREST_LISTED
    keys = keys_of(whole_hashes(list(shares)))
    return Lookup.of_first(keys[listed], np.round(zipf[listed] * STEPS).astype(np.uint8))
