"""The real window and report in Arabic, and Arabic text in the English window."""

import re

import pytest
from PySide6.QtCore import Qt

from linkaudit.gui.avatars import Face
from linkaudit.gui.screens import SCREENS
from linkaudit.gui.widgets import ElidedLabel, Label, PostText, TextArea
from linkaudit.gui.widgets.fields import DayField
from linkaudit.report.html import report_html
from linkaudit.support.i18n import _, dotted_line
from tests.windows import menu_action, press, settle, shown_text, visible

# Many untranslated sentences would have one of these words, and no handle or fact of the demo does.
ENGLISH = re.compile(r"\b(accounts?|posts?)\b", re.IGNORECASE)


def speak(qtbot, window, name):
    choices = menu_action(window, "Language").menu().actions()
    next(choice for choice in choices if name in choice.text()).trigger()
    settle(qtbot, window)


@pytest.fixture
def arabic(qtbot, window):
    speak(qtbot, window, "العربية")
    yield window
    window.settings.choose_language("en")


def picture(qtbot, label):
    qtbot.addWidget(label)
    label.setFixedSize(200, 30)
    return label.grab().toImage()


def test_every_screen_and_the_report_are_in_arabic_and_fit(qtbot, demo, arabic):
    assert "يمكن الربط" in shown_text(settle(qtbot, arabic, "overview"))
    for key in SCREENS:
        screen = settle(qtbot, arabic, key)
        assert not ENGLISH.search(shown_text(screen)), key
        assert screen.widget().width() <= screen.viewport().width(), key

    day = visible(settle(qtbot, arabic, "progress"), DayField)[0]
    assert day.text() == day.day.isoformat()
    settle(qtbot, arabic, "fix")
    posts = visible(press(qtbot, arabic, _("Posts to review")), PostText)
    assert {post.direction for post in posts} == {Qt.LayoutDirection.LeftToRight}
    assert Face(arabic.state, 0).letter == "T"

    page = report_html(arabic.state.report)
    assert '<html lang="ar" dir="rtl">' in page
    assert "يمكن ربط" in page
    assert not re.search(r"حساب \W?الحساب", page)


def test_samples_and_captions_keep_their_order(arabic):
    assert _("Leave out smileys like :-)").endswith("«\u2068:-)\u2069»")
    assert dotted_line("@ann", "", "2024-01-07") == "\u200f\u2068@ann\u2069 · \u20682024-01-07\u2069"


def test_a_handle_by_itself_keeps_its_at_sign_in_front(qtbot, arabic):
    in_order = picture(qtbot, Label("@ann", wrap=False))
    assert picture(qtbot, ElidedLabel("@ann")) == in_order
    assert picture(qtbot, Label("@ann")) == in_order


def test_typed_text_goes_to_the_side_of_its_script(qtbot, window):
    area = TextArea("Draft")
    qtbot.addWidget(area)
    area.resize(600, 80)
    area.show()
    for text, on_right in (("صباح الخير", True), ("Good morning", False)):
        area.setPlainText(text)
        area.grab()
        assert (area.cursorRect().x() > 300) == on_right
