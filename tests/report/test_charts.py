from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest

from linkaudit.report.charts.features import feature_chart, feature_groups, letter_map_chart
from linkaudit.report.charts.guard import guard_chart, network_chart
from linkaudit.report.charts.ranks import posts_seen_chart, suspects_chart
from linkaudit.report.charts.render import render
from linkaudit.report.charts.score import score_chart
from linkaudit.report.charts.timing import timing_charts
from linkaudit.report.palette import DARK, LIGHT
from linkaudit.report.posts import split_at, widened
from linkaudit.report.wording import rate, short_count
from linkaudit.signals.timing import timing_of
from linkaudit.style.results import CurvePoint, Feature, ModelResult, ShrinkPoint
from linkaudit.support.messages import Message, Redaction
from linkaudit.support.percent import percent

RESULT = ModelResult(
    crowd_size=99,
    rank=1,
    curve=(
        CurvePoint(5, 0.25, 0.5, 0.75, 4, ((0.1, 0.4), (0.3, 0.7), (0.6, 0.9))),
        CurvePoint(20, 0.6, 0.9, 1.0, 1, None),
    ),
    shrink=(ShrinkPoint(30, 20, 0.8, 1, 1), ShrinkPoint(100, 20, 0.6, 0.9, 1)),
    posts_needed=20,
    score=120.0,
    crowd_scores=np.arange(99, dtype=np.float32),
    lead=10.0,
)


def feature(word, kind="habit", contribution=2.0):
    label = Message("word", "writes {word}", word=word)
    return Feature(word, label, kind, contribution, word, 0.25, 0.5, 0.004, 0.12)


def texts(chart, width=800):
    root = ElementTree.fromstring(render(chart, LIGHT, width).svg)
    return [(text.text or "").strip("\u200e\u2068\u2069") for text in root.iter("text")]


def test_the_curves_table_has_ranges_and_the_papers_points(demo_report):
    chart = posts_seen_chart(replace(demo_report.links[0], models={"bigram": RESULT}), "bigram")
    assert chart.table.rows[:4] == [
        ["Low", "5", "25% (10–40)", "50% (30–70)", "75% (60–90)", "4"],
        ["Low", "20", "60%", "90%", "100%", "1"],
        ["Low (paper)", "20", "–", "75%", "80%", "–"],
        ["Low (paper)", "100", "87%", "–", "–", "–"],
    ]
    assert "Among 99 strangers (Low crowd)" in texts(chart)
    assert "needs 2,000 posts" in chart.caption


def test_habits_stand_apart_from_topics_and_only_what_raises_the_score_is_shown():
    features = (feature("rain", "topic", 3), feature("tho"), feature("ok", contribution=-1))
    result = replace(RESULT, features=features)
    habits, topics = feature_groups(result)
    assert [each.text for each in topics.features] == ["rain"]
    assert feature_chart(result, habits, None).table.rows == [
        ["writes tho", "20%", "25%", "50%", "0.40%", "12%"]
    ]
    # A lead below zero has no shares.
    assert feature_chart(replace(result, lead=-1.0), habits, None).table.rows[0][1] == "+2"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("word", ["$a_$ x $b", "</text><b>", "你好 😀 مرحبا", "_x"])
def test_users_words_are_drawn_as_they_are_or_not_at_all(word):
    result = replace(RESULT, features=(feature(word + "\x00"),))
    (group,) = feature_groups(result)
    assert f"writes {word} " in texts(feature_chart(result, group, None))
    assert "writes •••" in texts(feature_chart(result, group, Redaction()))


