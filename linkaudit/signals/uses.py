"""Where each term stands, kept in arrays: an account can hold a hundred thousand uses."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from linkaudit.signals.record import Use

UseTable = NDArray[np.intp]  # n x 3, a `Use` in each row


class Uses(Mapping[str, list[Use]]):
    """Terms and their uses both come in the order of writing, and then those that no text shows."""

    def __init__(self, names: Sequence[str], numbers: NDArray[np.intp], places: UseTable) -> None:
        """`names[numbers[i]]` stands at `places[i]`. Within a row the given order holds."""
        order = np.lexsort((places[:, 0], places[:, 2] == 0))
        self.places = places.take(order, axis=0)
        self.numbers, used = pd.factorize(numbers[order])
        self.names = [names[number] for number in used.tolist()]
        self.counts = np.bincount(self.numbers)
        self._number_of = dict(zip(self.names, range(len(used)), strict=True))
        self._by_term = self.places.take(np.argsort(self.numbers, kind="stable"), axis=0)
        self._bounds: list[int] = [0, *self.counts.cumsum().tolist()]

    def rows(self, term: str) -> set[int]:
        return set(self._places_of(term)[:, 0].tolist())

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
        return self._by_term[self._bounds[number] : self._bounds[number + 1]]


def numbered(terms: Sequence[str]) -> tuple[list[str], NDArray[np.intp]]:
    """The distinct terms, and the position among them of each one given."""
    numbers: dict[str, int] = {}
    found = [numbers.setdefault(term, len(numbers)) for term in terms]
    return list(numbers), np.array(found, np.intp)
