from types import SimpleNamespace

import pytest

from linkaudit import privacy
from linkaudit.cli import main
from linkaudit.support import preferences
from tests.crowds import posts_by
from tests.exports import write_zip, x_files


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """The command in this process, which must keep its own umask and hooks."""
    monkeypatch.setattr(privacy, "close_leaks", lambda: None)
    folders = SimpleNamespace(user_config_path=tmp_path / "config", user_data_path=tmp_path / "data")
    monkeypatch.setattr(preferences, "_FOLDERS", folders)
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("COLUMNS", "120")
    monkeypatch.delenv("LINKAUDIT_DATA", raising=False)
    monkeypatch.chdir(tmp_path)
    for number, handle in enumerate(["ann", "bob"]):
        write_zip(tmp_path / f"{handle}.zip", x_files(posts_by(number, 30), handle, name=handle.title()))

    def run(*words):
        return main(words), *capsys.readouterr()

    return run
