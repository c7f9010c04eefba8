import pytest
from hypothesis import given
from hypothesis import strategies as st

from linkaudit.extract.text.ngrams import joined
from linkaudit.extract.text.own_words import normalised
from linkaudit.style.explanation import word_pattern
from linkaudit.style.habits import HABITS, habit_rate
from linkaudit.style.highlight import spans_in
from linkaudit.style.word_kinds import is_style_word

BY_CODE = {habit.code: habit for habit in HABITS}


@pytest.mark.parametrize(
    ("code", "shown", "marked", "absent"),
    [
        ("space_before_bang", "Tea time !", [" !"], "Tea time!"),
        ("lower_start", "@ann well then", ["w"], "@ann Well then"),
        ("lower_start", "well then", ["w"], "https://example.org Well"),
        ("lower_i", "so i think i'm late", ["i", "i"], "So I think hi there"),
        ("curly_apostrophe", "it’s late", ["’"], "it's late"),
        ("two_dots", "well.. no", [".."], "well... no"),
        ("full_stop_end", "Done. https://example.org", ["."], "Done. Or not"),
        ("bare_end", "not yet", ["t"], "Not yet. #tea"),
        ("all_capitals", "so VERY late", ["VERY"], "so late @ANN"),
        ("stretched", "sooo late", ["ooo"], "so late www.example.org"),
        ("emoji_touching", "late😀", ["😀"], "late 😀"),
        ("replies", "@ann hello", ["@ann"], "hello @ann"),
        ("hashtag_end", "late #tea", [" #tea"], "#tea is late"),
        ("no_break_space", "10\u00a0km", ["\u00a0"], "10 km"),
    ],
)
def test_a_habit_is_found_alike_in_a_post_and_in_masked_posts(code, shown, marked, absent):
    habit = BY_CODE[code]
    assert [shown[start:end] for start, end in spans_in(shown, habit.pattern)] == marked
    assert spans_in(absent, habit.pattern) == ()
    posts = [normalised(text) for text in (shown, absent, absent, shown)]
    assert habit_rate(habit, joined(posts)) == 0.5


def test_a_word_is_marked_only_as_a_whole():
    text = "Tho, though, @tho and tho’s THO"
    assert spans_in(text, word_pattern("tho")) == ((0, 3), (28, 31))


def test_style_words_are_told_from_topics():
    words = ["tho", "hahaha", "sooo", "honestly", "😀", "jajaja", "allotment", "senate", "italy"]
    assert [is_style_word(word, 0.05) for word in words] == [True] * 6 + [False] * 3


def test_words_that_only_look_like_noises_are_subjects():
    assert not any(is_style_word(word, 0.05) for word in ["php", "https", "sms", "hija", "hoja"])
    assert all(is_style_word(word, 0.05) for word in ["hm", "hmmm", "pfft", "psst", "jeje"])


def test_korean_and_cantonese_grammar_is_no_subject():
    assert all(
        is_style_word(word, 0) for word in ["그리고", "있는데", "우리가", "합니다", "唔係", "嘅", "なっ"]
    )
    assert not any(is_style_word(word, 0) for word in ["뜨개질", "도자기", "자전거를", "陶瓷", "行山"])


@given(st.lists(st.text("aiA .,!?'\"()-:@#\n😀1", min_size=1, max_size=10).filter(lambda t: t == t.strip())))
def test_a_rate_is_the_share_of_posts_that_show_the_habit_alone(posts):
    for habit in HABITS:
        showing = sum(bool(habit.compiled.search(joined([post]))) for post in posts)
        assert habit_rate(habit, joined(posts)) == showing / max(len(posts), 1), habit.code
