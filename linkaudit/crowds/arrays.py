"""Opening the arrays in a crowd's folder."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from linkaudit.crowds.catalogue import Crowd, damaged_crowd
from linkaudit.importers import inflating

_READING_ERRORS = (
    OSError,
    EOFError,
    LookupError,
    TypeError,
    ValueError,
    zipfile.BadZipFile,
    zlib.error,
    inflating.zlib.error,
)


@contextmanager
def crowd_arrays(crowd: Crowd, file_name: str) -> Iterator[np.lib.npyio.NpzFile]:
    """Open one of a crowd's files. Any error while it is being read means that the crowd is damaged."""
    try:
        with (crowd.folder / file_name).open("rb") as file, np.lib.npyio.NpzFile(file) as arrays:
            yield arrays
    except _READING_ERRORS as error:
        raise damaged_crowd(crowd.folder) from error
