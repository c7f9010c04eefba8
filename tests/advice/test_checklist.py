import json
from dataclasses import replace
from datetime import date

import pytest

import linkaudit
from linkaudit.advice.changes import live_rows
from linkaudit.advice.checklist import checklist, checklists, left_out_of
from linkaudit.advice.commoner import baseline_for
from linkaudit.advice.concern import Attacker, Concern
from linkaudit.advice.exposure import exposures
from linkaudit.advice.forecast import FEW_PARTNERS, Forecast
from linkaudit.advice.plan import plans
from linkaudit.advice.results import Decision, Reach, Urgency
from linkaudit.advice.review import posts_to_review
from linkaudit.advice.usage import distinct_rewrites, usages
from linkaudit.advice.what_if import what_if
from linkaudit.model.account import Identifier, Profile, Role
from linkaudit.model.evidence import FOUND, Verdict
from linkaudit.support.messages import Redaction
from linkaudit.support.progress import Cancelled, Progress
from tests.accounts import FILLER, account, day, timed, waking_times

SECRET = Role(secret=True)
COPY = "The heron stood on the weir all morning while the ferryman mended his only oar"
OTHER_COPY = "Seven lanterns drifted past the boathouse before anybody thought to wake the miller"
PLATFORM, ACQUAINTANCES = Concern(Attacker.PLATFORM), Concern(Attacker.ACQUAINTANCES)


def audited(*accounts, roles=None, **options):
    """The first account is under the real name, and the last is secret."""
    roles = roles or [*[Role()] * (len(accounts) - 1), SECRET]
    return linkaudit.audit(accounts, [], roles=roles, **options)


def listed(*accounts, **options):
    return checklists(audited(*accounts, **options))[0]


def by_key(made):
    return {step.key: step for step in made.steps}


def titles(made):
    return [str(step.title) for step in made.steps]


def test_the_demo_has_one_decision_and_one_list_for_each_secret_account(demo):
    careless, careful = checklists(demo)
    assert (careless.account, careful.account) == (1, 2)
    assert careless.decision in (Decision.RETIRE, Decision.CHANGE)
    assert careful.decision in (Decision.CARRY_ON, Decision.UNSURE)
    assert list(careless.by_urgency) == list(Urgency)
    assert by_key(careless)["profile:photo"].urgency is Urgency.TODAY
    assert len(set(titles(careless))) == len(careless.steps)
    assert not any("%" in str(step.effect.sentence) for step in careless.steps)
    assert "safe" not in json.dumps(careless.to_dict(), allow_nan=False)


def test_no_post_is_deleted_by_two_steps(demo):
    deleted = [(step.change.account, row) for step in checklist(demo, 1).steps for row in step.change.deleted]
    assert len(deleted) == len(set(deleted)) > 20


def test_steps_name_the_follows_and_the_hours(demo):
    made = checklist(demo, 1)
    real, alt = (summary.account.profile.following for summary in demo.accounts[:2])
    assert by_key(made)["profile:friends"].change.unfollowed >= real & alt
    assert len(by_key(made)["profile:friends"].items) >= len(real & alt)
    assert any("UTC" in str(item) for step in made.steps for item in step.items)


def test_a_redacted_list_names_nothing(demo):
    made = checklist(demo, 1)
    sentences = [part for each in made.steps for part in (each.title, each.detail, *each.items)]
    text = " ".join(each.text(Redaction()) for each in [*sentences, made.reason, *made.cautions]).lower()
    secrets = "quillow", "shrewsbury", "jazzybex", "pfft", "smallwins", ":00", "90000"
    assert [word for word in secrets if word in text] == []


def test_punctuation_gets_no_credit_against_an_attacker_who_expects_a_disguise(demo):
    step = by_key(checklist(demo, 1))["style:punctuation"]
    assert (step.effect.size, step.effect.sentence.code) == (0, "cosmetic")
    alone, nothing = (what_if(demo, 0, 1, steps, curve=False) for steps in ([step], []))
    assert alone.after.to_dict() == nothing.after.to_dict()
    assert [note.code for note in alone.notes] == ["cosmetic"]
    assert what_if(demo, 0, 1, [step], curve=False).after.verdict is Verdict.LINKED


