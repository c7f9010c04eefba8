import errno
import os

import pytest

from linkaudit.support.errors import LinkAuditError
from linkaudit.support.files import write_private

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs file modes, links and pipes")


@posix_only
def test_a_readable_file_is_replaced_by_an_owner_only_one(tmp_path):
    path = tmp_path / "report.html"
    path.write_bytes(b"old")
    path.chmod(0o644)
    write_private(path, b"new\n")
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new\n", 0o600)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("number", "code"),
    [(errno.ENOSPC, "disk_full"), (errno.EROFS, "not_writable"), (errno.EIO, "not_saved")],
)
def test_a_failed_write_leaves_the_earlier_file_whole(tmp_path, monkeypatch, number, code):
    def fail(descriptor):
        raise OSError(number, os.strerror(number))

    path = tmp_path / "zq_marker.html"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(LinkAuditError) as raised:
        write_private(path, b"new")
    assert raised.value.message.code == code
    assert "zq_marker" not in str(raised.value)
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == b"old"


@pytest.mark.parametrize(("name", "code"), [("absent/report.html", "no_such_folder"), (".", "not_a_file")])
def test_a_wrong_place_is_refused(tmp_path, name, code):
    with pytest.raises(LinkAuditError) as raised:
        write_private(tmp_path / name, b"new")
    assert raised.value.message.code == code
    assert list(tmp_path.iterdir()) == []


@posix_only
def test_a_pipe_is_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(LinkAuditError):
        write_private(tmp_path / "pipe", b"new")
    assert (tmp_path / "pipe").is_fifo()


@posix_only
def test_a_link_leads_to_its_target(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "on_the_stick")
    write_private(tmp_path / "link", b"new")
    assert (tmp_path / "on_the_stick").read_bytes() == b"new"
