from datetime import timedelta

import pytest

import linkaudit
from linkaudit.advice.checklist import checklists
from linkaudit.advice.results import Decision
from linkaudit.advice.timeline import timeline
from linkaudit.model.account import Role
from linkaudit.model.evidence import Verdict
from linkaudit.report.charts.timeline import timeline_chart
from linkaudit.support.messages import Redaction
from tests.accounts import account, day
from tests.exports import START, Post, write_zip, x_files
from tests.style.writers import written_by


@pytest.fixture
def audited(tmp_path):
    def audit(later_writer):
        """The secret account has 400 posts in the known one's voice, and then 100 by `later_writer`."""
        texts = written_by(0, 2, "de", 400) + written_by(later_writer, 3, "de", 100)
        texts[5] += " @quokka_tamer"
        posts = [Post(text, START + timedelta(days=day)) for day, text in enumerate(texts)]
        files = (
            x_files([*written_by(0, 1, "de"), "Hallo @quokka_tamer"], "annabelle", name="Ann"),
            x_files(posts, "zed", name="Zed"),
        )
        paths = [write_zip(tmp_path / f"{number}.zip", each) for number, each in enumerate(files)]
        accounts = linkaudit.load_accounts(paths).accounts
        return linkaudit.audit(accounts, ["style"], [], roles=[Role(), Role(secret=True)])

    return audit


def test_whoever_has_changed_their_voice_is_told_which_posts_keep_the_old_one(audited):
    report = audited(later_writer=1)
    [checklist] = checklists(report)
    assert report.pairs[0].style.finding.verdict is Verdict.LINKED
    titles = [str(step.title) for step in checklist.steps if step.change.deleted]
    assert titles == ["Delete the 400 posts of @zed from before 2023-04-07"]
    assert checklist.decision is Decision.CHANGE
    assert "retire it instead" in str(checklist.reason)
    assert checklist.all_done.after.verdict is not Verdict.NO_LINK_FOUND


def test_an_unchanged_voice_gets_no_such_hope(audited):
    [checklist] = checklists(audited(later_writer=0))
    assert {step.key for step in checklist.steps} & {"style:old_voice", "older_posts"} == {"older_posts"}


def test_periods_without_names_do_not_add_up_to_the_number_of_posts(audited):
    periods = timeline(audited(later_writer=1), 0, 1)
    assert "Posts" in timeline_chart(periods).table.head
    assert "Posts" not in timeline_chart(periods, Redaction()).table.head


def test_an_old_voice_that_has_been_deleted_needs_no_step():
    old, new = written_by(0, 2, "de", 400), written_by(1, 3, "de", 150)
    rows = [{"text": text, "time": day(number)} for number, text in enumerate(old + new)]
    accounts = account("ann", written_by(0, 1, "de")), account("zed", rows[400:], once_public=rows[:400])
    report = linkaudit.audit(accounts, ["style"], [], roles=[Role(), Role(secret=True)])
    assert report.pairs[0].style.finding.verdict is Verdict.LINKED
    assert not any(step.source == "style" for step in checklists(report)[0].steps)
