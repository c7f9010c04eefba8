import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linkaudit.extract.links import link_terms
from linkaudit.extract.phrases import Searchable
from linkaudit.extract.terms import find_terms
from linkaudit.extract.text.words import find_words, folded
from linkaudit.importers.platforms import PLATFORMS


@pytest.mark.parametrize(
    ("link", "terms"),
    [
        (
            "https://WWW.Leat.example/map/?utm_source=twitter#top",
            ["site:leat.example", "link:leat.example/map"],
        ),
        (
            "https://mobile.twitter.com/Ann/status/5?s=20",
            ["contact:ann", "account:x/ann", "link:x/ann/status/5"],
        ),
        ("https://x.com/ann", ["contact:ann", "account:x/ann"]),
        ("https://toot.example/@Ann", ["contact:ann@toot.example", "account:mastodon/ann@toot.example"]),
        (
            "https://bsky.app/profile/ann.example/post/3k",
            ["contact:ann.example", "account:bluesky/ann.example", "link:bluesky/ann.example/post/3k"],
        ),
        ("https://github.com/Ann/tea", ["site:github.com/ann", "link:github.com/Ann/tea"]),
        ("https://youtube.com/watch?v=AbC&si=Zq81xk", ["code:si=Zq81xk", "link:youtube.com/watch?v=AbC"]),
        ("https://shop.example/?ref=share&tag=politics", ["site:shop.example"]),
        ("https://shop.example/?ref=ann@leat.example", ["site:shop.example"]),
        ("https://ift.tt/2xQb7Lm", ["link:ift.tt/2xQb7Lm"]),
        ("https://instagram.com/p/AbC", ["link:instagram.com/p/AbC"]),
        ("https://", []),
    ],
)
def test_link_terms(link, terms):
    assert link_terms(link) == terms


def test_terms_and_their_places():
    text = "@Bo see https://leat.example/a#b. #Tea, A.nn+x@leat.example or +44 7700 900123"
    found = {
        term: [text[start:end] for _, start, end in uses] for term, uses in find_terms([text]).uses.items()
    }
    assert found == {
        "contact:bo": ["@Bo"],
        "site:leat.example": ["https://leat.example/a#b"],
        "link:leat.example/a": ["https://leat.example/a#b"],
        "hashtag:tea": ["#Tea"],
        "email:a.nn@leat.example": ["A.nn+x@leat.example"],
        "phone:700900123": ["+44 7700 900123"],
    }


@pytest.mark.parametrize(
    "text",
    [
        "on 2021-03-04 12:30",
        "$1,200,300,400",
        "id 1234567890123",
        "000-000-0000",
        "xxx@xxxx.xxx",
        "01-02-2021 10:15",
    ],
)
def test_dates_sums_and_blanks_are_not_addresses(text):
    assert find_terms([text]).uses == {}


def test_handles_take_their_platforms_form():
    assert list(find_terms(["@bo"], PLATFORMS["mastodon"], [("bo@toot.example",)]).uses) == [
        "contact:bo@toot.example"
    ]
    assert list(find_terms(["hi @bo.leat.example."], PLATFORMS["bluesky"]).uses) == [
        "contact:bo.leat.example"
    ]


def test_words_ignore_case_and_accents_and_split_unspaced_scripts():
    texts = ["Café @bo CAFE", "", "東京x"]
    words = find_words(texts, find_terms(texts).covered)
    assert words.uses(range(5)) == [(0, 0, 4), (0, 9, 13), (2, 0, 1), (2, 1, 2), (2, 2, 3)]
    assert words.hashes[0] == words.hashes[1] != words.hashes[2]
    assert words.phrases(3, np.arange(5))[1].tolist() == [2]


@pytest.mark.parametrize(
    ("phrase", "text", "found"),
    [
        ("Ana Ruíz", "by ANA RUIZ, #anaruiz and ana_rui\u0301z", ["ANA RUIZ", "anaruiz", "ana_rui\u0301z"]),
        ("Ann", "Annual planning, Ann's", ["Ann"]),
        ("東京", "私は東京に", ["東京"]),
        ("a[b*", "a[b* ab", ["a[b*"]),
        (" ", "a b", []),
    ],
)
def test_phrases(phrase, text, found):
    assert [text[start:end] for _, start, end in Searchable([text]).find(phrase)] == found


@given(st.lists(st.text(st.sampled_from("aÉİß@#./:h tp1+\0\ud800東\n"), max_size=30), max_size=4))
def test_any_text_gives_spans_inside_it(texts):
    terms = find_terms(texts)
    words = find_words(texts, terms.covered)
    for row, start, end in [*terms.covered, *words.uses(range(len(words.rows)))]:
        assert 0 <= start < end <= len(texts[row])
    assert all(len(folded(text)) == len(text) for text in texts)


PIECES = ["@bo", "#tea", "www.leat.example", "ann@leat.example", "+44 7700", " 900123", "x", ".", " ", "\n"]


@given(
    st.lists(st.lists(st.sampled_from(PIECES), max_size=4).map("".join), max_size=5),
    st.sampled_from([0, 499_990]),
)
def test_a_text_has_the_same_terms_whatever_stands_beside_it(texts, filler):
    expected = {}
    for row, text in enumerate(texts, 1):
        for term, uses in find_terms([text]).uses.items():
            expected.setdefault(term, []).extend((row, start, end) for _, start, end in uses)
    assert list(find_terms([" " * filler, *texts]).uses.items()) == list(expected.items())
