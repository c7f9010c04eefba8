"""Invented sentences with the fact that each states, put through the real check one at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from linkaudit.facts.reading.notation import read_sections
from linkaudit.facts.stated import stated_facts
from linkaudit.model.account import Account, Profile, post_table

SENTENCES = Path(__file__).with_name("sentences")
_POSTED = "2020-03-10T12:00:00Z"


@dataclass(frozen=True)
class Sentence:
    """A sentence that states a fact of some kind or, if not `is_fact`, only looks as if it did."""

    language: str
    kind: str
    is_fact: bool
    value: str  # part of the value that must be reported
    text: str

    def is_read_rightly(self) -> bool:
        """Return whether an account with this one post has the fact, or has none of its kind."""
        account = Account("x", Profile(), post_table(id=["1"], time=[_POSTED], text=[self.text]))
        found = [
            fact.value.text() for fact in stated_facts(account) if fact.stated and fact.kind == self.kind
        ]
        return any(self.value.lower() in value.lower() for value in found) if self.is_fact else not found


def read_sentences(pattern: str) -> Iterator[Sentence]:
    """Yield the sentences of the files whose names match, such as "tuning-*"."""
    for file in sorted(SENTENCES.glob(f"{pattern}.txt")):
        for (language,), lines in read_sections(file.read_text(encoding="utf-8")).items():
            for line in lines:
                kind, value, text = (part.strip() for part in line.split("|", 2))
                yield Sentence(language, kind.lstrip("-"), not kind.startswith("-"), value, text)
