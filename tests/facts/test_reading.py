import unicodedata
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linkaudit.facts.draft import facts_in
from linkaudit.facts.kinds import KINDS
from linkaudit.facts.reading.grammar import Grammar, Language, Rule, grammar
from linkaudit.facts.reading.notation import read_sections
from linkaudit.facts.reading.statements import read_statements
from linkaudit.facts.reading.tokens import Tokens, fold, split_words
from linkaudit.facts.sieve import possible_rows
from linkaudit.research.benchmark.facts.recall import read_sentences
from tests.facts.lives import account

SENTENCES = list(read_sentences("tuning-*"))
WORDS = sorted({word for sentence in SENTENCES for word in sentence.text.split()})


def marked(text, **options):
    return [(fact.kind, text[slice(*fact.span)]) for fact in facts_in(text, **options)]


def test_the_sentences_that_the_patterns_were_tuned_on_are_still_found():
    found = [each.is_read_rightly() for each in SENTENCES if each.is_fact]
    assert sum(found) / len(found) > 0.97


def test_no_look_alike_is_taken_for_a_fact():
    assert [each.text for each in SENTENCES if not each.is_fact and not each.is_read_rightly()] == []


def test_a_draft_is_marked_where_each_fact_stands():
    draft = "😀 I’m 34, I live at 14 Elm Road and work at Tesco. Ring me on 07700 900123"
    assert marked(draft) == [
        ("age", "I’m 34"),
        ("address", "14 Elm Road"),
        ("employer", "Tesco"),
        ("phone", "07700 900123"),
    ]


def test_a_draft_also_marks_an_address_that_may_be_someone_elses():
    (fact,) = facts_in("The pharmacy at 12 High Street has closed, which is a shame")
    assert (fact.kind, fact.stated) == ("address", False)


def test_a_fact_deep_in_a_long_text_keeps_its_place():
    text = "Nothing to see in this sentence. " * 200 + "I live in Leeds."
    assert marked(text) == [("town", "Leeds")]


def test_a_bio_needs_no_sentences():
    assert marked("Nurse | Leeds | mum of two") == []
    assert [kind for kind, _ in marked("Nurse | Leeds | mum of two", is_bio=True)] == [
        "job",
        "town",
        "family",
    ]


@pytest.mark.parametrize(
    "text",
    [
        'He wrote "I live in Leeds and I love it here" on the wall',
        "RT @ann: I live in Leeds",
        "so true\n> I live in Leeds",
        "‘I live in Leeds’ says the mayor",
        "Ella trabajó en Google",
    ],
)
def test_other_peoples_words_give_no_fact(text):
    assert marked(text) == []


def test_accents_typed_as_separate_marks_are_read():
    (fact,) = facts_in("Soy me\u0301dica")
    assert fact.category == "doctor"


def test_a_namesake_is_told_apart_by_the_area_after_it():
    (fact,) = [each for each in facts_in("I live in Portland, Maine.") if each.place.kind == "town"]
    assert fact.place.region == "ME"


def test_every_rule_has_a_known_kind():
    assert {rule.kind for rule in grammar().rules} <= set(KINDS)


def test_a_new_language_is_only_a_file():
    file = "[terms job]\nnurse: sairaanhoitaja\n[patterns job]\nolen job=@job"
    finnish = Grammar([Language("fi", read_sections(file), grammar().languages[0])])
    words = split_words("olen sairaanhoitaja")
    (rule,) = finnish.rules_for("olen sairaanhoitaja", words, is_bio=False)
    ((_, meaning, _),) = rule.element.advance(Tokens("Olen sairaanhoitaja", "", words), [(0, None, ())])
    assert meaning == "nurse"


def test_the_filters_only_skip_what_could_not_match(monkeypatch):
    texts = [each.text for each in SENTENCES[::25]]

    def read():
        return [[(each.kind, each.span) for each in read_statements(text, is_bio=True)] for text in texts]

    filtered = read()
    monkeypatch.setattr(Grammar, "rules_for", lambda self, *text: self.rules)
    monkeypatch.setattr(Rule, "starts", lambda self, tokens: range(len(tokens.words) - 1))
    assert read() == filtered


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.text() | st.lists(st.sampled_from(WORDS) | st.text(max_size=2), max_size=25).map(" ".join),
    st.booleans(),
)
def test_any_text_gives_spans_inside_it(text, is_bio):
    assert len(fold(text)) == len(text)
    for fact in facts_in(text, date(2020, 2, 29), is_bio=is_bio):
        assert 0 <= fact.span[0] < fact.span[1] <= len(text)
        assert str(fact.value)


def test_the_sieve_keeps_every_post_that_states_a_fact():
    texts = ["What a lovely day.", *(each.text for each in SENTENCES)]
    texts += [unicodedata.normalize("NFD", text).replace("'", "ʼ") for text in texts[1:]]
    kept = set(possible_rows(account(*texts)))
    assert 0 not in kept
    assert [text for row, text in enumerate(texts) if row not in kept and read_statements(text)] == []
