import json

import pytest

import linkaudit
from linkaudit.advice.plan import aim, links_to_fix, plan, plans
from linkaudit.advice.results import Reach
from linkaudit.advice.what_if import what_if
from linkaudit.model.account import Identifier, Role
from linkaudit.model.evidence import Verdict
from linkaudit.support.messages import Redaction
from linkaudit.support.progress import Cancelled, Progress
from tests.accounts import FILLER, account, day, timed, waking_times

ROLES = Role(), Role(secret=True)
COPY = "The heron stood on the weir all morning while the ferryman mended his only oar"


def planned(known, secret, **options):
    report = linkaudit.audit([known, secret], [], roles=ROLES, **options)
    return report, plan(report, 0, 1)


def by_key(made):
    return {action.key: action for action in made.actions}


def test_the_demo_plan_draws_on_all_evidence_in_order_of_effect(demo):
    made = plans(demo, 1)[0]
    assert (made.other, made.target) == (0, 1)
    assert {"profile:photo", "co_activity:close_posts", "habit:lower_start"} <= by_key(made).keys()
    sizes = [action.effect.size for action in made.actions]
    assert sizes == sorted(sizes, reverse=True)
    assert {action.change.account for action in made.actions} == {demo.accounts[1].account.ref}
    assert by_key(made)["profile:photo"].reach is Reach.PAST
    assert by_key(made)["habit:lower_start"].reach is Reach.FUTURE
    assert "not_at_once" in [caution.code for caution in made.cautions]
    assert "retire" in str(made.retire)
    assert "safe" not in json.dumps(made.to_dict(), allow_nan=False)


def test_a_pair_that_style_clears_gets_no_advice_on_style(demo):
    assert [action.key for action in plan(demo, 1, 2).actions if action.source == "style"] == []


def test_a_redacted_plan_names_nothing(demo):
    made = plan(demo, 0, 1)
    sentences = [part for each in made.actions for part in (each.title, each.detail, each.effect.sentence)]
    text = " ".join(each.text(Redaction()) for each in [*sentences, made.retire, *made.cautions, *made.tips])
    assert [
        word for word in ("quillow", "shrewsbury", "jazzybex", "pfft", "smallwins") if word in text.lower()
    ] == []


def test_the_stated_effect_of_a_habit_is_what_the_audit_then_finds(demo):
    action = by_key(plan(demo, 0, 1))["habit:lower_start"]
    result = what_if(demo, 0, 1, [action])
    assert action.effect.before == pytest.approx(result.before.style.score)
    assert action.effect.after == pytest.approx(result.after.style.score)
    assert result.after.style.score < result.before.style.score
    assert result.after.second_score < result.before.second_score
    assert [point.ar_size for point in result.after.style.curve] == [5, 10, 20, 50, 100]
    assert [note.code for note in result.notes] == ["old_posts"]


def test_a_what_if_leaves_the_account_and_the_past_as_they_are(demo):
    alt = demo.accounts[1].account
    posts, profile = alt.posts.copy(), alt.profile
    result = what_if(demo, 0, 1, plan(demo, 0, 1).actions, curve=False)
    assert result.before.verdict is Verdict.LINKED
    assert alt.posts.equals(posts)
    assert alt.profile is profile


def test_the_second_scorer_overrules_a_style_model_that_is_fooled(demo, monkeypatch):
    assert not what_if(demo, 0, 2, []).before.second_is_worse
    monkeypatch.setattr("linkaudit.advice.second_scorer.Likeness.score", lambda *_: 99.0)
    outcome = what_if(demo, 0, 2, []).before
    assert (outcome.verdict, outcome.second_is_worse) == (Verdict.LINKED, True)
    assert "second scorer" in str(outcome.why)


def test_copies_are_deleted_from_the_secret_account_only():
    report, made = planned(account("ann", [COPY]), account("zed", [*FILLER, COPY]))
    action = by_key(made)["duplicate_content:copies"]
    assert str(action.title) == "Delete the post of @zed that has a twin on @ann"
    assert action.change.deleted == {("posts", 5)}
    result = what_if(report, 0, 1, [action])
    assert (result.before.verdict, result.after.verdict) == (Verdict.AT_RISK, Verdict.CANNOT_TELL)
    assert (result.before.evidence, result.after.evidence) == (("duplicate_content",), ())
    assert made.retire is None


