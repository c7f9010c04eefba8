"""Results that are worked out when they are first read, and only once however many threads read them."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from linkaudit.support.threads import lock_for

T = TypeVar("T")


class shared_property(Generic[T]):
    """As `functools.cached_property`, for slow work that two threads may need.

    That one makes all instances wait for each other in Python 3.11, and later lets both threads do the work.
    """

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute, self.__doc__ = compute, compute.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        if instance is None:
            return self  # type: ignore[return-value]
        known, name = vars(instance), self._compute.__name__
        with lock_for((id(instance), name)):
            if name not in known:
                known[name] = self._compute(instance)
        return known[name]


class Deferred(Sequence[T]):
    """A sequence whose items are made when it is first read."""

    def __init__(self, make: Callable[[], Sequence[T]]) -> None:
        self._make = make

    @shared_property
    def _items(self) -> Sequence[T]:
        return self._make()

    def __getitem__(self, index: Any) -> Any:
        return self._items[index]

    def __len__(self) -> int:
        return len(self._items)
