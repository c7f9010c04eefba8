"""One account says "My name is …", and gives the full name on the other's profile."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from linkaudit.extract.record import fields_where
from linkaudit.facts.reading.tokens import fold
from linkaudit.facts.stated import stated_facts
from linkaudit.model.account import Account
from linkaudit.model.evidence import LINKED, Cause, Finding, Verdict
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_ADMITS = N_("{writer} gives “{value}” as its own name, which is the name on the profile of {named}.")


def admitted_names(one: Account, other: Account) -> Iterator[Finding]:
    """Yield a link for each such name. Friends write the name too, but do not call it their own."""
    for writer, named in (one, other), (other, one):
        for fact in stated_facts(writer):
            in_bio = tuple(each for each in fact.profiles if each.field == "bio")
            if not (fact.kind == "name" and fact.stated and (fact.posts or in_bio)):
                continue
            words, read = _words(fact.value.text()), () if in_bio else (writer.ref,)
            if len(words) > 1 and (fields := fields_where(named, "name", partial(_has_all, words))):
                why = Message(
                    "admitted_name", _ADMITS, writer=writer.ref, named=named.ref, value=fact.value.text()
                )
                evidence = replace(fact.evidence, message=why, profiles=in_bio + fields)
                # The signals find the name as well, and give it this cause.
                yield Finding(
                    "facts", Verdict.LINKED, LINKED, why, Cause.TIES, evidence=(evidence,), read=read
                )


def _words(name: str) -> set[str]:
    return set("".join(each if each.isalpha() else " " for each in fold(name)).split())


def _has_all(words: set[str], name: str) -> bool:
    return words <= _words(name)
