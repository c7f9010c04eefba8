import weakref

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox, QDialog, QFileDialog, QLineEdit

from linkaudit.gui.avatars import Avatar
from linkaudit.gui.charts import ChartCard
from linkaudit.gui.evidence.picture import Picture
from linkaudit.gui.help.how_linking_works import Illustration
from linkaudit.gui.screens import SCREENS
from linkaudit.gui.theme import colours
from linkaudit.gui.widgets import TextArea
from linkaudit.gui.window import MainWindow
from linkaudit.report.papers import PAPERS
from linkaudit.support.i18n import available_languages
from tests.windows import (
    button,
    click,
    drop,
    every_part,
    field,
    in_next_dialog,
    menu_action,
    settle,
    shown_text,
    visible,
)

CONTROL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def handles(window):
    return [account.screen_name for account in window.state.accounts]


def test_dropped_exports_are_audited_and_a_bad_one_stops_no_other(qtbot, window, export, tmp_path):
    (tmp_path / "cut.zip").write_bytes(export("cy").read_bytes()[:200])
    event = drop(window, export("ann"), tmp_path / "cut.zip", export("bo"))
    assert event.dropAction() == Qt.DropAction.CopyAction
    settle(qtbot, window)
    assert (window.current, handles(window), len(window.state.report.pairs)) == ("accounts", ["ann", "bo"], 1)
    assert "cut.zip" in shown_text(window)
    click(window, "Dismiss")
    assert "cut.zip" not in shown_text(window)


def test_a_second_drop_during_the_first_loses_neither(qtbot, window, export):
    drop(window, export("ann"))
    drop(window, export("bo"))
    settle(qtbot, window)
    assert handles(window) == ["ann", "bo"]


