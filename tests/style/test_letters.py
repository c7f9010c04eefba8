import re
from collections import Counter

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from linkaudit.style.paper.letters import (
    HASHTAG_CHARACTERS,
    HASHTAG_POSTS,
    LETTER_PAIRS,
    LETTERS,
    posts_to_fill,
)


def counted(alphabet, texts):
    rows = alphabet.count(texts).toarray()
    return [{symbol: n for symbol, n in zip(alphabet.symbols, row, strict=True) if n} for row in rows]


def test_the_alphabets_are_the_papers():
    assert [len(each.symbols) for each in (LETTERS, LETTER_PAIRS, HASHTAG_CHARACTERS)] == [26, 676, 37]


def test_pairs_never_cross_a_space_an_accent_or_a_post():
    assert counted(LETTER_PAIRS, ["Aab c", "d", "", "zéz zZ"]) == [{"aa": 1, "ab": 1}, {}, {}, {"zz": 1}]


def test_only_hashtags_count_for_the_hashtag_model():
    texts = ["go #Ab_1 #b", "we are #1", "a#b", "#東京"]
    assert counted(HASHTAG_CHARACTERS, texts) == [{"a": 1, "b": 2, "_": 1, "1": 1}, {}, {}, {}]
    assert [each.tolist() for each in HASHTAG_POSTS.select(texts)] == [[0], [5]]


def test_a_record_ends_at_the_nearest_whole_post_but_has_three():
    lengths = np.array([10, 10, 10, 10, 100, 10])
    assert [posts_to_fill(lengths, size) for size in (1, 40, 89, 91, 999)] == [3, 4, 4, 5, 6]


@given(
    st.lists(
        st.text(st.sampled_from("abZ é1_#\n\ud800\u212a😀") | st.characters(min_codepoint=1)), max_size=5
    )
)
def test_counts_agree_with_a_plain_reading(texts):
    for alphabet, pattern in (LETTERS, "([A-Za-z])"), (LETTER_PAIRS, "(?=([A-Za-z]{2}))"):
        expected = [Counter(token.lower() for token in re.findall(pattern, text)) for text in texts]
        assert counted(alphabet, texts) == expected
        assert alphabet.total(texts).tolist() == alphabet.count(texts).sum(axis=0).tolist()
