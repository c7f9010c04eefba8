"""The rules that hold on every screen."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractScrollArea, QLabel

from linkaudit.gui.charts import ChartView
from linkaudit.gui.overview.matrix import VerdictMatrix
from linkaudit.gui.screens import SCREENS
from tests.windows import drop, every_part, settle, shown_text, visible

MARKUP = "<img src='/x.png'><h1>مرحبا 你好 😀 $a_$ {0} " + "W" * 300


@pytest.mark.parametrize(
    ("count", "posts", "answer"),
    [
        (0, None, "No accounts yet"),
        (1, [], "How recognisable am I?"),
        (2, [MARKUP], "See the evidence"),
        (6, None, "Show more (9 left)"),
    ],
    ids=["none", "no posts", "markup", "six"],
)
def test_every_screen_fits_and_shows_plain_text(qtbot, window, export, count, posts, answer):
    drop(window, *(export(f"ann{number}", posts, name=MARKUP, bio=MARKUP) for number in range(count)))
    for key in SCREENS:
        settle(qtbot, window, key)
        for screen in every_part(qtbot, window):
            assert window.state.problems == ()
            assert "fault of its own" not in shown_text(screen), key
            assert {label.textFormat() for label in visible(screen, QLabel)} == {Qt.TextFormat.PlainText}
            assert (window.width(), screen.horizontalScrollBar().maximum()) == (1366, 0), key
    assert answer in shown_text(settle(qtbot, window, "overview"))
    assert len(visible(window, VerdictMatrix)) == (count == 6)


def test_nothing_scrolls_inside_a_page_and_no_chart_is_cut_by_the_fold(qtbot, demo):
    # What a title bar and a task bar leave of 768 pixels.
    demo.resize(1366, 697)
    charts = 0
    for key in SCREENS:
        settle(qtbot, demo, key)
        for screen in every_part(qtbot, demo):
            inner = [area.verticalScrollBar().maximum() for area in visible(screen, QAbstractScrollArea)]
            assert not any(inner), key
            for chart in visible(screen, ChartView):
                assert chart.mapTo(screen, QPoint(0, chart.height())).y() <= screen.height(), (
                    chart.accessibleName()
                )
                charts += 1
    assert charts >= 10


def test_a_small_screen_at_double_scale_needs_no_sideways_scrolling(qtbot, demo):
    demo.resize(683, 384)
    for key in SCREENS:
        demo.show_screen(key)
        assert (settle(qtbot, demo).horizontalScrollBar().maximum(), demo.width()) == (0, 683), key
