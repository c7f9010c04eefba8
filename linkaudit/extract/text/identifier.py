"""Identifying languages with py3langid's model: naive Bayes over n-grams of bytes (Lui and Baldwin 2012).

The library takes half a second and 100 MB to unpack its model, and reads a byte at a time. `linkaudit refit`
stores the same weights in a tenth of that space, and this module scores many texts at once.
"""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse

from linkaudit.extract.arrays import from_planes, runs, to_planes
from linkaudit.support.bundled import resource_path
from linkaudit.support.threads import loaded_once

FILE = ("languages", "identifier.npz")

_UNCODED = "mis"  # ISO 639 for an uncoded language; here for a text with no n-gram that the model knows
_LONGEST_NGRAM = 6


@dataclass(frozen=True, eq=False, repr=False)
class Identifier:
    """A weight for each n-gram in each language. Most are the language's lowest, and are not listed."""

    codes: NDArray[np.str_]  # of the languages; one with two scripts stands twice
    priors: NDArray[np.float32]
    ngrams: NDArray[np.uint64]  # sorted; the bytes of each, read as one number
    levels: NDArray[np.float32]  # languages x the distinct weights of each, the lowest first
    is_listed: NDArray[np.uint8]  # n-grams x languages, as packed bits
    listed: NDArray[np.uint16]  # for each of those bits, the weight's place in `levels`

    def identify(self, texts: Sequence[str]) -> list[str]:
        """Return the ISO 639 code of each text's likeliest language.

        A language scores its prior plus, for each n-gram, ln(1 + uses) * weight.
        """
        rows, ngrams = self._longest_ngrams(texts)
        distinct, columns = np.unique(ngrams, return_inverse=True)
        uses = sparse.csr_array(
            (np.ones(len(rows), np.float32), (rows, columns)), (len(texts), len(distinct))
        )
        scores = uses.log1p() @ self._weights(distinct) + self.priors
        return np.where(np.diff(uses.indptr), self.codes[scores.argmax(axis=1)], _UNCODED).tolist()

    def _longest_ngrams(self, texts: Sequence[str]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Return the text and the place of the longest known n-gram that ends at each byte, if any does."""
        encoded = [b"\0" + unicodedata.normalize("NFC", text).encode(errors="ignore") for text in texts]
        data = np.frombuffer(b"".join(encoded), np.uint8).astype(np.uint64)
        longest, numbers = np.full(len(data), -1), data.copy()
        for before in range(1, _LONGEST_NGRAM):
            numbers[before:] |= data[:-before] << np.uint64(8 * before)
            places = self._places.get_indexer(numbers)
            longest = np.where(places >= 0, places, longest)
        rows = np.arange(len(texts)).repeat(list(map(len, encoded)))
        return rows[longest >= 0], longest[longest >= 0]

    def _weights(self, ngrams: NDArray[np.intp]) -> NDArray[np.float32]:
        """Return the weights of some n-grams, as n-grams x languages."""
        is_listed = np.unpackbits(self.is_listed[ngrams], axis=1, count=len(self.codes))
        cells, starts = np.flatnonzero(is_listed.view(bool)), self._starts[ngrams]
        places = np.tile(np.arange(0, self.levels.size, self.levels.shape[1]), (len(ngrams), 1))
        places.ravel()[cells] += self.listed.take(runs(starts, self._starts[ngrams + 1] - starts))
        return self.levels.take(places)

    @cached_property
    def _places(self) -> pd.Index:
        return pd.Index(self.ngrams)

    @cached_property
    def _starts(self) -> NDArray[np.intp]:
        return np.append(0, np.bitwise_count(self.is_listed).sum(axis=1, dtype=np.intp)).cumsum()

    def save(self, path: Path) -> None:
        """Write the model as `language_identifier` reads it."""
        np.savez_compressed(
            path,
            codes=self.codes,
            priors=self.priors,
            ngram_steps=to_planes(np.diff(self.ngrams, prepend=np.uint64(0)), "<u8"),
            levels=self.levels.astype(np.float16),
            is_listed=self.is_listed,
            listed=to_planes(self.listed, "<u2"),
        )


@loaded_once(1)
def language_identifier() -> Identifier:
    """Return the bundled model."""
    with np.load(resource_path(*FILE)) as arrays:
        return Identifier(
            arrays["codes"],
            arrays["priors"],
            from_planes(arrays["ngram_steps"], "u").cumsum(),
            arrays["levels"].astype(np.float32),
            arrays["is_listed"],
            from_planes(arrays["listed"], "u"),
        )
