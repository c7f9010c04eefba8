from dataclasses import replace

import numpy as np
import pytest

from linkaudit import load_account
from linkaudit.crowds.catalogue import crowd_for
from linkaudit.importers.demo import demo_paths
from linkaudit.model.evidence import AT_RISK, LINKED, Verdict
from linkaudit.style.calibration import StyleCalibration
from linkaudit.style.comparison import Comparison
from linkaudit.style.highlight import posts_with
from linkaudit.style.judge import conclude, judge_style
from linkaudit.style.model import StyleRanker
from linkaudit.support.messages import AccountRef, Message
from tests.crowds import account_of, posts_by

CALIBRATION = StyleCalibration([1.0], [-1.0], -50, [5, 100], linked=[5, 3], at_risk=[2, 0], cleared=[-4, -2])
USUAL = Comparison(np.zeros(1), 3000, 7000, 100, AccountRef("a", "@a"), None, None)
DOUBT = Message("doubt", "A doubt.")


@pytest.fixture(scope="module")
def demo():
    return [load_account(path) for path in demo_paths()]


@pytest.mark.parametrize(
    ("odds", "changes", "verdict"),
    [
        (4, {"rank": 1}, Verdict.LINKED),
        (4, {"rank": 1, "posts": 5}, Verdict.AT_RISK),
        (9, {"rank": 1, "posts": 3}, Verdict.AT_RISK),
        (9, {"rank": 1, "second_language": DOUBT}, Verdict.AT_RISK),
        (9, {"rank": 1, "crowd_size": 200}, Verdict.AT_RISK),
        (9, {"rank": 1, "misfit": DOUBT}, Verdict.CANNOT_TELL),
        (99, {"rank": 1}, Verdict.AT_RISK),
        (1, {}, Verdict.AT_RISK),
        (-9, {"rank": 100}, Verdict.AT_RISK),
        (-1, {}, Verdict.CANNOT_TELL),
        (-9, {}, Verdict.NO_LINK_FOUND),
        (-9, {"posts": 3}, Verdict.CANNOT_TELL),
        (-9, {"rank": 150, "crowd_size": 200}, Verdict.CANNOT_TELL),
        (-9, {"misfit": DOUBT}, Verdict.CANNOT_TELL),
    ],
)
def test_the_rules_of_the_verdict(odds, changes, verdict):
    finding = conclude(replace(USUAL, terms=np.array([odds], float), **changes), CALIBRATION).finding
    assert finding.verdict is verdict
    assert (finding.strength >= LINKED) == (verdict is Verdict.LINKED)
    assert (finding.strength >= AT_RISK) == (verdict in (Verdict.LINKED, Verdict.AT_RISK))


def test_the_careless_alt_is_linked_and_the_careful_one_is_not(demo):
    named, careless, careful = demo
    linked = judge_style(named, careless, crowd_for("en"))
    assert (linked.finding.verdict, linked.short_list.code) == (Verdict.LINKED, "short_list_certain")
    assert judge_style(careless, named, crowd_for("en")).finding == linked.finding
    assert judge_style(named, careful, crowd_for("en")).finding.verdict is Verdict.NO_LINK_FOUND


def test_habits_are_named_and_open_to_posts(demo):
    result = StyleRanker(demo[1], crowd_for("en"), (), 0).rank(demo[0])
    habits = {feature.text: feature for feature in result.features if feature.kind == "habit"}
    assert {"a space before ! and ?", "starts posts in lower case", "curly apostrophes (’)"} <= set(habits)
    assert habits["starts posts in lower case"].anonymous_rate > 0.9
    assert 0.02 < habits["a space before ! and ?"].crowd_share < 0.2
    assert all(posts_with(demo[1], feature.pattern, 1) for feature in result.features)


def test_strangers_in_a_language_that_the_crowd_lacks_are_not_linked():
    one, other = (account_of(posts_by(writer, 100, language="de")) for writer in (1, 2))
    finding = judge_style(one, other, crowd_for("en")).finding
    assert finding.verdict is Verdict.CANNOT_TELL
    assert "writes in German" in finding.why.text()


def test_strangers_who_share_a_second_language_are_not_linked(demo):
    one, other = (
        account_of([*each.posts["text"], *posts_by(writer, 40, language="de")])
        for writer, each in ((1, demo[0]), (2, demo[2]))
    )
    assert judge_style(one, other, crowd_for("en")).finding.verdict in (Verdict.AT_RISK, Verdict.CANNOT_TELL)


def test_writing_that_the_crowd_does_not_know_cannot_be_judged(demo):
    codes = np.random.default_rng(0).integers(10**8, size=(len(demo[0].posts), 8))
    rows = zip(demo[0].posts["text"], codes, strict=True)
    log = account_of([text + "".join(f" {code}" for code in row) for text, row in rows])
    judgement = judge_style(log, demo[2], crowd_for("en"))
    assert judgement.finding.verdict is Verdict.CANNOT_TELL
    assert [notice.code for notice in judgement.notices] == ["unknown_words"]


def test_a_pair_that_only_stands_out_is_not_said_to_beat_look_alikes():
    def why(odds):
        return conclude(replace(USUAL, terms=np.array([odds]), rank=100), CALIBRATION).finding.why.code

    assert (why(1.0), why(-9.0)) == ("style_alike", "style_stands_out")
