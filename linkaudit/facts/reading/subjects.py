"""Whom a stretch of a sentence is about, judged by the nearest word that names a person."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from linkaudit.facts.reading.tokens import Tokens

_SUBJECT_REACH = 2  # tokens

Subject = Literal["writer", "other", "other later", "nobody"]


@dataclass(frozen=True)
class Subjects:
    """The words of one language that point to the writer, to someone else, and to what is only wished for."""

    writer: frozenset[str]
    others: frozenset[str]
    unreal: frozenset[str]
    is_name: Callable[[Tokens, int], bool]
    is_content_word: Callable[[Tokens, int], bool]

    def at(self, tokens: Tokens, position: int) -> Subject:
        """Return the last person named before a token in its sentence, or else the first one after it.

        "My" names the writer, but in "my sister" the sister is nearer. A wish is about no real writer.
        """
        words = tokens.words
        before = range(tokens.sentence(position).start, position)
        if any(words[at] in self.unreal for at in before):
            return "other"
        for at in reversed(before):
            if self._is_writer(tokens, at):
                return "writer"
            # Handles that open a post only say whom it answers.
            is_handle = words[at][0] == "@" and len(words[at]) > 1 and not tokens.starts_sentence(at)
            if words[at] in self.others or is_handle or self.is_name(tokens, at):
                return "other"
        for at in tokens.sentence(position)[len(before) :]:
            if self._is_writer(tokens, at):
                # In "hackers working for Russia hit us", a noun shortly before is the subject.
                has_subject = any(self.is_content_word(tokens, each) for each in before[-_SUBJECT_REACH:])
                return "nobody" if has_subject or words[at + 1] in self.others else "writer"
            if words[at] in self.others:
                return "other later"
        return "nobody"

    def _is_writer(self, tokens: Tokens, at: int) -> bool:
        return tokens.words[at] in self.writer and tokens.written(at, at + 1) != "US"