def test_a_slip_of_the_known_account_is_mended_there_with_a_warning():
    _, made = planned(account("ann", ["hello @zebedee"]), account("zebedee", ["hi @ann"]))
    assert {str(action.title) for action in made.actions} == {
        "Delete the post in which @ann points to @zebedee",
        "Delete the post in which @zebedee points to @ann",
    }
    assert {action.effect.sentence.code for action in made.actions} == {"works_together"}
    assert [note.code for note in made.all_done.notes] == ["lower_bound", "both_changed"]


def test_a_post_that_is_already_deleted_is_not_asked_for_again():
    _, made = planned(account("ann", [COPY]), account("zed", FILLER, once_public=[COPY]))
    assert {(action.title.code, action.reach) for action in made.actions} == {("already_gone", Reach.FUTURE)}


def test_an_identifying_word_goes_from_posts_and_profile():
    secret = account("zed", ["Off to Marrowgate now"], bio="Born in Marrowgate", name="Zed")
    _, made = planned(account("ann", FILLER), secret, identifying_words=["Marrowgate"])
    assert by_key(made)["personal_detail:profile_text"].change.cleared == {"bio"}
    assert by_key(made)["personal_detail:names"].change.deleted == {("posts", 0)}
    assert made.all_done.after.verdict is Verdict.CANNOT_TELL


def test_posting_apart_ends_co_activity():
    times = waking_times(1, 150)
    _, made = planned(timed("ann", times), timed("zed", [time + (day(0, 2) - day(0)) for time in times]))
    effect = by_key(made)["co_activity:close_posts"].effect
    assert effect.before >= 0.9
    assert effect.after < 0.5


def test_what_the_platform_has_recorded_means_retiring():
    shared = [Identifier("device", "a1b2c3d4e5")]
    report, made = planned(account("ann", identifiers=shared), account("zed", identifiers=shared))
    assert len(links_to_fix(report)) == 1
    assert [action.key for action in made.actions] == ["identifier:connection"]
    assert "no edit changes those" in str(made.retire)


def test_the_plan_aims_at_the_secret_account_or_else_the_smaller():
    accounts = [account("ann", ["hello @zebedee"]), account("zebedee", FILLER)]
    for roles, expected in ((ROLES, (0, 1)), (None, (1, 0))):
        report = linkaudit.audit(accounts, [], roles=roles)
        assert aim(report, report.pairs[0]) == expected
    assert plans(linkaudit.audit(accounts, [], roles=[Role(compartment="me")] * 2)) == []


def test_a_cancelled_plan_can_be_asked_for_again():
    report = linkaudit.audit([account("ann", [COPY]), account("zed", [COPY])], [])
    with pytest.raises(Cancelled):
        plan(report, 0, 1, Progress(cancelled=lambda: True))
    assert plan(report, 0, 1) is plan(report, 0, 1)


def test_a_handle_and_the_website_that_it_hides_are_both_in_the_plan():
    profile = {"name": "Zephyrine Quarrington", "location": "Ludlow, England"}
    secret = account("zquarrington", platform="mastodon", website="https://zquarrington.example", **profile)
    _, made = planned(account("zquarrington", **profile), secret)
    keys = [key for key in by_key(made) if key.startswith("profile:")]
    assert set(keys[:2]) == {"profile:real_name", "profile:screen_name"}
    assert "profile:website" in keys
    assert made.all_done.after.evidence == ()


def test_a_post_with_a_bare_handle_is_deleted():
    _, made = planned(account("leatwarden", FILLER), account("bo", [*FILLER, "I am leatwarden"]))
    assert made.all_done.after.evidence == ()


def test_a_new_address_only_stops_look_ups():
    shared = [Identifier("email", "ann@leat.example")]
    _, made = planned(account("ann", identifiers=shared), account("bo", identifiers=shared))
    assert by_key(made)["identifier:sign_in"].reach.label.text() == "Stops new look-ups only"
