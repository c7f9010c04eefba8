"""The job "I am about to open an alt"."""

from linkaudit.gui.widgets import Card, Choice, Tinted
from linkaudit.model.evidence import FOUND
from tests.windows import click, field, press, settle, shown_text, visible


def test_with_no_account_there_is_a_checklist_and_a_profile_can_be_tried(qtbot, window, home):
    assert "0 of " in shown_text(press(qtbot, window, "I am about to open an alt"))
    screen = press(qtbot, window, "Try a profile")
    qtbot.keyClicks(field(screen, "Bio"), "I'm 34 and I work as a nurse")
    assert "nurse" in shown_text(visible(settle(qtbot, window), Tinted)[0])
    assert list(home.iterdir()) == []


def test_a_profile_like_the_real_one_is_caught_and_hides_with_the_names(qtbot, demo, tmp_path, monkeypatch):
    settle(qtbot, demo, "new_account")
    screen = press(qtbot, demo, "Try a profile")
    field(screen, "Handle").setText("lichen_harbour")
    assert visible(settle(qtbot, demo), Tinted)[0].ink not in FOUND
    (tmp_path / "cat.png").write_bytes(demo.state.accounts[0].profile.avatar)
    monkeypatch.setattr("linkaudit.gui.dialogs.choose_picture", lambda parent: tmp_path / "cat.png")
    assert visible(press(qtbot, demo, "Choose a picture…"), Tinted)[0].ink in FOUND
    assert "(Guard)" in shown_text(press(qtbot, demo, "Would a search find it?"))
    click(demo, "Hide names")
    assert "lichen" not in shown_text(settle(qtbot, demo))
    assert field(press(qtbot, demo, "Show names"), "Handle").text() == "lichen_harbour"


def test_the_habits_to_leave_behind_are_listed_and_the_first_post_is_checked_as_new(qtbot, demo):
    settle(qtbot, demo, "new_account")
    screen = press(qtbot, demo, "What to leave behind")
    lists = {card.accessibleName(): shown_text(card) for card in visible(screen, Card)}
    assert "None was found" not in lists["How to write instead"]
    assert visible(press(qtbot, demo, "Check its first post"), Choice)[0].currentText() == "A new account"