def test_changing_a_few_words_is_never_forecast_to_end_a_firm_link_by_style(demo):
    assert checklist(demo, 1).all_done.after.verdict in FOUND


def test_an_account_that_no_step_can_part_from_the_other_is_retired(demo):
    real = demo.accounts[0].account
    twin = account("zed", [text.upper() for text in real.posts["text"]][::-1])
    made = checklist(linkaudit.audit([real, twin], ["style"], [], roles=[Role(), SECRET]), 1)
    assert (made.decision, made.reason.code) == (Decision.RETIRE, "still_linked")
    assert made.to_dict()["how_to_retire"]


def test_a_plan_for_scripts_has_ranks_and_leaves_the_account_as_it_is(demo):
    alt = demo.accounts[1].account
    posts, profile = alt.posts.copy(), alt.profile
    [plan] = plans(demo)
    assert (plan.other, plan.target) == (0, 1)
    assert plan.all_done.after.second_score < plan.all_done.before.second_score
    result = what_if(demo, plan.other, plan.target, plan.actions)
    assert result.after.style.score < result.before.style.score
    assert [point.ar_size for point in result.after.style.curve] == [5, 10, 20, 50, 100]
    assert alt.posts.equals(posts)
    assert alt.profile is profile


def test_the_real_name_pair_leads_although_two_secret_accounts_are_closer():
    accounts = account("ann", FILLER), account("zed", [COPY]), account("yan", [COPY, *FILLER])
    report = audited(*accounts, roles=[Role(), SECRET, SECRET])
    assert [each.known for each in exposures(report)] == [0, 0, 2]
    smaller, larger = sorted(checklists(report), key=lambda each: each.account)
    assert (smaller.exposures[0].known, smaller.decision) == (2, Decision.CHANGE)
    assert titles(larger) == ["Work through the list of @zed"]
    assert str(larger.headline) == "Leave @yan as it is, and change @zed"


def test_naming_the_real_account_makes_the_others_secret():
    report = linkaudit.audit([account("ann", [COPY]), account("zed", [COPY, *FILLER])], [])
    assert [checklists(report, Concern(real_name=real))[0].account for real in (0, 1)] == [1, 0]


def test_two_real_accounts_share_one_step():
    made = listed(account("ann", [COPY]), account("bo", [OTHER_COPY]), account("zed", [COPY, OTHER_COPY]))
    assert titles(made) == ["Delete the 2 posts of @zed that have a twin on @ann, @bo"]


def test_an_effect_is_a_change_of_verdict_that_a_new_audit_confirms():
    ann = account("ann", [COPY])
    made = listed(ann, account("zed", [*FILLER, COPY]))
    [step] = made.steps
    assert (made.decision, step.change.deleted) == (Decision.CHANGE, {("posts", 5)})
    assert str(step.effect.sentence) == "By itself, this turns “At risk” into “Cannot tell”."
    assert made.all_done.after.verdict is audited(ann, account("zed", FILLER)).pairs[0].verdict.verdict


def test_a_slip_of_the_known_account_is_mended_there_with_a_warning():
    made = listed(account("ann", ["hello @zebedee"]), account("zebedee", ["hi @ann"]))
    assert set(titles(made)) == {
        "Delete the post in which @ann points to @zebedee",
        "Delete the post in which @zebedee points to @ann",
    }
    assert [note.code for note in made.all_done.notes] == ["lower_bound", "both_changed"]


def test_the_account_that_follows_is_the_one_to_unfollow():
    ann = account("ann", account_id="1111111", following=frozenset({"2222222"}))
    made = listed(ann, account("zed", account_id="2222222", followers=frozenset({"1111111"})))
    assert titles(made) == ["Make @ann unfollow @zed"]


def test_a_deleted_post_is_spoken_of_in_the_past_and_not_asked_for_again():
    made = listed(account("ann", [COPY]), account("zed", FILLER, once_public=[COPY]))
    exposure = made.exposures[0]
    assert (made.steps, made.reason.code) == ((), "only_copies")
    assert (exposure.verdict in FOUND, exposure.verdict_today in FOUND) == (True, False)
    assert "since_deleted" in [note.code for note in exposure.notes]


