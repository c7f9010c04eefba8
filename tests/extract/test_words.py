import pytest
from hypothesis import given
from hypothesis import strategies as st

from linkaudit.extract.phrases import Searchable, searchable_posts
from linkaudit.extract.terms import account_terms
from linkaudit.extract.text.frequencies import frequencies_of, has_frequencies
from linkaudit.extract.text.words import find_words, whole_hashes
from linkaudit.extract.towns import towns_named
from linkaudit.extract.vocabulary import vocabulary_of
from linkaudit.model.account import post_table
from tests.accounts import account


@pytest.mark.parametrize(
    ("one", "other"), [("Straße", "STRASSE"), ("Алёна", "алена"), ("São Paulo", "sao-paulo")]
)
def test_spellings_of_one_word_have_one_hash(one, other):
    first, second, third = whole_hashes([one, other, other + "n"])
    assert first == second != third


def test_frequencies_follow_the_language():
    assert frequencies_of("de", ["Woche", "Zorblat"]) == pytest.approx([5.4, 0], abs=0.3)
    assert frequencies_of("en", ["Woche"]).tolist() == [0]
    assert (has_frequencies("no"), has_frequencies("und")) == (True, False)


@pytest.mark.parametrize(
    ("text", "towns"),
    [
        ("We went back to Sowerby Bridge and then to Leeds", ["Leeds", "Sowerby Bridge"]),
        ("Diese Woche lese ich ein Buch über die Stadt Tübingen", ["Tübingen"]),
        ("I was listening to Shawn Mendes while reading in the bath", []),
        ("明日は友達と一緒に横浜へ行く予定です。とても楽しみにしています", ["Yokohama"]),
    ],
)
def test_towns(text, towns):
    assert sorted(town.name for town in towns_named(account("ann", [text] * 3))) == towns


TEXTS = st.lists(
    st.lists(st.sampled_from(["ß", "ss", "ё", "e\u0301", "@bo", "#a", " ", "\0", "東"]), max_size=6).map(
        "".join
    ),
    max_size=4,
)


@given(TEXTS, st.sampled_from(["ss", "е", "e", "bo", "東"]))
def test_a_search_finds_the_same_in_a_text_whatever_stands_beside_it(texts, phrase):
    alone = [(row, *use[1:]) for row, text in enumerate(texts) for use in Searchable([text]).find(phrase)]
    assert Searchable(texts).find(phrase) == alone
    assert find_words(texts).hashes.tolist() == [each for text in texts for each in find_words([text]).hashes]


def test_a_version_without_deleted_posts_reads_as_if_it_never_had_them():
    tables = {"rows": ["tea with @bo in Todmorden"], "reposts": ["RT @cy: #tea"]}
    version = account("ann", once_public=["gone tea @di"], **tables).revised(once_public=post_table())
    fresh = account("ann", **tables)
    assert dict(account_terms(version).uses) == dict(account_terms(fresh).uses)
    assert vocabulary_of(version).words.hashes.tolist() == vocabulary_of(fresh).words.hashes.tolist()
    assert (
        searchable_posts(version).find("tea")
        == searchable_posts(fresh).find("tea")
        == [(0, 0, 3), (1, 9, 12)]
    )
