import re

import pytest
from PySide6.QtWidgets import QMenu

from linkaudit.support.i18n import _, available_languages
from tests.windows import menu_action


@pytest.mark.parametrize("language", available_languages())
def test_no_menu_gives_one_letter_to_two_entries(qtbot, window, language):
    menu_action(window, "Language").menu().actions()[1 + available_languages().index(language)].trigger()
    qtbot.waitUntil(lambda: window.menuBar().actions()[0].text() == _("&File"))
    for menu in (window.menuBar(), *window.menuBar().findChildren(QMenu)):
        letters = re.findall("&(.)", " ".join(action.text() for action in menu.actions()).lower())
        assert len(letters) == len(set(letters)), letters


def test_the_menu_says_that_a_model_made_each_translation(window):
    names = [action.text() for action in menu_action(window, "Language").menu().actions()]
    assert names[:2] == ["As the system", "English"]
    assert "Español (model-translated)" in names
    assert all(name.endswith(" (model-translated)") for name in names[2:])