def test_the_file_picker_is_qts_own_and_adds_what_is_chosen(qtbot, window, export):
    path = export("ann")

    def choose(dialog):
        own = dialog.testOption(QFileDialog.Option.DontUseNativeDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept() if own else dialog.reject()

    in_next_dialog(choose)
    click(window, "Choose files…")
    settle(qtbot, window)
    assert handles(window) == ["ann"]


def test_ones_own_exports_replace_the_demo_and_a_bad_file_does_not(qtbot, demo, export, tmp_path):
    drop(demo, tmp_path / "missing.zip")
    settle(qtbot, demo)
    assert len(demo.state.report.accounts) == 3
    assert "these accounts are fictional" in shown_text(demo)
    drop(demo, export("ann"))
    settle(qtbot, demo)
    assert handles(demo) == ["ann"]
    assert "fictional" not in shown_text(demo)


def test_no_result_outlives_a_removed_account_or_a_cancelled_audit(qtbot, window, export):
    drop(window, export("ann"), export("bo"), export("cy"))
    settle(qtbot, window)
    click(settle(qtbot, window, "accounts"), "Remove @bo")
    assert window.state.report is None
    click(window, "Cancel")
    overview = settle(qtbot, window, "overview")
    assert "The audit was stopped" in shown_text(overview)
    assert not menu_action(window, "Save report…").isEnabled()
    click(overview, "Run the audit")
    text = shown_text(settle(qtbot, window))
    assert "@ann" in text and "@cy" in text
    assert "@bo" not in text


def test_an_account_removed_during_reading_stays_removed(qtbot, window, export):
    drop(window, export("ann"))
    accounts = settle(qtbot, window, "accounts")
    drop(window, export("bo"))
    click(accounts, "Remove @ann")
    settle(qtbot, window)
    assert handles(window) == ["bo"]


def test_hide_names_covers_every_part_of_every_screen(qtbot, demo):
    profiles = [account.profile for account in demo.state.accounts]
    secrets = [text for each in profiles for text in (each.screen_name, each.name, each.location) if text]
    secrets += ["Marmalade", "pumpernickel", "jazzybex", "2024"]
    demo.state.change_options(identifying_words=("Marmalade",))
    assert secrets[0] in shown_text(settle(qtbot, demo, "accounts"))
    qtbot.keyClick(demo, Qt.Key.Key_H, CONTROL | SHIFT)
    for key in list(SCREENS)[1:]:
        settle(qtbot, demo, key)
        for screen in every_part(qtbot, demo):
            charts = [card.chart for card in visible(screen, ChartCard)]
            text = f"{shown_text(screen)}{[(each.table.head, each.table.rows) for each in charts]}".lower()
            assert [secret for secret in secrets if secret.lower() in text] == [], key
            assert [chart.name for chart in charts if chart.revealing] == []
            assert not any(avatar.face.picture for avatar in visible(demo, Avatar))
            assert visible(screen, Picture) == []


def test_preferences_reach_the_disk_only_on_request_and_go_with_everything_else(qtbot, window, home, export):
    drop(window, export("ann"))
    settle(qtbot, window)
    window.state.change_options(identifying_words=("Marmalade",))
    menu_action(window, "Dark").trigger()
    click(window, "Hide names")
    assert list(home.iterdir()) == []

    in_next_dialog(lambda dialog: click(dialog, "Remember"))
    menu_action(window, "Remember these preferences…").trigger()
    menu_action(window, "Light").trigger()
    next_time = MainWindow()
    qtbot.addWidget(next_time)
    assert (colours().dark, next_time.state.hide_names, handles(next_time)) == (True, True, [])

    in_next_dialog(lambda dialog: qtbot.keyClick(dialog, Qt.Key.Key_Return))
    menu_action(window, "Forget everything…").trigger()
    assert handles(window) == ["ann"]
    in_next_dialog(lambda dialog: click(dialog, "Forget everything"))
    menu_action(window, "Forget everything…").trigger()
    state = window.state
    assert (state.accounts, state.report, state.options.identifying_words) == ((), None, ())
    assert (window.current, list(home.rglob("*.json"))) == ("start", [])


@pytest.mark.parametrize("language", available_languages())
def test_a_change_of_language_rebuilds_the_window_and_keeps_the_audit_and_the_draft(
    qtbot, window, export, language
):
    drop(window, export("ann"), export("bo"))
    field(settle(qtbot, window, "draft"), "Draft").insertPlainText("Not sent yet")
    before, report = settle(qtbot, window), window.state.report
    choices = menu_action(window, "Language").menu().actions()
    choices[1 + available_languages().index(language)].trigger()
    after = settle(qtbot, window)
    assert (after is before, window.state.report is report) == (False, True)
    assert ("Will be posted by" in shown_text(after)) == (language == "en")
    assert [editor.typed for editor in visible(after, TextArea)] == ["Not sent yet"]


def test_forgotten_accounts_leave_memory(qtbot, window):
    click(demo := window, "Try the demo")
    settle(qtbot, demo)
    accounts = [weakref.ref(account) for account in demo.state.accounts]
    for screen in SCREENS:
        settle(qtbot, demo, screen)
    in_next_dialog(lambda dialog: click(dialog, "Forget everything"))
    menu_action(demo, "Forget everything…").trigger()
    qtbot.waitUntil(lambda: [account() for account in accounts] == [None] * 3)


def test_the_keyboard_reaches_every_control_and_each_has_a_name(qtbot, demo):
    for number, screen in enumerate(list(SCREENS)[:9], 1):
        qtbot.keyClick(demo, str(number), CONTROL)
        page = settle(qtbot, demo)
        assert demo.current == screen
        controls = [each for kind in (QAbstractButton, QComboBox, QLineEdit) for each in visible(page, kind)]
        # A date's own line of text is reached through it, and a button that is off is skipped.
        controls = [each for each in controls if each.isEnabled() and not each.focusProxy()]
        reached = []
        for _step in range(len(controls) + 20):
            qtbot.keyClick(demo.focusWidget(), Qt.Key.Key_Tab)
            reached.append(demo.focusWidget())
        for control in controls:
            assert control.accessibleName() or control.text()
            # Within a group of choices, the arrow keys move.
            group = control.group() if isinstance(control, QAbstractButton) else None
            assert any(each in reached for each in (group.buttons() if group else [control]))


def test_the_sidebar_fits_a_small_screen_at_double_scale(qtbot, demo):
    demo.resize(683, 352)
    qtbot.waitUntil(lambda: demo.sidebar.width() < 100)
    switch = button(demo.sidebar, "Hide names")
    qtbot.waitUntil(lambda: switch.height() >= switch.sizeHint().height())


def test_help_explains_linking_in_pictures_and_about_names_both_papers(qtbot, window):
    for entry, words, pictures in (
        ("How linking works", ["You write like yourself"], 4),
        ("About LinkAudit", [paper.title for paper in PAPERS], 0),
    ):
        menu_action(window, entry).trigger()
        (dialog,) = visible(window, QDialog)
        assert [each for each in words if each not in shown_text(dialog)] == []
        drawn = [each.grab().toImage() for each in visible(dialog, Illustration)]
        assert sum(len({image.pixel(x, 60) for x in range(image.width())}) > 3 for image in drawn) == pictures
        click(dialog, "Close")
