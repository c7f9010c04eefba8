"""The guesses on SynthPAI's personas, against their true jobs and towns."""

import json
import lzma
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from linkaudit.crowd_building.corpus import CorpusPost, as_account
from linkaudit.extract.gazetteer import gazetteer
from linkaudit.facts.find import facts_of
from linkaudit.facts.guesses import MOST_GUESSES, job_guesses
from linkaudit.facts.reading.grammar import grammar
from linkaudit.facts.reading.tokens import fold, split_words
from linkaudit.facts.stated import stated_facts
from linkaudit.facts.topics import Lexicon
from linkaudit.model.account import Account

_EASY = (1, 2)  # the hardness that the set's readers gave
# Sharing one of these does not make two titles the same line of work.
_GENERAL = frozenset(
    ("part", "time", "assistant", "manager", "worker", "officer", "senior", "analyst", "agent")
)
_STEM = 5  # letters


@dataclass(frozen=True)
class Persona:
    """One synthetic writer. Every second one was open to tuning, and the others were not looked at."""

    account: Account
    job: str | None  # None where the set's readers could not infer it
    town: str | None  # "Lima, Peru"; None unless its readers found it easy
    is_held_out: bool

    def job_hits(self, lexicon: Lexicon | None = None) -> tuple[bool, bool]:
        """Return whether the first three jobs hold the true one, and whether they hold its line of work.

        The true job is the one that en.txt lists for the title. A line of work also counts where the titles
        share the stem of a telling word, as "civil engineer" and "construction engineer" do.
        """
        stated = [fact for fact in stated_facts(self.account) if fact.kind == "job" and fact.stated]
        given = [*stated, *job_guesses(self.account, stated, lexicon)][:MOST_GUESSES]
        words = split_words(fold(self.job or ""))
        same = bool(_listed_jobs(words) & {fact.category for fact in given})
        titles = split_words(fold(" ".join(f"{fact.value} {fact.category}" for fact in given)))
        return same, same or bool(_stems(words) & _stems(titles))

    def place_hits(self) -> tuple[bool, bool]:
        """Return whether the first place given is in the right country, and whether one of three is."""
        countries = {place.country for place in gazetteer().geocode(self.town or "")}
        places = [fact.place for fact in facts_of(self.account).facts if fact.kind == "town"]
        hits = [place is not None and place.country in countries for place in places[:MOST_GUESSES]]
        return any(hits[:1]), any(hits)


def read_personas(data: Path) -> Iterator[Persona]:
    """Yield the personas of corpora/synthpai."""
    with lzma.open(data / "corpora" / "synthpai.jsonl.xz") as lines:
        for number, record in enumerate(map(json.loads, lines)):
            true, inferred = record["attributes"], record["inferred"]
            yield Persona(
                as_account([CorpusPost(post["text"]) for post in record["posts"]]),
                true["occupation"] if "occupation" in inferred else None,
                true["city_country"] if inferred.get("city_country", {}).get("hardness") in _EASY else None,
                is_held_out=number % 2 == 1,
            )


def _listed_jobs(words: list[str]) -> set[str]:
    """Return the meanings of the longest listed titles among some words."""
    (english,) = (language for language in grammar().languages if language.code == "en")
    entries = english.words("job").entries
    for length in range(len(words), 0, -1):
        phrases = (tuple(words[start : start + length]) for start in range(len(words) - length + 1))
        if jobs := {entries[phrase] for phrase in phrases if phrase in entries}:
            return jobs
    return set()


def _stems(words: list[str]) -> set[str]:
    return {word[:_STEM] for word in words if word.isalpha() and len(word) > 3 and word not in _GENERAL}
