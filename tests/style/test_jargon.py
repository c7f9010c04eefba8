import pytest

from linkaudit.extract.text.views import FLAT
from linkaudit.style.jargon import COMMONEST, bundled_jargon
from linkaudit.style.word_use import tokens_of


def frequency(word, language):
    tokens = tokens_of(FLAT.pieces([word]), language)
    return max(*tokens.frequencies, *bundled_jargon().frequencies(language, tokens.hashes))


@pytest.mark.parametrize(
    ("word", "language"),
    [
        ("we've", "en"),
        ("shouldn’t", "en"),
        ("100", "en"),
        ("bipartisan", "en"),
        ("LLM", "en"),
        ("c'est", "fr"),
        ("l’Italia", "it"),
        ("GitHub", "zh"),
        ("update", "ko"),
    ],
)
def test_a_word_that_many_write_is_not_rare(word, language):
    assert frequency(word, language) >= 4.3


def test_a_rare_word_stays_rare_and_no_word_becomes_an_everyday_one():
    assert frequency("crepuscular", "en") < 3
    assert bundled_jargon().frequencies("de", tokens_of(["the"], "de").hashes).tolist() == [COMMONEST]
