"""Sentences, charts, report and window in a right-to-left language, with a catalogue of a few lines."""

import json
from xml.etree import ElementTree

import numpy as np
import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QAction

import linkaudit
from linkaudit.gui.export.image import rasterise
from linkaudit.gui.widgets import Label
from linkaudit.gui.window import MainWindow
from linkaudit.importers.demo import demo_paths
from linkaudit.report.charts.chart import Box, Chart, Spot, Table
from linkaudit.report.charts.render import render
from linkaudit.report.html import report_html
from linkaudit.report.palette import LIGHT
from linkaudit.support import i18n
from linkaudit.support.direction import isolate

OPEN, CLOSE, RIGHT_TO_LEFT = "\u2068", "\u2069", "\u200f"
FORMS = ("لا منشورات", "منشور واحد", "منشوران", "{count} منشورات", "{count} منشورًا", "{count} منشور")


@pytest.fixture(autouse=True)
def arabic(tmp_path, monkeypatch):
    catalogue = Catalog("ar", fuzzy=False)
    catalogue.add("{name} wrote at {hour}:{minute}", "{name} كتب في {hour}:{minute}")
    catalogue.add("LinkAudit is open", "LinkAudit مفتوح")
    catalogue.add(("{count} post", "{count} posts"), FORMS)
    path = tmp_path / "locale/ar/LC_MESSAGES/linkaudit.mo"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        write_mo(file, catalogue)
    monkeypatch.setattr(i18n, "resource_path", tmp_path.joinpath)
    i18n.set_language("ar", mark_directions=True)
    yield
    i18n.set_language("en")


def wrote(name):
    return i18n._("{name} wrote at {hour}:{minute}").format(name=name, hour=12, minute=30)


def test_each_count_takes_its_own_of_the_six_forms():
    chosen = [i18n.ngettext("{count} post", "{count} posts", count) for count in (0, 1, 2, 103, 11, 100)]
    assert tuple(chosen) == FORMS


def test_a_handle_is_isolated_and_a_time_is_left_whole():
    assert wrote("@ann_") == f"{OPEN}@ann_{CLOSE} كتب في 12:30"


def test_a_sentence_that_starts_with_a_latin_word_still_runs_right_to_left():
    assert i18n._("LinkAudit is open") == f"{RIGHT_TO_LEFT}LinkAudit مفتوح"


def test_english_isolates_only_what_could_scramble_it():
    i18n.set_language("en", mark_directions=True)
    assert wrote("Zoë") == "Zoë wrote at 12:30"
    assert wrote("ليلى!") == f"{OPEN}ليلى!{CLOSE} wrote at 12:30"


def test_the_command_and_the_library_get_no_marks():
    i18n.set_language("ar")
    assert wrote("@ann") == "@ann كتب في 12:30"


@given(st.text("a\u202e\u2066\u2067\u2068\u2069", min_size=1))
def test_no_text_can_end_its_own_isolation(text):
    depths = np.cumsum([(mark in "\u2066\u2067\u2068") - (mark == CLOSE) for mark in isolate("a" + text)])
    assert depths[:-1].min() > 0
    assert depths[-1] == 0


def test_the_report_runs_right_to_left_and_json_has_no_marks():
    report = linkaudit.audit([linkaudit.load_account(demo_paths()[0])], ar_sizes=[])
    assert not {OPEN, CLOSE, RIGHT_TO_LEFT} & set(json.dumps(report.to_dict(), ensure_ascii=False))
    i18n.set_language("ar")
    page = report_html(report)
    assert '<html lang="ar" dir="rtl">' in page
    assert OPEN in page


def test_a_chart_is_mirrored_and_its_text_is_not(qapp):
    def draw(canvas):
        canvas.sheet().fill([0, 50, 50, 0], [0, 0, 20, 20], color="black")
        canvas.write(10, 40, "Level 7")
        canvas.spots.append(Spot(Box(0, 0, 50, 20), "bar"))

    def ink(drawing):
        image = rasterise(drawing, 1)
        return np.array([[image.pixelColor(x, y).alpha() > 99 for x in range(200)] for y in range(60)])

    def trimmed(pixels):
        columns = np.flatnonzero(pixels.any(axis=0))
        return pixels[:, columns[0] : columns[0] + 30]

    chart = Chart(name="bar", title="", caption="", table=Table([], []), height=60, draw=draw)
    mirrored = render(chart, LIGHT, 200)
    i18n.set_language("en")
    plain, turned = ink(render(chart, LIGHT, 200)), ink(mirrored)
    assert mirrored.spots[0].box == Box(150, 0, 50, 20)
    assert ElementTree.fromstring(mirrored.svg).get("direction") == "ltr"
    assert (turned[:25] == plain[:25, ::-1]).all()
    assert not turned[25:, :100].any()
    assert (trimmed(turned[25:]) != trimmed(plain[25:])).sum() < (
        trimmed(turned[25:, ::-1]) != trimmed(plain[25:])
    ).sum()


def test_the_window_turns_round_with_its_language(qtbot):
    window = MainWindow()
    qtbot.addWidget(window)
    window.show()
    for name, turned in (("العربية", True), ("English", False)):
        choices = window.menuBar().findChildren(QAction)
        next(choice for choice in choices if name in choice.text()).trigger()
        qtbot.waitUntil(lambda: window.sidebar.isVisible())
        assert (window.sidebar.x() > window.width() / 2) == turned
        assert Label().isRightToLeft() == turned
