"""The interpreter's settings that let two threads work side by side."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Lock

# After each call into Qt, numpy or a decompressor, a thread waits this long for a busy one to let go.
# Windows counts in whole milliseconds, and would spin on anything less.
_TURN_SECONDS = 0.001 if sys.platform == "win32" else 0.0002

_M_ARENA_MAX = -8

_earlier_turns: list[int] = []  # in microseconds; only the first is the caller's own setting
_lock = Lock()


def tune_interpreter() -> None:
    """In a process that is all ours, let threads take turns promptly and share a heap, and collect rarely."""
    sys.setswitchinterval(_TURN_SECONDS)
    # More objects than a chart makes. Garbage that grows old needs a full search, which stops every thread.
    gc.set_threshold(30_000)
    if sys.platform == "linux":
        import ctypes

        # glibc gives each thread a heap of its own, and what one thread has freed no other can use.
        with suppress(AttributeError):
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


@contextmanager
def prompt_turns() -> Iterator[None]:
    """Make threads take turns promptly, until the last of the threads that are in such a block leaves it."""
    with _lock:
        _earlier_turns.append(round(sys.getswitchinterval() * 1e6))
        sys.setswitchinterval(_TURN_SECONDS)
    try:
        yield
    finally:
        with _lock:
            # Python rounds down to whole microseconds.
            sys.setswitchinterval((_earlier_turns.pop() + 0.5) / 1e6)
