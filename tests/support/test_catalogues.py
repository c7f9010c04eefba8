"""The catalogues that ship, as the app loads them."""

import re
from string import Formatter

import numpy as np
import pytest
from babel.messages.mofile import read_mo

from linkaudit.model.evidence import Verdict
from linkaudit.report import wording
from linkaudit.support import i18n
from linkaudit.support.bundled import resource_path
from linkaudit.support.messages import Message

PERCENT_FIELD = re.compile(r"%(?:\(\w+\))?[sr]")


@pytest.fixture(autouse=True)
def spanish():
    i18n.set_language("es")
    yield
    i18n.set_language("en")


def translations(language):
    """Each English form beside its translation. A plural is paired with every form that follows the first."""
    with resource_path(f"locale/{language}/LC_MESSAGES/linkaudit.mo").open("rb") as file:
        messages = [message for message in read_mo(file) if message.id]
    assert len(messages) > 1000
    for message in messages:
        if message.pluralizable:
            yield message.id[0], message.string[0]
            yield from ((message.id[1], form) for form in message.string[1:])
        else:
            yield message.id, message.string


def fields(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("language", i18n.available_languages()[1:])
def test_every_translation_has_the_fields_of_its_source_and_formats(language):
    for english, translated in translations(language):
        # A plural form may spell its count out, or show one that the English singular spells out.
        assert {name for name, _ in fields(translated) ^ fields(english)} <= {"count"}, english
        # argparse fills its own sentences with the % operator.
        assert PERCENT_FIELD.findall(translated) == PERCENT_FIELD.findall(english), english
        values = {name: 7 if form else "x" for name, form in fields(translated)}
        assert not {"{", "}"} & set(translated.format(**values)), english


def test_nothing_is_called_safe_in_spanish():
    comfort = re.compile(r"\bsegur[oa]s?\b|\ba salvo\b", re.IGNORECASE)
    assert [text for _, text in translations("es") if comfort.search(text)] == []


def test_verdicts_are_named_in_spanish_and_keep_their_values():
    assert {verdict.value: wording.verdict_name(verdict) for verdict in Verdict} == {
        "linked": "Se puede vincular",
        "at_risk": "En riesgo",
        "cannot_tell": "No se puede saber",
        "no_link_found": "No se halló vínculo",
    }


@pytest.mark.parametrize(
    ("language", "rank", "tiny"), [("en", "7,163", "0.25%"), ("es", "7\N{NO-BREAK SPACE}163", "0,25%")]
)
def test_numbers_take_the_marks_of_the_language_and_text_keeps_its_own(language, rank, tiny):
    i18n.set_language(language)
    message = Message("test", "{rank:,} {share:.2%} {name}", rank=np.int64(7163), share=0.0025, name="1,2.3")
    assert message.text() == f"{rank} {tiny} 1,2.3"
    assert i18n.ngettext("{count:,} post", "{count:,} posts", 7163).format(count=7163).startswith(f"{rank} p")
    assert (wording.short_count(7163), wording.rate(0.0025)) == (rank, tiny)
