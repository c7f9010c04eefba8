import re

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel, QPushButton, QTabBar, QTableWidget

from linkaudit.gui.charts import ChartCard, ChartView, TableView
from linkaudit.gui.link.picture import Picture
from linkaudit.gui.link.signal_card import SignalCard
from linkaudit.gui.theme import theme
from linkaudit.gui.verdict_panel import VerdictPanel
from linkaudit.gui.widgets import Choice, PostText
from linkaudit.importers.demo import demo_paths
from linkaudit.report.palette import DARK, LIGHT
from tests.windows import click, drop, settle, shown_text, visible

MARKUP = "<img src='/x.png'><h1>مرحبا 你好 😀 $a_$ {0} and some more words " + "W" * 300
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def link(qtbot, demo):
    return settle(qtbot, demo, "link")


def tabs(screen):
    return visible(screen, QTabBar)[0]


def open_tab(qtbot, screen, index):
    qtbot.mouseClick(tabs(screen), LEFT, pos=tabs(screen).tabRect(index).center())
    drawn(qtbot, screen)


def drawn(qtbot, screen):
    qtbot.wait(1)
    qtbot.waitUntil(lambda: all(view.ready for view in visible(screen, ChartView)))


def pick(screen, name, value):
    choice = next(each for each in visible(screen, Choice) if each.accessibleName() == name)
    choice.setCurrentIndex(choice.findData(value))
    choice.activated.emit(choice.currentIndex())


def click_spot(qtbot, view, key):
    box = next(spot.box for spot in view.spots if spot.key == key)
    qtbot.mouseClick(view, LEFT, pos=QRectF(*box).center().toPoint())


def highlighted(qtbot, screen):
    qtbot.waitUntil(lambda: bool(visible(screen, PostText)))
    posts = visible(screen, PostText)
    units = [(post.text.encode("utf-16-le"), post.marks) for post in posts]
    return {
        text[2 * start : 2 * end].decode("utf-16-le").lower() for text, marks in units for start, end in marks
    }


def cells(table):
    rows, columns = range(table.rowCount()), range(table.columnCount())
    return [[table.item(row, column).text() for column in columns] for row in rows]


def everything(screen):
    """With the tables' cells and all that charts hold."""
    tables = [
        [*cells(table), [table.horizontalHeaderItem(n).text() for n in range(table.columnCount())]]
        for table in visible(screen, QTableWidget)
    ]
    charts = [
        (card.chart.table.head, card.chart.table.rows, [spot.tip for spot in card.view.spots])
        for card in visible(screen, ChartCard)
    ]
    return f"{shown_text(screen)}{tables}{charts}"


def test_the_pair_and_its_direction_can_be_changed(qtbot, demo, link):
    assert [panel.accessibleName() for panel in visible(link, VerdictPanel)] == [
        "For anyone who can read both accounts: Can be linked",
        "For the platform, or whoever can compel it: Can be linked",
    ]
    assert "From the posts of @quillow_moans, the attacker puts @tamsinquillowby in" in shown_text(link)
    click(link, "Swap the two accounts")
    drawn(qtbot, link)
    assert "From the posts of @tamsinquillowby, the attacker puts @quillow_moans in" in shown_text(link)
    qtbot.keyClick(visible(link, Choice)[0], Qt.Key.Key_Down)
    assert demo.state.selection == (2, 0)
    pick(link, "Anonymous account", 2)
    assert demo.state.selection == (0, 2)
    drawn(qtbot, link)
    assert visible(link, VerdictPanel)[0].verdict != "linked"


def test_a_row_of_the_models_table_shows_that_model_and_each_chart_has_a_table(qtbot, demo, link):
    (models,) = visible(link, TableView)
    row = [cell[0] for cell in cells(models)].index("Single letters (unigram)")
    qtbot.mouseClick(models.viewport(), LEFT, pos=models.visualItemRect(models.item(row, 0)).center())
    drawn(qtbot, link)
    assert f"in place {demo.state.report.link(0, 1).models['unigram'].rank:,} of 7,163" in shown_text(link)
    pick(link, "Posts seen", 50)
    drawn(qtbot, link)
    assert "how often 50 posts lead" in shown_text(link)
    cards = visible(link, ChartCard)
    assert len(cards) == 3
    for card in cards:
        click(card, "Table")
        assert cells(card.table) == card.chart.table.rows
    assert visible(link, ChartView) == []


def test_a_bar_a_row_and_a_cell_each_open_the_posts(qtbot, demo, link):
    features = demo.state.report.link(0, 1).models["bigram"].features
    pick(link, "Attacker's model", "bigram")
    open_tab(qtbot, link, 1)
    assert highlighted(qtbot, link) == {features[0].text}
    assert f"Your words that carry it: {', '.join(features[0].words)}" in shown_text(link)
    (card,) = visible(link, ChartCard)
    click_spot(qtbot, card.view, features[2].pattern)
    assert highlighted(qtbot, link) == {features[2].text}
    qtbot.keyClick(card.view, Qt.Key.Key_Down)
    assert highlighted(qtbot, link) == {features[3].text}
    click(card, "Table")
    qtbot.keyClick(card.table, Qt.Key.Key_Down)
    assert highlighted(qtbot, link) == {features[4].text}

    click(link, "Map of all pairs")
    drawn(qtbot, link)
    (view,) = visible(link, ChartView)
    click_spot(qtbot, view, "an")
    qtbot.keyClick(view, Qt.Key.Key_Down)
    qtbot.keyClick(view, Qt.Key.Key_Right)
    assert highlighted(qtbot, link) == {"bo"}
    click_spot(qtbot, view, "qz")
    qtbot.waitUntil(lambda: "None of your posts has it." in shown_text(link))


