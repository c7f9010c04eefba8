from itertools import count

import pytest

from linkaudit.importers.load import load_account
from linkaudit.support.errors import ArchiveError
from tests.exports import write_zip


@pytest.fixture
def zipped(tmp_path):
    """Write a dict of files as a new zip."""
    numbers = count(1)
    return lambda files, name=None: write_zip(tmp_path / (name or f"export{next(numbers)}.zip"), files)


@pytest.fixture
def load(zipped):
    """The account in a dict of files."""
    return lambda files: load_account(zipped(files))


@pytest.fixture
def saved(tmp_path):
    def save(name, data):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return save


@pytest.fixture
def refusal():
    """The error that a path gives. Every one names the file."""

    def refuse(path):
        with pytest.raises(ArchiveError) as raised:
            load_account(path)
        assert str(raised.value).startswith(f"Cannot read {path.name}. ")
        return raised.value

    return refuse
