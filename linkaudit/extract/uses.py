"""Where each term stands, kept in arrays: an account can hold a million uses."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from linkaudit.extract.text.words import Use

UseTable = NDArray[np.signedinteger[Any]]  # n x 3, a `Use` in each row


class Uses(Mapping[str, list[Use]]):
    """The uses of each term. Both come in the order of writing, and then those that no text shows."""

    def __init__(self, terms: NDArray[np.object_], places: UseTable) -> None:
        """`terms[i]` stands at `places[i]`. Within a row the given order holds."""
        order = np.lexsort((places[:, 0], places[:, 2] == 0))
        numbers, names = pd.factorize(terms[order])
        places = places.take(order, axis=0)
        # A field of the export adds nothing where the text, or another field, has named that contact.
        kept = (places[:, 2] > 0) | ~pd.Index(numbers.astype(np.int64) << 32 | places[:, 0]).duplicated()
        by_term = np.flatnonzero(kept)[np.argsort(numbers[kept], kind="stable")]
        self.names: list[str] = names.tolist()
        self.numbers = numbers[by_term].astype(np.int32)  # of each use's term in `names`, ascending
        self.places = places.take(by_term, axis=0)
        self._number_of = dict(zip(self.names, range(len(names)), strict=True))
        self._bounds = np.append(0, np.bincount(self.numbers).cumsum())

    def rows(self, term: str) -> set[int]:
        """Return the rows that hold a term."""
        return set(self._places_of(term)[:, 0].tolist())

    def shared_with(self, other: "Uses") -> list[str]:
        """Return the terms that both have, in alphabetical order."""
        return sorted(self._number_of.keys() & other._number_of.keys())

    def numbers_of(self, terms: Sequence[str]) -> NDArray[np.intp]:
        """Return each term's place in `names`."""
        return np.array([self._number_of[term] for term in terms], np.intp)

    def __getitem__(self, term: str) -> list[Use]:
        return [(row, start, end) for row, start, end in self._places_of(term).tolist()]

    def __contains__(self, term: object) -> bool:
        return term in self._number_of

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)

    def _places_of(self, term: str) -> UseTable:
        number = self._number_of[term]
        return self.places[self._bounds[number] : self._bounds[number + 1]]