def test_an_identifying_word_goes_from_posts_and_profile_even_with_one_account():
    secret = account("zed", ["Off to Marrowgate now"], bio="Born in Marrowgate", name="Zed")
    for accounts in [account("ann", FILLER), secret], [secret]:
        made = listed(*accounts, identifying_words=["Marrowgate"])
        assert made.decision is Decision.CHANGE
        assert made.steps[0].change.deleted == {("posts", 0)}
        assert by_key(made)["profile:bio"].change.cleared == {"bio"}


def test_timing_is_one_step_and_needs_the_older_posts_gone():
    times = waking_times(1, 150)
    made = listed(timed("ann", times), timed("zed", [time + (day(0, 2) - day(0)) for time in times]))
    assert [step.urgency for step in made.steps] == [Urgency.THIS_MONTH, Urgency.FROM_NOW_ON]
    assert made.all_done.after.verdict not in FOUND
    assert "old_posts" in [note.code for note in made.all_done.notes]


def test_the_platforms_records_mean_retiring_only_for_those_who_fear_it():
    shared = [Identifier("device", "a1b2c3d4e5")]
    report = audited(account("ann", identifiers=shared), account("zed", identifiers=shared))
    feared, usual = checklist(report, 1, PLATFORM), checklist(report, 1)
    assert (feared.decision, feared.exposures[0].source) == (Decision.RETIRE, "identifier")
    assert usual.decision is Decision.UNSURE
    assert "worse_for" in [note.code for note in usual.exposures[0].notes]
    assert "no edit changes" in str(plans(report)[0].retire)


def test_people_who_know_you_can_read_a_protected_account():
    times = waking_times(1, 150)
    accounts = timed("ann", times), timed("zed", [time + (day(0, 2) - day(0)) for time in times])
    report = audited(*accounts, roles=[Role(protected=True), SECRET])
    assert exposures(report)[0].verdict is Verdict.AT_RISK
    assert exposures(report, ACQUAINTANCES)[0].verdict is Verdict.LINKED


def test_a_handle_and_the_website_that_it_hides_are_both_in_the_list():
    profile = {"name": "Zephyrine Quarrington", "location": "Ludlow, England"}
    secret = account("zquarrington", platform="mastodon", website="https://zquarrington.example", **profile)
    made = listed(account("zquarrington", **profile), secret)
    assert {"profile:real_name", "profile:screen_name", "profile:website"} <= by_key(made).keys()
    assert made.all_done.after.evidence == ()


def test_a_new_address_only_stops_look_ups():
    shared = [Identifier("email", "ann@leat.example")]
    made = listed(account("ann", identifiers=shared), account("bo", identifiers=shared))
    assert by_key(made)["identifier:sign_in"].reach is Reach.LOOK_UPS
    assert (made.all_done.before.verdict in FOUND, made.all_done.after.verdict in FOUND) == (True, False)


def test_posts_that_name_the_user_are_reviewed_first():
    secret = account("zed", [COPY, OTHER_COPY, "Off to Marrowgate now"])
    report = audited(account("ann", [COPY, OTHER_COPY]), secret, identifying_words=["Marrowgate"])
    first, *rest = posts_to_review(report)
    assert (first.post.row, first.names_user) == (2, True)
    assert [bool(each.steps) for each in rest] == [True, True, False, False]


def test_accounts_of_one_compartment_need_no_plan():
    accounts = account("ann", [COPY]), account("zed", [COPY])
    assert plans(audited(*accounts, roles=[Role(compartment="me")] * 2)) == []


def test_a_cancelled_list_can_be_asked_for_again():
    report = audited(account("ann", [COPY]), account("zed", [COPY]))
    with pytest.raises(Cancelled):
        checklist(report, 1, progress=Progress(cancelled=lambda: True))
    assert len(checklist(report, 1).steps) == 1


def test_personal_facts_are_steps_with_one_account_and_sooner_for_people_who_know_you():
    report = audited(account("zed", ["I work as a nurse", "My dog Pickle snores", "Call me on 07700 900123"]))
    phone, others = checklist(report, 0).steps
    assert (phone.change.deleted, phone.names_user, phone.urgency) == ({("posts", 2)}, True, Urgency.TODAY)
    assert (len(others.change.deleted), len(others.items), others.urgency) == (2, 2, Urgency.THIS_MONTH)
    assert checklist(report, 0).decision is Decision.CHANGE
    assert checklist(report, 0, ACQUAINTANCES).steps[1].urgency is Urgency.TODAY
    assert posts_to_review(report)[0].post.row == 2


