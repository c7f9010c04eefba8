"""From one verdict to its deciding evidence, and on to the posts."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor

from linkaudit.gui.charts import ChartCard, ChartView, TableView
from linkaudit.gui.evidence.findings import EvidenceRow
from linkaudit.gui.evidence.habits import HabitRow
from linkaudit.gui.evidence.picture import Picture
from linkaudit.gui.theme import theme
from linkaudit.gui.verdict import VerdictBanner
from linkaudit.gui.widgets import ListOption, Opener
from linkaudit.importers.demo import demo_paths
from linkaudit.report.palette import DARK, LIGHT
from linkaudit.style.crowd_match import CROWD_DOES_NOT_FIT
from tests.windows import (
    cells,
    choose,
    click,
    drop,
    highlighted,
    open_accounts,
    press,
    settle,
    shown_text,
    visible,
)

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def screen(qtbot, demo):
    return settle(qtbot, demo, "evidence")


def open_kind(screen):
    return next(each.accessibleName() for each in visible(screen, ListOption) if each.isChecked())


def test_see_the_evidence_always_opens_what_decided(qtbot, window, export):
    open_accounts(qtbot, window, export("ann"), export("zebedee", ["My other account is @ann"]))
    screen = press(qtbot, window, "See the evidence")
    assert (open_kind(screen), len(visible(screen, VerdictBanner))) == ("One account points to the other", 1)
    visible(visible(screen, EvidenceRow)[0], Opener)[0].click()
    assert highlighted(settle(qtbot, window)) == {"@ann"}
    press(qtbot, window, "Writing style")
    settle(qtbot, window, "overview")
    assert open_kind(press(qtbot, window, "See the evidence")) == "One account points to the other"


def test_a_habit_opens_to_the_posts_that_show_it(qtbot, demo, screen):
    press(qtbot, demo, "Writing style")
    row = next(each for each in visible(screen, HabitRow) if "pfft" in shown_text(each))
    row.opener.click()
    assert highlighted(settle(qtbot, demo)) == {"pfft"}


def test_verdicts_come_without_curves_and_curves_on_request(qtbot, demo, screen):
    assert demo.state.report.settings.ar_sizes == ()
    press(qtbot, demo, "Writing style", "Posts needed")
    (card,) = visible(screen, ChartCard)
    assert "enough to put you first" in shown_text(card)
    click(card, "Table")
    assert cells(card.table) == card.chart.table.rows
    press(qtbot, demo, "Fewer suspects")
    choose(screen, "Posts seen", 50)
    assert "how often 50 posts lead" in shown_text(settle(qtbot, demo))


def test_the_profile_shows_no_percentages_until_they_are_asked_for(qtbot, demo, screen):
    press(qtbot, demo, "Profile")
    assert "%" not in shown_text(screen)
    assert {each.image is not None for each in visible(screen, Picture)} == {True}
    press(qtbot, demo, "How telling each field is")
    visible(screen, TableView)[0].selectRow(3)
    assert "Hard to fake (non-Impersonability)" in shown_text(settle(qtbot, demo))
    press(qtbot, demo, "Would a search find it?")
    choose(screen, "Profiles searched", 10_000)
    assert "10,000" in visible(settle(qtbot, demo), ChartCard)[0].chart.caption


def test_posts_at_the_same_moments_stand_in_the_order_of_time(qtbot, demo, screen):
    press(qtbot, demo, "Active at the same moments")
    row = visible(screen, EvidenceRow)[0]
    visible(row, Opener)[0].click()
    times = re.findall(r"20\d\d-.* UTC", shown_text(settle(qtbot, demo)))
    assert times == sorted(times) != []
    assert {"@tamsinquillowby", "@quillow_moans"} == set(re.findall(r"(@\w+) ·", shown_text(row)))


def test_what_everyone_uses_stops_counting(qtbot, demo, screen):
    press(qtbot, demo, "Shared contacts, hashtags and links", "Everyone here uses this")
    (term,) = demo.state.report.settings.common_terms
    assert term not in [item.term for each in demo.state.report.pair(0, 1).findings for item in each.evidence]
    assert term in shown_text(settle(qtbot, demo, "accounts"))


def test_hide_names_draws_no_hours(qtbot, demo, screen):
    assert len(visible(press(qtbot, demo, "Active at the same moments"), ChartCard)) == 1
    click(demo, "Hide names")
    assert visible(settle(qtbot, demo), ChartCard) == []
    assert "hidden with the names" in shown_text(screen)


def test_one_account_is_compared_with_its_own_past(qtbot, window):
    drop(window, demo_paths()[0])
    assert "Early posts" in shown_text(settle(qtbot, window, "evidence"))
    assert "From your late posts" in shown_text(press(qtbot, window, "Among strangers"))


def test_the_research_sets_every_model_beside_the_papers_figures(qtbot, demo):
    screen = settle(qtbot, demo, "papers")
    text = shown_text(screen)
    assert "Are 140 Characters Enough?" in text and "On the Reliability of Profile Matching" in text
    (table,) = visible(screen, TableView)
    assert len({row[0] for row in cells(table)}) == 4
    assert " 87%" in " ".join(cells(table)[0])
    curve, letters = visible(screen, ChartCard)
    assert "the paper's averages" in curve.chart.picture_caption
    feature = demo.state.report.link(0, 1).models["bigram"].features[2]
    box = next(spot.box for spot in letters.view.spots if spot.key == feature.pattern)
    qtbot.mouseClick(letters.view, LEFT, pos=QRectF(*box).center().toPoint())
    assert highlighted(settle(qtbot, demo)) == {feature.text}
    assert "posts of @tamsinquillowby" in shown_text(press(qtbot, demo, "Swap the two accounts"))


def test_charts_follow_the_theme_and_the_width(qtbot, demo):
    def has(colour):
        picture = visible(settle(qtbot, demo), ChartView)[0].picture
        return any(picture.pixelColor(x, 6) == QColor(colour) for x in range(30))

    theme().choose("light")
    screen = settle(qtbot, demo, "papers")
    assert has(LIGHT.accent)
    theme().choose("dark")
    demo.resize(1000, 700)
    assert has(DARK.accent)
    assert all(view.picture.deviceIndependentSize() == view.size() for view in visible(screen, ChartView))


def test_nothing_stays_when_the_accounts_go_in_the_middle_of_drawing(qtbot, demo, screen):
    click(screen, "Active at the same moments")
    demo.workflow.forget()
    assert "No accounts yet" in shown_text(settle(qtbot, demo))
    assert visible(screen, ChartView) == []


def test_a_rank_in_a_crowd_that_does_not_fit_has_its_warning_beside_it(qtbot, demo, screen):
    warning = CROWD_DOES_NOT_FIT.text()
    assert warning not in shown_text(press(qtbot, demo, "Writing style", "Among strangers"))
    report = demo.state.report
    links = [
        replace(link, models={**link.models, "style": replace(link.models["style"], crowd_fits=False)})
        for link in report.links
    ]
    demo.state.set_report(replace(report, links=tuple(links)))
    assert warning in shown_text(visible(settle(qtbot, demo), ChartCard)[0])
