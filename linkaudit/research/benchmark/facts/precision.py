"""A sample of the stated facts reported on real accounts, and how many of them are truly about the writer.

The labels are model-labelled. Real people's words stay out of the project, so labels.txt holds only a digest
of each sampled fact, with 1 for right and 0 for wrong. A run writes the sample beside its page.
"""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from linkaudit.facts.stated import stated_facts
from linkaudit.model.account import Account

SAMPLE = 150  # from each source

_CONTEXT = 110  # characters on each side


@dataclass(frozen=True)
class Reported:
    """One stated fact, with the newest post behind it."""

    digest: str
    kind: str
    value: str
    excerpt: str

    @property
    def line(self) -> str:
        """The fact as a line to label."""
        return f"{self.digest} {self.kind} | {self.value} | {self.excerpt}"


def reported_facts(author: str, account: Account) -> Iterator[Reported]:
    """Yield every stated fact of an account from a corpus."""
    for fact in stated_facts(account):
        if fact.stated:
            text, (start, end) = account.posts["text"][fact.posts[0].row], fact.posts[0].spans[0]
            excerpt = (
                f"{text[max(0, start - _CONTEXT) : start]}«{text[start:end]}»{text[end : end + _CONTEXT]}"
            )
            digest = hashlib.blake2b(f"{author}/{fact.kind}/{fact.key}".encode(), digest_size=4).hexdigest()
            yield Reported(digest, fact.kind, fact.value.text(), " ".join(excerpt.split()))


def sample_of(facts: Sequence[Reported]) -> list[Reported]:
    """Return the facts with the lowest digests: a random sample that a new pattern hardly moves."""
    return sorted(facts, key=lambda fact: fact.digest)[:SAMPLE]


def read_labels() -> dict[str, bool]:
    """Return whether each labelled fact is right, by its digest."""
    pairs = (item.split("=") for item in Path(__file__).with_name("labels.txt").read_text("ascii").split())
    return {digest: label == "1" for digest, label in pairs}
