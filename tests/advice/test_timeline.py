import pandas as pd

import linkaudit
from linkaudit.advice.timeline import timeline, timelines
from linkaudit.model.account import Role
from linkaudit.model.evidence import FOUND, Verdict
from linkaudit.report.charts.render import render
from linkaudit.report.charts.timeline import timeline_chart
from linkaudit.report.palette import LIGHT
from linkaudit.support.i18n import set_language
from linkaudit.support.messages import Redaction
from tests.accounts import FILLER, account, day
from tests.style.writers import written_by


def test_a_change_of_voice_shows_in_the_latest_posts(demo):
    real, careless, careful = (summary.account for summary in demo.accounts)
    later = careful.posts.assign(time=careful.posts["time"] + pd.Timedelta(days=400).as_unit("s"))
    reformed = careless.revised(posts=pd.concat([careless.posts, later], ignore_index=True))
    report = linkaudit.audit([real, reformed], ["style"], [], roles=[Role(), Role(secret=True)])
    result = timeline(report, 0, 1)
    assert report.pairs[0].verdict.verdict is Verdict.LINKED
    assert result.periods[0].verdict in FOUND
    assert (result.latest.posts, result.latest.verdict in FOUND) == (100, False)
    assert "The account as a whole still gives “Can be linked”" in str(result.summary)
    assert sum(period.posts for period in result.periods) == len(reformed.posts) + len(reformed.once_public)
    assert str(result.periods[0].first_day) in timeline_chart(result).table.rows[0][0]
    assert timeline_chart(result, Redaction()).table.rows[0][0] == "Period 1"


def test_one_account_is_set_against_its_own_early_posts(demo):
    _real, careless, careful = (summary.account for summary in demo.accounts)
    later = careful.posts.assign(time=careful.posts["time"] + pd.Timedelta(days=400).as_unit("s"))
    reformed = careless.revised(posts=pd.concat([careless.posts, later], ignore_index=True))
    [same], [changed] = (timelines(linkaudit.audit([each], ["style"], [])) for each in (careless, reformed))
    assert "still read like its early ones" in str(same.summary)
    assert (same.latest, changed.latest.verdict in FOUND) == (None, False)


def test_few_posts_give_no_periods():
    result = timeline(linkaudit.audit([account("ann", FILLER), account("zed", FILLER)], []), 0, 1)
    assert (result.periods, result.latest, result.summary.code) == ((), None, "too_few")
    assert timeline_chart(result) is None


def over_time(texts):
    secret = account("zed", [{"text": text, "time": day(number)} for number, text in enumerate(texts)])
    accounts = account("ann", written_by(0, 1, "de")), secret
    report = linkaudit.audit(accounts, ["style"], [], roles=[Role(), Role(secret=True)])
    return report.pairs[0].verdict.verdict, timeline(report, 0, 1)


def test_a_linked_period_is_not_left_under_good_news():
    whole, result = over_time(written_by(0, 2, "de", 100) + written_by(1, 3, "de", 900))
    assert result.periods[0].verdict is Verdict.LINKED
    assert ("One period gives “Can be linked”" in str(result.summary)) is (whole is not Verdict.LINKED)


def test_a_linked_period_in_the_middle_is_pointed_out():
    before, after = written_by(1, 3, "de", 375), written_by(1, 4, "de", 500)
    whole, result = over_time(before + written_by(0, 2, "de", 125) + after)
    assert whole is not Verdict.LINKED
    assert "One period gives “Can be linked”" in str(result.summary)


def test_a_relapse_over_several_periods_is_getting_worse():
    _whole, result = over_time(written_by(1, 3, "de", 300) + written_by(0, 2, "de", 100))
    assert str(result.summary).startswith("It is getting worse")


def test_the_chart_spells_out_a_long_verdict(demo):
    set_language("es")
    try:
        assert "No se halló vínculo" in render(timeline_chart(timeline(demo, 0, 1)), LIGHT, 900).svg
    finally:
        set_language("en")
