import struct

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from linkaudit.gui.export.saving import SavingDialog
from linkaudit.gui.summary.sheet import Sheet
from tests.windows import button, click, field, menu_action, press, settle, shown_text, visible


@pytest.fixture
def answer(qtbot, demo):
    """Start something, click these buttons in the dialogs that follow, and give a path to the file picker.

    Returns what the dialogs said.
    """

    def run(start, *steps):
        left, said = list(steps), []

        def step():
            dialog = QApplication.activeModalWidget()
            if dialog is None or not left:
                return
            if isinstance(dialog, QFileDialog):
                dialog.findChild(QLineEdit, "fileNameEdit").setText(str(left.pop(0)))
                dialog.accept()
            elif not isinstance(dialog, SavingDialog) or dialog.accessibleName() != "Saving…":
                said.append(shown_text(dialog))
                button(dialog, left.pop(0)).click()

        timer = QTimer(interval=10, timeout=step)
        timer.start()
        start()
        qtbot.waitUntil(lambda: not left and not QApplication.activeModalWidget())
        timer.stop()
        return "\n".join(said)

    return run


def test_the_report_has_no_names_unless_asked_each_time(demo, answer, tmp_path):
    save = menu_action(demo, "Save report…").trigger
    said = answer(save, "Report in full detail", "Save…", "Save it…", tmp_path / "full", "Close")
    assert "proof that the accounts are one person's" in said
    assert "@quillow_moans" in (tmp_path / "full.html").read_text(encoding="utf-8")
    assert "Saved" in answer(save, "Save…", tmp_path / "plain.html", "Close")
    assert "quillow" not in (tmp_path / "plain.html").read_text(encoding="utf-8")


def test_the_list_of_posts_is_written_only_once_confirmed(demo, answer, tmp_path):
    save = menu_action(demo, "Save report…").trigger
    answer(save, "Posts to review", "Save…", "Cancel")
    assert list(tmp_path.glob("*.csv")) == []
    answer(save, "Posts to review", "Save…", "Save it…", tmp_path / "posts.csv", "Close")
    assert "https://x.com/quillow_moans/status/" in (tmp_path / "posts.csv").read_text(encoding="utf-8")


def test_a_file_that_cannot_be_written_is_explained(qtbot, demo, answer, tmp_path, monkeypatch):
    monkeypatch.setattr("linkaudit.gui.dialogs.choose_save_path", lambda *details: tmp_path / "gone/r.html")
    said = answer(menu_action(demo, "Save report…").trigger, "Save…", "Close")
    assert "The file was not saved because its folder does not exist." in said


def test_a_chart_is_saved_as_pixels_alone_and_a_revealing_one_asks_first(qtbot, demo, answer, tmp_path):
    settle(qtbot, demo, "evidence")
    screen = press(qtbot, demo, "Writing style", "Among strangers")
    answer(lambda: click(screen, "Save as an image…"), tmp_path / "curve.png", "Close")
    data, chunks, place = (tmp_path / "curve.png").read_bytes(), set(), 8
    while place < len(data):
        length, name = struct.unpack_from(">I4s", data, place)
        chunks.add(name)
        place += length + 12
    assert chunks == {b"IHDR", b"pHYs", b"IDAT", b"IEND"}
    assert struct.unpack_from(">I", data, 16) == (1792,)

    press(qtbot, demo, "Active at the same moments")
    assert "times of posting" in answer(lambda: click(screen, "Save as an image…"), "Cancel")


def test_the_summary_is_saved_as_previewed_with_its_notes_and_no_names(qtbot, demo, answer, tmp_path):
    screen = settle(qtbot, demo, "summary")
    field(screen, "Notes").insertPlainText("Meet on <b>Friday</b>")
    preview = visible(settle(qtbot, demo), Sheet)[0].accessibleDescription()
    answer(lambda: click(screen, "Save the summary…"), tmp_path / "summary.html", "Close")
    saved = (tmp_path / "summary.html").read_text(encoding="utf-8")
    assert "Meet on <b>Friday</b>" in preview and "Meet on &lt;b&gt;Friday" in saved
    assert all("Account B can be linked" in page and "quillow" not in page for page in (preview, saved))
    assert "@quillow_moans can be linked" in shown_text(press(qtbot, demo, "Name the accounts"))
    assert "gives you away" in answer(lambda: click(screen, "Save the summary…"), "Cancel")
