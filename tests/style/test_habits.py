import pytest

from linkaudit.extract.text.ngrams import joined
from linkaudit.extract.text.own_words import normalised
from linkaudit.style.explanation import word_pattern
from linkaudit.style.habits import HABITS, habit_rate
from linkaudit.style.highlight import spans_in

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
