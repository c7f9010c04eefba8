"""Inflating and checksums. ISA-L is three times as fast as zlib, but has no build for Windows on Arm."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import gzip
    import zlib
else:
    try:
        from isal import igzip as gzip
        from isal import isal_zlib as zlib
    except ImportError:
        import gzip
        import zlib

__all__ = ["gzip", "zlib"]