def test_of_two_secret_accounts_the_one_that_names_the_user_changes():
    accounts = account("zed", ["Off to Marrowgate now", *FILLER]), account("yan")
    report = audited(*accounts, roles=[SECRET, SECRET], identifying_words=["Marrowgate"])
    assert [(each.account, each.steps[0].names_user) for each in checklists(report)] == [
        (0, True),
        (1, False),
    ]


def test_a_decision_on_recent_posts_says_so():
    made = listed(account("ann", FILLER), account("zed", FILLER), since=date(2025, 1, 1))
    assert "only for the posts since 2025-01-01" in str(made.reason)


def test_no_habit_of_the_list_undoes_another():
    writer = account("zed", [f"Tea, cake; and number {n}, again" + "." * (n % 2) for n in range(40)])
    codes = {each.advice.code for each in distinct_rewrites(usages(writer, baseline_for("en")).values(), 20)}
    assert len(codes & {"comma", "semicolon"}) == len(codes & {"full_stop_end", "bare_end"}) == 1


def test_a_fact_in_the_profile_changes_only_the_field_that_states_it():
    secret = account("zed", FILLER, name="Zed", bio="Hello", location="USA", website="https://zed.example")
    assert [step.key for step in listed(account("ann", FILLER), secret).steps] == ["profile:location"]


def test_a_field_with_several_faults_has_one_step_that_lists_them():
    secret = account("zed", FILLER, name="Zed", bio="I'm a nurse. I am 34 years old.")
    [step] = listed(account("ann", FILLER), secret).steps
    assert (step.key, str(step.detail), len(step.items)) == ("profile:bio", "Job: nurse.", 1)


def test_what_only_an_older_profile_showed_gets_no_step():
    secret = account("zed", FILLER, bio="Hello").revised(earlier_profiles=(Profile(bio="I'm a nurse"),))
    report = audited(account("ann", FILLER), secret)
    assert [fact.is_deleted for fact in report.accounts[1].facts.stated] == [True]
    assert checklist(report, 1).steps == ()


def test_rewriting_a_bio_is_not_forecast_to_end_a_follow():
    secret = account("zed", FILLER, bio="See @annabelle", following=frozenset({"7"}))
    report = audited(account("annabelle", FILLER, account_id="7"), secret)
    rewrite = by_key(checklist(report, 1))["profile:bio"]
    left = Forecast(report, 0, 1, Attacker.STRANGERS).findings([rewrite])
    assert [item.message.code for finding in left for item in finding.evidence] == ["follows"]


def test_a_declared_alias_is_removed_in_the_settings_and_not_from_the_bio():
    secret = account("zed", FILLER, bio="Hello", declared_accounts=frozenset({"7"}))
    made = listed(account("ann", FILLER, account_id="7"), secret)
    assert list(by_key(made)) == ["profile:alias"]
    assert made.all_done.after.verdict not in FOUND


@pytest.mark.parametrize("bystanders", [0, FEW_PARTNERS + 1])
def test_a_better_verdict_is_promised_only_if_the_remaining_posts_give_it(bystanders):
    whole = audited(
        account("ann", [COPY, OTHER_COPY]),
        account("zed", [COPY, OTHER_COPY, *FILLER]),
        *(account(f"other{number}") for number in range(bystanders)),
        roles=[Role(), SECRET, *[Role()] * bystanders],
    )
    # As when a finding lists only its strongest evidence.
    pair = whole.pair(0, 1)
    copies = next(each for each in pair.findings_today if each.source == "duplicate_content")
    report = replace(
        whole, pairs=(replace(pair, findings_today=(replace(copies, evidence=copies.evidence[:1]),)),)
    )
    step = checklist(whole, 1).steps[0]
    rows = frozenset(live_rows(step.change.account, copies.evidence[0]))
    step = replace(step, change=replace(step.change, deleted=rows))
    assert Forecast(report, 0, 1, Attacker.STRANGERS).verdict([step]).verdict not in FOUND
    result = what_if(report, 0, 1, [step])
    assert (result.after.verdict in FOUND, result.notes[0].code) == (True, "more_shows")


