from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linkaudit.advice.draft import LONGEST_DRAFT, DraftTooLong, check_draft, usual_poster
from linkaudit.advice.rewrites import with_edits
from linkaudit.model.account import Role
from tests.accounts import account
from tests.style.writers import written_by

SECRET = Role(secret=True)


@pytest.fixture
def known(demo):
    return demo.accounts[0].account


def marked(check):
    return [check.marked(mark) for mark in check.marks]


def test_one_account_is_enough_and_every_edit_applies(known):
    text = "😀 Late again ! it’s fine tho\n\nwe met in Shrewsbury"
    check = check_draft(text, [known], [Role()])
    assert marked(check) == [" !", "’", "tho", "w", "Shrewsbury"]
    assert [mark.kind for mark in check.marks] == ["habit"] * 4 + ["slip"]
    assert all(known.ref.name in str(mark.why) for mark in check.marks)
    edits = [mark.edit for mark in check.marks if mark.edit]
    assert with_edits(text, edits) == "😀 Late again! it's fine though\n\nWe met in Shrewsbury"


def test_an_unmarked_draft_is_not_cleared(known):
    check = check_draft("The committee meets on Tuesday", [known], [Role()])
    assert check.marks == ()
    assert "rules nothing out" in str(check.summary)


def test_a_turn_of_phrase_is_marked():
    things = [
        "the rain",
        "my lunch",
        "this film",
        "our train",
        "that song",
        "your idea",
        "his car",
        "her plan",
    ]
    posts = [f"In fairness {one} was better than {other}" for one in things for other in things[:2]]
    check = check_draft("In fairness it worked", [account("ann", posts)], [Role()])
    assert [(check.marked(mark), mark.kind, mark.edit) for mark in check.marks] == [
        ("In fairness", "phrase", None)
    ]


def test_a_missing_full_stop_is_marked_only_once_the_post_is_finished(known):
    assert [marked(check_draft(text, [known], [Role()])) for text in ("On Tuesday", "On Tuesday\n")] == [
        [],
        ["y"],
    ]


def test_only_accounts_that_must_stay_apart_count(known):
    accounts, text = [known, account("zed")], "Late again !"
    assert marked(check_draft(text, accounts, [Role(), SECRET], 1)) == [" !"]
    assert check_draft(text, accounts, [Role(compartment="me")] * 2, 1).summary.code == "no_others"
    assert [notice.code for notice in check_draft(text, accounts, [Role(), SECRET], 0).notices] == [
        "slips_only"
    ]


def test_identifying_words_matter_only_to_a_secret_account(known):
    def found(role):
        return marked(check_draft("At Marrowgate", [known], [role], 0, identifying_words=["marrowgate"]))

    assert (found(SECRET), found(Role())) == (["Marrowgate"], [])


def test_posts_in_the_known_voice_bring_a_warning(demo, known):
    text = "\n\n".join(demo.accounts[1].account.posts["text"][:20])
    assert "reads like" in str(check_draft(text, [known], [Role()]).warnings[0])


def test_a_long_text_is_refused(known):
    with pytest.raises(DraftTooLong, match="20,000 characters"):
        check_draft("a" * (LONGEST_DRAFT + 1), [known], [Role()])


def test_the_usual_poster_is_the_only_secret_account():
    assert [usual_poster(roles) for roles in ([Role(), SECRET], [SECRET], [SECRET] * 2)] == [1, None, None]


@given(st.lists(st.sampled_from(["tho", "i", "honestly", "xx", *' \n!’."@#😀\0\ud800\u200dع'])).map("".join))
def test_marks_lie_inside_any_text_and_never_overlap(demo, text):
    check = check_draft(text, [demo.accounts[0].account], [Role()])
    edges = [0, *(edge for mark in check.marks for edge in mark.span), len(text)]
    assert edges == sorted(edges)


def test_personal_facts_are_marked_with_no_account_loaded():
    check = check_draft("Tea first\n\nI work as a nurse. Call me on 07700 900123", [], [])
    assert (marked(check), {mark.kind for mark in check.marks}) == (["nurse", "07700 900123"], {"fact"})
    assert "only personal facts" in str(check.notices[0])


def test_the_real_account_is_warned_only_of_facts_that_a_secret_one_states():
    accounts = [account("ann"), account("zed", ["I work as a nurse"])]
    check = check_draft("I am a nurse. I am 34 years old.", accounts, [Role(), SECRET], 0)
    assert [str(mark.why) for mark in check.marks] == ["Job: nurse. @zed says this too."]


def test_a_draft_is_never_compared_with_added_writing(known):
    check = check_draft("Late again ! pfft, Pumpernickel", [replace(known, official=False)], [Role()])
    assert (check.marks, check.warnings) == ((), ())
    assert [notice.code for notice in check.notices] == ["writing_unused"]


def test_a_draft_says_when_facts_cannot_be_read_in_its_language():
    check = check_draft(
        "Ich arbeite seit drei Jahren als Krankenschwester und wohne bei meiner Mutter", [], []
    )
    assert [str(notice) for notice in check.notices if notice.code == "facts_unread"] == [
        "In German, only addresses, numbers and names are marked. "
        "Look for your age, work, family and other facts yourself."
    ]


def test_habits_are_marked_in_a_language_with_no_crowd():
    posts = [
        "Der Zug hatte heute schon wieder Verspätung !",
        "Wir haben gestern halt den ganzen Abend gekocht !",
        "Meine Schwester bringt am Sonntag einen Kuchen mit !",
        "Das Wetter ist halt nicht so gut wie gedacht !",
        "Ich muss noch zwei Briefe zur Post bringen !",
        "Im Garten blühen halt endlich die ersten Tulpen !",
        "Nach der Arbeit gehen wir halt noch schwimmen !",
        "Dieses Buch kann ich wirklich jedem empfehlen !",
    ]
    check = check_draft("Das ist halt schön !", [account("ann", posts)], [Role()])
    assert marked(check) == ["halt", " !"]


def test_a_word_that_long_posts_use_at_the_usual_pace_is_not_marked(demo):
    texts = demo.accounts[2].account.posts["text"].tolist()
    essays = account("ann", [" ".join(texts[start : start + 3]) for start in range(len(texts))])
    assert marked(check_draft("It is in the shed and that was all", [essays], [Role()])) == []


def test_no_usual_rate_is_claimed_in_a_language_without_a_word_list():
    known = account("ann", [post.rstrip(".?") + "นะคะ" for post in written_by(1, 1, "th")])
    reasons = [str(mark.why) for mark in check_draft("ฝนตกอีกแล้วนะคะ", [known], [Role()]).marks]
    assert reasons == ["@ann writes “นะคะ” in 100% of its posts."]
