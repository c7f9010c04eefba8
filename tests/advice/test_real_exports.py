"""What must hold for every list, on real exports set against each other and against their own past."""

from itertools import permutations

import pytest
import regex

import linkaudit
from linkaudit.advice.checklist import checklists
from linkaudit.advice.concern import Attacker, Concern
from linkaudit.advice.results import Decision, Urgency
from linkaudit.model.account import TABLES, Account, Profile, Role
from linkaudit.support.messages import Redaction

EXPORTS = "mastodon-2022.tar.gz", "mastodon-2023.zip", "x-2021.zip", "x-2022.zip", "x-2024.zip"


def halves(account):
    """The account's early and late posts, as two accounts with one bio."""
    middle, profile = account.posts["time"].median(), account.profile
    for handle, is_late in ("early_half", False), ("zz_later", True):
        tables = {name: getattr(account, name) for name in TABLES}
        tables = {
            name: each[(each["time"] > middle) == is_late].reset_index(drop=True)
            for name, each in tables.items()
        }
        yield Account(account.platform, Profile(handle, bio=profile.bio, location=profile.location), **tables)


@pytest.fixture(scope="module")
def lists(real_data):
    accounts = [linkaudit.load_account(real_data / "exports" / name) for name in EXPORTS]
    pairs = [*permutations(accounts, 2), *(tuple(halves(each)) for each in accounts)]
    reports = [linkaudit.audit(pair, ["style"], [], roles=[Role(), Role(secret=True)]) for pair in pairs]
    return [(report, checklists(report, Concern(attacker))[0]) for report in reports for attacker in Attacker]


def test_no_step_or_item_is_said_twice(lists):
    assert max(len(made.steps) for _report, made in lists) >= 10
    for _report, made in lists:
        rows = [(step.change.account, row) for step in made.steps for row in step.change.deleted]
        for said in ([step.key for step in made.steps], [str(step.title) for step in made.steps], rows):
            assert len(said) == len(set(said))
        for step in made.steps:
            lines = [str(line) for line in (step.detail, *step.items)]
            assert len(lines) == len(set(lines)), step.key


def test_a_step_names_what_to_change_and_that_is_there(lists):
    for report, made in lists:
        profiles = {each.account.ref: each.account.profile for each in report.accounts}
        for step in made.steps:
            fields = [getattr(profiles[step.change.account], name) for name in step.change.cleared]
            assert not regex.search(r"\s[.,](?!\S)|^\W*$", str(step.detail)), step.key
            assert not fields or any(fields), step.key
            assert not step.change.deleted or len(step.posts) == len(step.change.deleted), step.key


def test_the_decision_fits_its_list(lists):
    for _report, made in lists:
        if made.decision in (Decision.CARRY_ON, Decision.UNSURE):
            assert Urgency.TODAY not in made.by_urgency
        assert made.decision is not Decision.CHANGE or made.steps
        assert ("tidy" in str(made.headline)) == (made.decision is Decision.CARRY_ON and bool(made.steps))


def test_taking_every_step_never_makes_the_verdict_worse(lists):
    results = [made.all_done for _report, made in lists if made.all_done]
    assert results
    assert all(each.after.verdict.rank >= each.before.verdict.rank for each in results)


def test_a_list_without_names_has_only_the_words_of_its_templates(lists):
    def template_words(message):
        inner = (template_words(each) for each in message.fields.values() if hasattr(each, "template"))
        return set(regex.findall(r"\p{L}+", str(message.template))).union(*inner)

    for _report, made in lists:
        of_steps = (line for step in made.steps for line in (step.title, step.detail, *step.items))
        for message in (made.headline, made.reason, *made.cautions, *of_steps):
            assert set(regex.findall(r"\p{L}+", message.text(Redaction()))) <= template_words(message)
