import sys

import msgspec
import pytest

from linkaudit.support.errors import LinkAuditError
from linkaudit.support.preferences import (
    Preferences,
    forget_everything,
    load_preferences,
    save_preferences,
    user_crowds_folder,
)

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="moves the app's folders with XDG variables")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return tmp_path / "linkaudit"


def test_nothing_is_made_until_preferences_are_saved(folder):
    assert load_preferences() is None
    forget_everything()
    assert not folder.exists()
    save_preferences(Preferences(language="es", theme="dark", hide_names=True))
    assert load_preferences() == Preferences(language="es", theme="dark", hide_names=True)


def test_no_field_takes_a_handle_or_a_path(folder):
    for field in Preferences.__struct_fields__:
        with pytest.raises(msgspec.ValidationError):
            save_preferences(Preferences(**{field: "/home/ann"}))
    assert not folder.exists()


@pytest.mark.parametrize("content", [b"", b"[]", b'{"theme": "\xff"}', b'{"version": 2}', b'{"theme": 1}'])
def test_a_file_that_this_version_cannot_read_is_left_alone(folder, content):
    folder.mkdir()
    (folder / "preferences.json").write_bytes(content)
    assert load_preferences() is None
    assert (folder / "preferences.json").read_bytes() == content


def test_a_blocked_folder_is_a_clear_error(folder):
    folder.touch()
    with pytest.raises(LinkAuditError, match="Preferences were not saved"):
        save_preferences(Preferences())


def test_forgetting_removes_preferences_crowds_and_their_folder(folder):
    save_preferences(Preferences())
    (user_crowds_folder() / "mine").mkdir(parents=True)
    forget_everything()
    assert not folder.exists()


def test_forgetting_spares_what_the_app_did_not_write(folder):
    save_preferences(Preferences())
    (folder / "notes.txt").touch()
    forget_everything()
    assert [path.name for path in folder.iterdir()] == ["notes.txt"]
