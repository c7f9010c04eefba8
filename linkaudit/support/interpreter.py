"""The interpreter's settings for a process that is LinkAudit's own. The library never changes them."""

import gc
import sys


def tune_interpreter() -> None:
    """Make threads take turns promptly, and make searches for garbage rare."""
    # After each call into Qt, numpy or a decompressor, a thread waits this long for a busy one to let go.
    # Windows counts in whole milliseconds, and would spin on anything less.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0002)
    # More objects than a chart makes. Garbage that grows old needs a full search, which stops every thread.
    gc.set_threshold(30_000)
