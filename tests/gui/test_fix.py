from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from linkaudit.gui.charts import ChartCard
from linkaudit.gui.fix.plan_view import PlanView
from linkaudit.gui.fix.steps import StepRow
from linkaudit.gui.verdict_panel import VerdictPanel
from linkaudit.gui.widgets import Choice, PostText
from linkaudit.model.evidence import Verdict
from tests.windows import click, drop, settle, shown_text, visible

MARKUP = "<b>hello</b> <img src='/x.png'> {0} @zebedee"


def answer(qtbot, screen):
    view = visible(screen, PlanView)[0]
    qtbot.waitUntil(lambda: view.result is not None)
    qtbot.wait(1)
    return view.result


def verdicts(screen):
    return [panel.verdict for panel in visible(screen, VerdictPanel)]


def test_a_switch_changes_only_the_verdict_for_someone_who_starts_today(qtbot, window, export):
    drop(window, export("ann", [MARKUP]), export("zebedee"))
    screen = settle(qtbot, window, "fix")
    assert verdicts(screen) == [Verdict.AT_RISK] * 2
    step = "Delete the post in which @ann points to @zebedee"
    click(screen, f"Details: {step}")
    qtbot.waitUntil(lambda: [post.text for post in visible(screen, PostText)] == [MARKUP])
    for expected in (Verdict.CANNOT_TELL, Verdict.AT_RISK):
        click(screen, step)
        answer(qtbot, screen)
        assert verdicts(screen) == [Verdict.AT_RISK, expected]
    click(screen, "Change the other account instead")
    assert "Keep @zebedee from @ann" in shown_text(settle(qtbot, window))


def test_the_demo_plan_shows_before_and_after_and_keeps_its_switches_when_names_are_hidden(qtbot, demo):
    screen = settle(qtbot, demo, "fix")
    assert "retire @quillow_moans" in shown_text(screen)
    click(screen, "Switch all on")
    result = answer(qtbot, screen)
    assert f"{result.before.style.score:.1f} → {result.after.style.score:.1f}" in shown_text(screen)
    assert visible(screen, ChartCard)[0].chart.table.head == ["Posts seen", "Now", "With the changes"]

    click(demo, "Hide names")
    answer(qtbot, settle(qtbot, demo))
    for row in visible(screen, StepRow):
        assert row.switch.isChecked()
        row.opener.click()
    text = shown_text(screen).lower()
    assert [word for word in ("quillow", "shrewsbury", "jazzybex") if word in text] == []
    assert visible(screen, PostText) == []

    QTest.keyClick(visible(screen, Choice)[0], Qt.Key.Key_Down)
    assert not any(row.switch.isChecked() for row in visible(settle(qtbot, demo), StepRow))


def test_forgetting_the_accounts_in_the_middle_of_a_what_if_leaves_nothing(qtbot, demo):
    screen = settle(qtbot, demo, "fix")
    click(screen, "Switch all on")
    demo.workflow.forget()
    assert "No accounts yet" in shown_text(settle(qtbot, demo))
    assert visible(screen, StepRow) == []


def test_one_account_is_sent_to_the_draft_check(qtbot, window, export):
    drop(window, export("ann"))
    click(settle(qtbot, window, "fix"), "Check a draft")
    assert "Will be posted by" in shown_text(settle(qtbot, window))
