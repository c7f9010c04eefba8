"""The job "What do I do?"."""

from linkaudit.gui.ticks import TickCard, TickRow
from linkaudit.gui.widgets import Choice, PostText, Switch, VerdictBadge
from linkaudit.model.evidence import Verdict
from tests.windows import choose, click, open_accounts, press, settle, shown_text, visible

MARKUP = "<b>hello</b> <img src='/x.png'> {0} @ann"


def verdicts(screen):
    return [badge.verdict for badge in visible(screen, VerdictBadge)]


def test_an_account_past_saving_leads_with_how_to_retire_it(qtbot, demo):
    choose(settle(qtbot, demo), "Whom you fear", "The platform or the state")
    screen = press(qtbot, demo, "How to retire it")
    assert [card.accessibleName() for card in visible(screen, TickCard)] == [
        "Retire the account, and begin again"
    ]
    press(qtbot, demo, "If you keep it")
    assert [card.accessibleName() for card in visible(screen, TickCard)] == [
        "Today",
        "This month",
        "From now on",
    ]
    assert visible(screen, Switch) == []
    press(qtbot, demo, "How to retire it", "Prepare a new account")
    assert demo.current == "new_account"


def test_a_tick_changes_no_result_and_outlasts_a_new_audit(qtbot, window, export):
    open_accounts(qtbot, window, export("ann"), export("zebedee", [MARKUP]))
    screen, report = press(qtbot, window, "See what to do"), window.state.report
    step = visible(screen, TickRow)[0].box.accessibleName()
    assert "1 of " in shown_text(press(qtbot, window, step))
    assert window.state.report is report
    window.state.change_options(network_size=1_000)
    ticked = [
        row.box.accessibleName() for row in visible(settle(qtbot, window), TickRow) if row.box.isChecked()
    ]
    assert ticked == [step]


def test_a_switch_changes_only_the_verdict_for_someone_who_starts_today(qtbot, window, export):
    open_accounts(qtbot, window, export("ann"), export("zebedee", [MARKUP]))
    screen = press(qtbot, window, "See what to do", "Posts to review")
    assert [post.text for post in visible(screen, PostText)] == [MARKUP]
    before, today = verdicts(press(qtbot, window, "What if?"))
    assert (before, visible(screen, TickRow)) == (today, [])
    assert verdicts(press(qtbot, window, "Switch all on")) == [before, Verdict.CANNOT_TELL]
    assert verdicts(press(qtbot, window, "Switch all off")) == [before, before]


def test_every_screen_is_about_the_same_pair(qtbot, demo):
    careful = "@RookAndOrbit64"
    choose(settle(qtbot, demo, "evidence"), "Accounts", f"{careful} and @tamsinquillowby")
    screen = settle(qtbot, demo, "fix")
    assert visible(screen, Choice)[0].currentText() == careful
    choose(screen, "Secret account", "@quillow_moans")
    for key in ("evidence", "progress", "papers"):
        assert (
            visible(settle(qtbot, demo, key), Choice)[0].currentText()
            == "@quillow_moans and @tamsinquillowby"
        )


def test_forgetting_the_accounts_in_the_middle_of_a_what_if_leaves_nothing(qtbot, demo):
    settle(qtbot, demo, "fix")
    click(screen := press(qtbot, demo, "What if?"), "Switch all on")
    demo.workflow.forget()
    assert "No accounts yet" in shown_text(settle(qtbot, demo))
    assert visible(screen, Switch) == []