def test_style_comes_first_with_habits_apart_from_topics(qtbot, link):
    open_tab(qtbot, link, 1)
    (card,) = visible(link, ChartCard)
    habits = dict(zip((row[0] for row in card.chart.table.rows), card.chart.table.keys, strict=True))
    click_spot(qtbot, card.view, habits["a space before ! and ?"])
    assert all(" !" in words or " ?" in words for words in highlighted(qtbot, link))
    assert "of the crowd's accounts do this" in shown_text(link)
    click(link, "Topic words")
    drawn(qtbot, link)
    topics = [row[0] for row in visible(link, ChartCard)[0].chart.table.rows]
    assert highlighted(qtbot, link) == {topics[0]}
    assert not set(topics) & set(habits)


def test_the_profile_tab_explains_each_field_and_follows_the_network_size(qtbot, demo, link):
    open_tab(qtbot, link, 2)
    (table,) = visible(link, TableView)
    assert cells(table)[1][:4] == ["Handle (screen name)", "tamsinquillowby", "quillow_moans", "Alike"]
    table.selectRow(3)
    qtbot.waitUntil(lambda: [each.image is not None for each in visible(link, Picture)] == [True, True])
    assert "Hard to fake (non-Impersonability)" in shown_text(link)
    assert "○ assumed" in shown_text(link)
    assert "500 million" in visible(link, ChartCard)[0].chart.caption
    pick(link, "Profiles searched", 10_000)
    settle(qtbot, demo)
    assert "10,000" in visible(link, ChartCard)[0].chart.caption


def test_signals_are_ranked_and_open_to_their_posts(qtbot, link):
    open_tab(qtbot, link, 3)
    cards = visible(link, SignalCard)
    assert "Enough to link" in shown_text(cards[0])
    assert "Weak by itself" in shown_text(cards[-1])
    (details,) = (card for card in cards if card.accessibleName() == "Personal details")
    click(details, "4 posts")
    assert highlighted(qtbot, link) == {"pumpernickel"}
    (moments,) = (card for card in cards if card.accessibleName() == "Active at the same moments")
    visible(moments, QPushButton)[0].click()
    qtbot.waitUntil(lambda: len(visible(link, ChartCard)) == 2)
    times = re.findall(r"2024-.* UTC", shown_text(moments))
    assert times == sorted(times)
    assert {"@tamsinquillowby", "@quillow_moans"} == set(re.findall(r"(@\w+) ·", shown_text(moments)))


def test_hiding_names_covers_every_tab(qtbot, demo, link):
    demo.state.set_hide_names(True)
    for index in range(4):
        open_tab(qtbot, link, index)
        qtbot.waitUntil(lambda: bool(visible(link, ChartCard)) and "Looking through" not in shown_text(link))
        drawn(qtbot, link)
        text = everything(link).lower()
        assert "account b" in text
        assert [
            word for word in ("quillow", "shrewsbury", "pumpernickel", "2024-", "@") if word in text
        ] == []
        assert visible(link, Picture) == []


def test_charts_follow_the_theme_and_the_width(qtbot, demo, link):
    def has(colour):
        picture = visible(link, ChartView)[-1].picture
        return any(picture.pixelColor(x, 6) == QColor(colour) for x in range(30))

    theme().choose("light")
    drawn(qtbot, link)
    assert has(LIGHT.accent)
    theme().choose("dark")
    demo.resize(1000, 700)
    drawn(qtbot, link)
    assert has(DARK.accent)
    assert all(view.picture.deviceIndependentSize() == view.size() for view in visible(link, ChartView))


def test_one_account_is_compared_with_its_own_past(qtbot, window):
    drop(window, demo_paths()[0])
    screen = settle(qtbot, window, "link")
    assert "From your late posts, the attacker puts your early ones in place" in shown_text(screen)
    assert tabs(screen).count() == 2
    open_tab(qtbot, screen, 1)
    assert "Early posts" in shown_text(screen)
    assert highlighted(qtbot, screen)


@pytest.mark.parametrize(
    ("count", "posts", "answer"),
    [(1, [], "This model cannot run"), (2, [MARKUP], "For the platform"), (12, None, "For the platform")],
    ids=["no posts", "markup", "twelve"],
)
def test_every_tab_fits_the_smallest_window_and_shows_plain_text(qtbot, window, export, count, posts, answer):
    window.resize(window.minimumSize())
    drop(window, *(export(f"ann{number}", posts, name=MARKUP, bio=MARKUP) for number in range(count)))
    screen = settle(qtbot, window, "link")
    for index in range(tabs(screen).count()):
        open_tab(qtbot, screen, index)
        assert answer in shown_text(screen)
        assert {label.textFormat() for label in visible(screen, QLabel)} == {Qt.TextFormat.PlainText}
        assert screen.horizontalScrollBar().maximum() == 0


def test_nothing_stays_when_the_accounts_go_in_the_middle_of_drawing(qtbot, demo, link):
    tabs(link).setCurrentIndex(1)
    demo.workflow.forget()
    qtbot.waitUntil(lambda: link.findChildren(ChartView) == [])
    assert "No accounts yet" in shown_text(link)


def test_the_style_chart_leads_to_the_papers_figures(qtbot, link):
    click(link, "Compare with the paper's figures")
    drawn(qtbot, link)
    assert "Hollow marks are the paper's averages" in shown_text(link)
