"""The job "Did it work?"."""

from datetime import date, timedelta

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QDateEdit

from linkaudit.gui.charts import ChartCard
from linkaudit.gui.widgets import Card
from tests.exports import START, Post, write_zip, x_files
from tests.windows import click, drop, open_accounts, press, settle, shown_text, visible

COPY = "The heron stood on the weir all morning while the ferryman mended his only oar"


def test_a_newer_export_shows_what_was_fixed_and_both_verdicts(qtbot, window, export, tmp_path):
    def secret_export(number, texts):
        posts = [Post(text, START + timedelta(days=day), str(10**18 + day)) for day, text in enumerate(texts)]
        files = x_files(posts, "zed", name="Zed", exported=START + timedelta(days=100 * number))
        return write_zip(tmp_path / f"zed{number}.zip", files)

    open_accounts(qtbot, window, export("annabelle", [COPY]), secret_export(1, ["Tea", COPY]))
    settle(qtbot, window, "progress")
    assert "Add the other export…" in shown_text(press(qtbot, window, "Older and newer export"))
    drop(window, secret_export(2, ["Tea"]))
    screen = settle(qtbot, window)
    assert window.current == "progress"
    lists = {card.accessibleName(): shown_text(card) for card in visible(screen, Card)}
    assert "This was public, and has gone" in lists["Fixed"]
    assert "Nothing" in lists["Still there"] and "Nothing" in lists["New"]
    assert "Someone who starts today: Cannot tell" in shown_text(screen)
    assert "Someone who already has your posts: Cannot tell" not in shown_text(screen)
    assert "starts today: Cannot tell" in shown_text(settle(qtbot, window, "evidence"))


def test_only_posts_since_is_said_on_every_screen_until_it_is_undone(qtbot, demo):
    screen, whole = settle(qtbot, demo, "progress"), demo.state.accounts[1].own_posts
    assert visible(screen, ChartCard)[0].chart.table.rows[-1][0] == "Last 100 posts"
    visible(screen, QDateEdit)[0].setDate(QDate(2024, 9, 1))
    press(qtbot, demo, "Audit from this day")
    assert demo.state.report.settings.since == date(2024, 9, 1)
    assert 0 < demo.state.audited[1].own_posts < whole
    assert "Someone who kept only these later posts: " in shown_text(screen)
    settle(qtbot, demo, "overview")
    assert "only from 2024-09-01 on. Older posts may still link them." in shown_text(demo)
    click(demo, "Audit all posts")
    settle(qtbot, demo)
    assert (demo.state.audited[1].own_posts, "only from" in shown_text(demo)) == (whole, False)


def test_one_account_with_two_exports_opens_on_what_was_fixed(qtbot, window, tmp_path):
    paths = []
    for number, texts in enumerate((["Tea", "I'm a nurse"], ["Tea"]), 1):
        posts = [Post(text, START + timedelta(days=day), str(10**18 + day)) for day, text in enumerate(texts)]
        files = x_files(posts, "zed", exported=START + timedelta(days=100 * number))
        paths.append(write_zip(tmp_path / f"zed{number}.zip", files))
    drop(window, *paths)
    lists = {card.accessibleName(): card for card in visible(settle(qtbot, window, "progress"), Card)}
    assert "has gone: Job: nurse." in shown_text(lists["Fixed"])
    assert "too few posts" in shown_text(press(qtbot, window, "Over time"))


def test_the_profile_evidence_shows_what_an_older_profile_gave_away(qtbot, window, tmp_path):
    def written(handle, days, **profile):
        files = x_files(["Tea"], handle, exported=START + timedelta(days=days), **profile)
        return write_zip(tmp_path / f"{handle}{days}.zip", files)

    name = "Perpetua Quillfeather"
    exports = written("annabelle", 9, name=name), written("zed", 9, name=name), written("zed", 99, name="Zed")
    open_accounts(qtbot, window, *exports)
    text = shown_text(settle(qtbot, window, "evidence"))
    assert "Anyone who kept a copy can see this" in text
    assert "has gone: An older export" not in text