def test_a_forecast_that_does_not_read_the_posts_again_promises_nothing_from_deleting_them():
    report = audited(account("ann", [COPY]), account("zed", [COPY, *FILLER]))
    steps = checklist(report, 1).steps
    thorough, quick = (
        Forecast(report, 0, 1, Attacker.STRANGERS, reads_again=each).confirmed(steps)
        for each in (True, False)
    )
    assert (thorough.verdict in FOUND, quick.verdict in FOUND) == (False, True)


def test_the_caution_allows_for_a_step_on_the_other_account():
    made = listed(account("ann", [*FILLER, "Hello @zed_owl"]), account("zed_owl", FILLER))
    assert [caution.code for caution in made.cautions] == ["already_seen", "leave_the_rest"]


def test_a_post_is_given_one_reason_for_each_stretch(demo):
    [sister] = [each for each in posts_to_review(demo) if "Bryony" in str(each.reasons[0]) and each.steps]
    assert len(sister.reasons) == 1


def test_an_account_whose_own_posts_lead_to_the_user_is_never_among_those_left_out():
    quiet = [account(handle, FILLER) for handle in ("ann", "owl", "yew")]
    report = audited(*quiet, account("zed", ["Call me on 07700 900123"]), roles=[Role(), *[SECRET] * 3])
    [made] = checklists(report, most=1)
    assert (made.account, made.decision) == (3, Decision.CHANGE)
    assert str(left_out_of([made], report, Concern())) == "2 more accounts have lists of their own."


def test_a_fact_is_no_less_urgent_for_being_shared():
    secret = account("zed", ["I work at Fallowmere Clinic.", "I live in Todmorden."])
    for bio in "", "Nurse at Fallowmere Clinic":
        made = listed(account("ann", FILLER, bio=bio, location="Todmorden" if bio else ""), secret)
        [step] = [step for step in made.steps if ("posts", 0) in step.change.deleted]
        assert (step.urgency, step.others) == (Urgency.TODAY, (0,) if bio else ())


def test_a_weak_lead_in_the_hours_does_not_assume_that_old_posts_are_deleted():
    known, secret = ([{"text": "hello", "time": time} for time in waking_times(seed, 200)] for seed in (1, 2))
    made = listed(account("ann", [*known, COPY]), account("zed", [*secret, COPY]))
    assert any(step.reach is Reach.FUTURE for step in made.steps)
    assert "old_posts" not in [note.code for note in made.all_done.notes]


def test_posts_that_are_still_up_are_reviewed_before_deleted_ones():
    secret = account("zed", [COPY], once_public=["Hello @annabelle"])
    first, *_, last = posts_to_review(audited(account("annabelle", [COPY]), secret))
    assert (first.post.account, first.post.table, last.post.table) == (secret.ref, "posts", "once_public")
    assert str(last.reasons[0]).startswith("This was public, and has gone")


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("My name is Marisol Okonkwo and I am tired.", Verdict.LINKED),
        ("Hola, me llamo Marisol Okonkwo y vivo con mi perro en una casa.", Verdict.LINKED),
        ("I met Marisol Okonkwo today.", Verdict.AT_RISK),
        ("My name is Marisol and I am tired.", Verdict.CANNOT_TELL),
    ],
)
def test_giving_the_other_accounts_full_name_as_ones_own_is_a_link(text, verdict):
    report = audited(account("ann", FILLER, name="Marisol Okonkwo 🌿"), account("zed", [text]))
    assert report.pairs[0].verdict.verdict is verdict
    [step] = checklists(report)[0].steps
    assert (step.urgency, step.change.deleted) == (Urgency.TODAY, {("posts", 0)})
    assert "Marisol" not in report.pairs[0].verdict.why.text(Redaction())


def test_giving_that_name_in_the_bio_is_a_link_too():
    made = listed(account("ann", name="Marisol Okonkwo"), account("zed", bio="My name is Marisol Okonkwo."))
    assert (made.exposures[0].verdict, titles(made)) == (Verdict.LINKED, ["Rewrite the bio of @zed"])
