"""The two questions, and what else the user tells the audit."""

from dataclasses import replace

from PySide6.QtCore import Qt

from linkaudit.gui.accounts.card import AccountCard
from linkaudit.gui.accounts.writing import WritingDialog
from tests.exports import bluesky_car
from tests.windows import (
    button,
    choose,
    click,
    drop,
    field,
    open_accounts,
    press,
    settle,
    shown_text,
    visible,
)

PROTECTED = "Only approved followers can read it"


def secrets(window):
    return [each.role.secret for each in window.state.report.accounts]


def test_the_result_waits_for_the_real_name_and_every_other_account_becomes_secret(qtbot, window, export):
    drop(window, export("ann"), export("bo"))
    assert not button(settle(qtbot, window), "Show the result").isEnabled()
    press(qtbot, window, "@bo")
    assert secrets(window) == [True, False]
    drop(window, export("cy"))
    settle(qtbot, window)
    assert secrets(window) == [True, False, True]
    press(qtbot, window, "None of them", "Show the result")
    assert (secrets(window), window.current) == ([True] * 3, "overview")


def test_ones_own_exports_are_asked_about_afresh_after_the_demo(qtbot, demo, export):
    demo.state.change_options(common_terms=("#tea",))
    drop(demo, export("ann"), export("bo"))
    assert not button(settle(qtbot, demo), "Show the result").isEnabled()
    assert demo.state.report.settings.common_terms == ()


def test_a_card_counts_what_was_used(qtbot, window, export):
    drop(window, export("ann", ["Tea and toast for me", "RT @bo: someone else's words"]))
    (card,) = visible(settle(qtbot, window), AccountCard)
    assert "1\nown post\n1\nused for style\n1\nrepost\nMar 2022" in shown_text(card)


def test_roles_words_and_options_reach_the_audit(qtbot, window, export):
    open_accounts(qtbot, window, export("ann"), export("bo"))
    accounts = settle(qtbot, window, "accounts")
    second = visible(accounts, AccountCard)[1]
    for name in (PROTECTED, "More about this account", "Other people post from it too"):
        click(second, name)
    for name, words in (
        ("Words that identify me", "Rose Lane, Biscuit,, Biscuit"),
        ("Everyone around me uses these", "#tea"),
    ):
        qtbot.keyClicks(field(accounts, name), words)
        qtbot.keyClick(field(accounts, name), Qt.Key.Key_Return)
    press(qtbot, window, "Settings for experts")
    choose(accounts, "Profiles searched", 1_000)
    settle(qtbot, window)
    settings, role = window.state.report.settings, window.state.report.accounts[1].role
    assert (role.secret, role.protected, role.several_writers) == (True, True, True)
    assert (settings.identifying_words, settings.common_terms) == (("Rose Lane", "Biscuit"), ("#tea",))
    assert settings.network_size == 1_000


def test_a_handle_typed_just_before_a_click_is_kept(qtbot, window, export, tmp_path):
    (tmp_path / "repo.car").write_bytes(bluesky_car(["Tea and toast"]))
    drop(window, tmp_path / "repo.car", export("bo"))
    handle = field(settle(qtbot, window), "Handle of this account")
    handle.setFocus()
    qtbot.keyClicks(handle, "not a handle\r")
    assert "That is not a handle" in shown_text(settle(qtbot, window).window())
    handle.clear()
    qtbot.keyClicks(handle, "@ann.bsky.social")
    click(settle(qtbot, window), "@bo")
    settle(qtbot, window, "overview")
    assert window.state.report.accounts[0].account.screen_name == "ann"
    assert secrets(window) == [True, False]


def test_one_secret_account_is_searched_for_identifying_words(qtbot, window, export):
    drop(window, export("ann", ["Back at Marrowgate"]))
    qtbot.keyClicks(field(settle(qtbot, window), "Words that identify me"), "Marrowgate")
    assert "were not looked for" in shown_text(settle(qtbot, window, "overview"))
    press(qtbot, window, "Answer", "Not this one", "Show the result")
    assert "“Marrowgate”, which identifies you" in shown_text(window)


def test_a_website_that_the_export_hides_can_be_typed_in(qtbot, window, export):
    drop(window, export("ann", website="https://t.co/abc123"), export("bo"))
    screen = press(qtbot, window, "@ann", "Show the result")
    assert "not checked" in shown_text(screen)
    qtbot.keyClicks(field(settle(qtbot, window, "accounts"), "Website of this account"), "example.org\r")
    assert "Where do the links" not in shown_text(settle(qtbot, window))
    assert window.state.report.accounts[0].account.profile.website == "https://example.org"


def test_pasted_writing_is_only_ever_the_known_side_of_an_export(qtbot, window, export):
    settle(qtbot, window, "accounts")
    press(qtbot, window, "Add writing under my name…")
    (dialog,) = visible(window, WritingDialog)
    field(dialog, "Writing under my real name").insertPlainText("The heron stood on the weir all morning.")
    click(dialog, "Add")
    assert "An export is needed too" in shown_text(settle(qtbot, window, "overview"))
    drop(window, export("bo"))
    press(qtbot, window, "Not this one")
    assert secrets(window) == [False, True]
    for key in ("overview", "evidence", "fix", "progress", "papers"):
        assert "@bo" in shown_text(settle(qtbot, window, key))


def test_an_export_that_seems_protected_is_only_a_hint_until_it_is_confirmed(qtbot, window, export):
    hint = "The export suggests so."
    drop(window, export("ann"))
    settle(qtbot, window)
    [account] = window.state.accounts
    window.state.set_accounts([replace(account, seems_protected=True)], window.state.roles)
    assert (hint in shown_text(settle(qtbot, window)), window.state.roles[0].protected) == (True, False)
    screen = press(qtbot, window, "Only approved followers can read it")
    assert (hint in shown_text(screen), window.state.report.accounts[0].role.protected) == (False, True)