def test_a_cell_of_the_map_is_first_letter_down_and_second_across():
    values = np.zeros((26, 26))
    values[1, 4], values[25, 0] = 5, -1
    chart = letter_map_chart(replace(RESULT, letter_map=values))
    assert chart.table.rows == [["be", "50%"], ["za", "-10%"]]
    cells = {spot.key: spot.box for spot in render(chart, LIGHT, 412).spots}
    assert (cells["be"].top, cells["be"].left) == (cells["ba"].top, cells["ae"].left)
    assert len(cells) == 676


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("palette", "width"), [(LIGHT, 300), (DARK, 1200)])
def test_every_chart_draws_and_only_those_marked_revealing_hold_a_name(demo_report, palette, width):
    link = demo_report.links[0]
    result = link.models["bigram"]
    timing = timing_of(*(summary.account for summary in demo_report.accounts[:2]))
    charts = [
        posts_seen_chart(link, "bigram"),
        suspects_chart(result, 20),
        score_chart(result),
        score_chart(replace(RESULT, score=0.0, crowd_scores=np.zeros(1, np.float32))),
        feature_chart(result, feature_groups(result)[0], None),
        letter_map_chart(result),
        guard_chart(link.profile),
        network_chart(link.profile),
        *timing_charts(timing, None),
    ]
    for chart in charts:
        svg = render(chart, palette, width).svg
        assert "nan" not in svg
        assert {len(row) for row in chart.table.rows} == {len(chart.table.head)}
        assert chart.revealing or "@" not in f"{svg}{chart.caption}{chart.table}"
    assert [chart.name for chart in charts if chart.revealing] == [
        "features-letters",
        "letter-map",
        "hours-of-the-week",
        "timeline",
    ]


def test_hidden_names_take_zones_and_dates_out_of_the_timing_charts(demo_report):
    timing = timing_of(*(summary.account for summary in demo_report.accounts[:2]))
    shown = " ".join(text for chart in timing_charts(timing, Redaction()) for text in texts(chart))
    assert [word for word in ("@", "UTC", "2024") if word in shown] == []


def test_accounts_without_times_have_no_timing_charts(load):
    assert timing_charts(timing_of(load("ann", []), load("bo", [])), None) == []


def test_rounding_never_promises_never_or_always():
    assert [percent(share) for share in (0, 0.004, 0.5, 0.996, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
    assert [rate(share) for share in (0, 1e-6, 0.00123, 0.0999, 0.5)] == [
        "0%",
        "<0.01%",
        "0.12%",
        "10%",
        "50%",
    ]
    assert [short_count(n) for n in (30, 150_000, 5 * 10**8, 10**9)] == [
        "30",
        "150,000",
        "500 million",
        "1 billion",
    ]


def test_overlapping_spans_are_marked_once():
    assert split_at("a😀cde", [(1, 3), (2, 4), (9, 12)]) == [("a", False), ("😀cd", True), ("e", False)]


@pytest.mark.parametrize(
    ("text", "span", "shown"),
    [
        ("so i’m in", (4, 5), "i’m"),
        ("to bed ! now", (6, 8), "bed !"),
        ("a\u200bb c", (1, 2), "a\u200bb"),
        ("next", (1, 3), "ex"),
    ],
)
def test_a_mark_too_thin_to_see_takes_its_words_along(text, span, shown):
    assert text[slice(*widened(text, span))] == shown


def luminance(colour):
    channels = np.array(list(bytes.fromhex(colour[1:]))) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


@pytest.mark.parametrize("palette", [LIGHT, DARK])
def test_text_colours_are_readable_on_their_backgrounds(palette):
    grounds = [palette.background, palette.surface, palette.surface_alt, palette.accent_soft]
    grounds += [tone.soft for tone in palette.verdicts.values()]
    pairs = [(ink, ground) for ink in (palette.text, palette.muted, palette.accent) for ground in grounds]
    pairs += [(tone.ink, tone.soft) for tone in palette.verdicts.values()]
    pairs += [(ink, palette.surface) for ink in palette.accounts]
    pairs += [(palette.on_accent, palette.accent), (palette.text, palette.highlight)]
    for pair in pairs:
        darker, lighter = sorted(luminance(colour) + 0.05 for colour in pair)
        assert lighter / darker >= 4.5, pair
