import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from linkaudit.gui.draft.editor import DraftEditor
from linkaudit.gui.widgets import Choice
from linkaudit.importers.demo import demo_paths
from tests.windows import choose, click, drop, settle, shown_text, visible


@pytest.fixture
def screen(qtbot, window):
    drop(window, demo_paths()[0])
    return settle(qtbot, window, "draft")


def write(qtbot, screen, text=""):
    editor = visible(screen, DraftEditor)[0]
    editor.insertPlainText(text)
    settle(qtbot, screen.window())
    return editor


def highlighted(editor):
    return [selection.cursor.selectedText() for selection in editor.extraSelections()]


def test_marks_follow_typing_after_emoji_and_a_click_mends_them(qtbot, screen, home):
    editor = write(qtbot, screen, "😀👍🏽 <b>Late</b> again")
    QTest.keyClicks(editor, " ! Fine tho")
    assert highlighted(write(qtbot, screen)) == [" !", "tho"]
    click(screen, "Write “though” in place of “tho”")
    assert editor.typed == "😀👍🏽 <b>Late</b> again ! Fine though"
    assert highlighted(write(qtbot, screen)) == [" !"]
    assert list(home.iterdir()) == []


def test_apply_all_is_one_step_and_clears_nothing(qtbot, screen):
    text = "we left early ! It’s late"
    editor = write(qtbot, screen, text)
    click(screen, "Apply all")
    assert write(qtbot, screen).typed == "We left early! It's late"
    assert "rules nothing out" in shown_text(screen)
    editor.undo()
    assert editor.typed == text


def test_the_menu_on_a_mark_offers_its_form(qtbot, screen):
    editor = write(qtbot, screen, "Fine tho")
    place = editor.cursorRect().center()
    QApplication.sendEvent(editor.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, place, place))
    menu = editor.findChild(QMenu)
    menu.actions()[0].trigger()
    menu.close()
    assert editor.typed == "Fine though"


def test_the_posting_account_is_not_set_against_itself(qtbot, screen):
    write(qtbot, screen, "Fine tho")
    QTest.keyClick(visible(screen, Choice)[0], Qt.Key.Key_Down)
    assert highlighted(write(qtbot, screen)) == []
    assert "only personal facts were looked for" in shown_text(screen)


def test_a_draft_hides_with_the_names_and_goes_when_all_is_forgotten(qtbot, window, screen):
    write(qtbot, screen, "Fine\N{NO-BREAK SPACE}tho")
    click(window, "Hide names")
    assert visible(screen, DraftEditor) == []
    click(screen, "Show names")
    assert write(qtbot, screen).typed == "Fine\N{NO-BREAK SPACE}tho"
    window.workflow.forget()
    assert write(qtbot, settle(qtbot, window, "draft")).typed == ""


def test_too_long_a_text_is_refused_and_kept(qtbot, screen):
    editor = write(qtbot, screen, "tho " * 6000)
    assert "This text was not checked" in shown_text(screen)
    assert (len(editor.typed), highlighted(editor)) == (24_000, [])


def test_the_poster_stays_chosen_when_a_role_changes(qtbot, window, export):
    drop(window, export("ann"), export("bo"))
    choose(settle(qtbot, window, "draft"), "Will be posted by", "@bo")
    click(settle(qtbot, window, "accounts"), "Only approved followers can read it")
    assert visible(settle(qtbot, window, "draft"), Choice)[0].currentText() == "@bo"


def test_a_long_draft_makes_the_page_scroll_and_not_the_editor(qtbot, screen):
    editor = write(qtbot, screen, "A line\n" * 60)
    qtbot.waitUntil(lambda: screen.verticalScrollBar().value() > 0)
    assert editor.verticalScrollBar().maximum() == 0


def test_facts_are_marked_with_no_account_loaded(qtbot, window):
    screen = settle(qtbot, window, "draft")
    assert highlighted(write(qtbot, screen, "I'm 34 and I work as a nurse"))
    assert "Personal fact" in shown_text(screen)
