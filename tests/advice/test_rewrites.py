import pytest
from hypothesis import given
from hypothesis import strategies as st

from linkaudit.advice.commoner import baseline_for, habit_rewrite, word_rewrite
from linkaudit.advice.habit_forms import HABIT_FORMS
from linkaudit.advice.rewrites import Edit, rewritten, with_edits
from linkaudit.style.habits import HABITS

BY_CODE = {habit.code: habit for habit in HABITS}
ALWAYS = 1e9  # a rate so high that even a common habit is kept in no post


def without(code, text, language="en"):
    return rewritten([text], [habit_rewrite(BY_CODE[code], ALWAYS, baseline_for(language))])[0]


def reworded(word, text, language="en"):
    return rewritten([text], [word_rewrite(word, ALWAYS, baseline_for(language))])[0]


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("space_before_bang", "late again ! why ?", "late again! why?"),
        ("no_space_after_comma", "tea,cake", "tea, cake"),
        ("lower_start", "@ann @bob well done", "@ann @bob Well done"),
        ("lower_after_stop", "Done. next one", "Done. Next one"),
        ("lower_i", "so i think i'm in", "so I think I'm in"),
        ("many_bangs", "Yes!!!", "Yes!"),
        ("long_dash", "Tea — or coffee, 1990–1995", "Tea, or coffee, 1990–1995"),
        ("curly_apostrophe", "it’s Ann’s", "it's Ann's"),
        ("smiley", "Thanks :)) see you :)", "Thanks see you"),
        ("emoji_run", "Ha 👍🏽😂😂", "Ha 👍🏽"),
        ("emoji", "Home 👨‍👩‍👧 at last", "Home at last"),
        ("stretched", "sooo coool", "so cool"),
        ("ampersand", "tea & cake at B&Q", "tea and cake at B&Q"),
        ("single_quotes", "a 'fine' day, isn't it", 'a "fine" day, isn\'t it'),
        ("hashtag_inside", "my #garden grows", "my garden grows"),
        ("brackets", "It rained (again) today", "It rained again today"),
    ],
)
def test_a_habit_becomes_its_commoner_form(code, text, expected):
    assert without(code, text) == expected


@pytest.mark.parametrize(
    ("word", "text", "expected"),
    [
        ("tho", "Tho it rained tho, and though", "Though it rained though, and though"),
        ("honestly", "Honestly, the bus was late", "The bus was late"),
        ("honestly", "It was fine, honestly.", "It was fine."),
        ("lol", "that lol was good lol", "that was good"),
        ("gotta", "I gotta go", "I have to go"),
        ("nooo", "oh nooo", "oh no"),
        ("👍", "Fine 👍🏽", "Fine"),
    ],
)
def test_a_word_is_replaced_or_leaves_no_trace(word, text, expected):
    assert reworded(word, text) == expected


def test_no_click_takes_out_a_word_that_carries_the_sense(english):
    assert [word_rewrite(word, 1, english).keeps_sense for word in ("neither", "seriously")] == [False, True]


def test_spanish_has_its_own_forms():
    assert reworded("xq", "no fui xq llovía", "es") == "no fui porque llovía"
    assert without("ampersand", "pan & vino", "es") == "pan y vino"


def test_links_names_and_quotations_are_left_alone():
    kept = '@zooom #sooo https://example.org/aaa "this is sooo not my own sentence"'
    assert without("stretched", f"yesss {kept}") == f"yes {kept}"


def test_nothing_leads_to_a_rarer_form(english):
    assert habit_rewrite(BY_CODE["capital_start"], 1, english) is None
    assert habit_rewrite(BY_CODE["straight_apostrophe"], 1, english) is None
    assert word_rewrite("though", 1, english).form("though") != "tho"
    assert [word_rewrite(word, 1, english) for word in ("the", "garden", "family")] == [None] * 3


def test_what_most_people_do_is_cut_to_the_crowds_rate(english):
    posts = [f"Post number {number}." for number in range(2000)]
    changed = rewritten(posts, [habit_rewrite(BY_CODE["full_stop_end"], 1, english)])
    share = sum(post.endswith(".") for post in changed) / len(posts)
    assert share == pytest.approx(english.norms.of_habit("full_stop_end").rate, abs=0.03)


def test_each_habit_keeps_its_own_share_of_posts(english):
    posts = [f"Well, post number {number:04}." for number in range(4000)]
    rewrites = [habit_rewrite(BY_CODE[code], 1, english) for code in ("full_stop_end", "comma")]
    both = sum("," in post and post.endswith(".") for post in rewritten(posts, rewrites)) / len(posts)
    assert both == pytest.approx(rewrites[0].kept * rewrites[1].kept, abs=0.02)


def test_every_form_belongs_to_a_habit():
    assert {*HABIT_FORMS, *(form.towards for form in HABIT_FORMS.values())} - {None} <= BY_CODE.keys()


def test_edits_that_touch_do_not_eat_other_text():
    assert with_edits("lol lol fine", [Edit((0, 4), ""), Edit((3, 7), "")]) == " fine"


@given(st.text("aiI .,!?'’\"\n()-—&#@:)😀\u200d"))
def test_no_text_breaks_a_rewrite_or_loses_its_link(text):
    rewrites = filter(None, (habit_rewrite(habit, ALWAYS, baseline_for("en")) for habit in HABITS))
    assert "https://example.org/a--b!!" in rewritten([f"{text} https://example.org/a--b!! x"], rewrites)[0]
