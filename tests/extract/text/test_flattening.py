import pytest
from hypothesis import given
from hypothesis import strategies as st

from linkaudit.extract.text.flattening import flattened
from linkaudit.extract.text.pieces import pieces_of

WORDS = st.lists(st.text("abzäßыς1", min_size=1, max_size=6), min_size=1, max_size=8)
GAPS = st.text(" \n\u00a0.,!?—“”。😀", min_size=1, max_size=4)


@pytest.mark.parametrize(
    ("post", "bare"),
    [
        ("Don’t GO, @ann!  #tea \ue000", "dont go"),
        ("我喜欢Tea。很好！", "我 喜 欢 tea 很 好"),
        ("วันนี้ อากาศดี!", "วันนี้อากาศดี"),
        ("جميـــل، جدا", "جميل جدا"),
        ("İyi ｆｕｌｌ wi\u200bdth ❤️", "iyi full width"),
        ("I DON T know, it ’ s a t shirt", "i dont know its a t shirt"),
        ("😀 !", ""),
    ],
)
def test_only_the_bare_words_are_left(post, bare):
    assert flattened([post, "next"]) == [bare, "next"]


@given(WORDS, st.sampled_from([str.upper, str.title, str.swapcase]), st.data())
def test_no_change_of_case_punctuation_emoji_or_spacing_shows(words, recase, data):
    disguised = "".join(recase(word) + data.draw(GAPS) for word in words)
    assert flattened([disguised]) == flattened([" ".join(words)])


@given(st.text("ab .\n。", max_size=40), st.integers(1, 60))
def test_pieces_are_short_and_lose_nothing_but_spaces(text, repeats):
    pieces = pieces_of(text * repeats)
    assert "".join("".join(pieces).split()) == "".join((text * repeats).split())
    assert all(0 < len(piece) <= 300 for piece in pieces)
