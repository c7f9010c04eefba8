"""Invented accounts for the tests of the facts check."""

from linkaudit.facts.find import facts_of
from linkaudit.model.account import Account, Profile, post_table

POSTED = "2020-03-10T12:00:00Z"  # a Tuesday


def account(*texts, deleted=(), profile=None, time=None, **columns):
    times = [POSTED] * len(texts) if time is None else time
    posts = post_table(id=[str(number) for number in range(len(texts))], time=times, text=texts, **columns)
    return Account("x", profile or Profile(), posts, once_public=post_table(text=deleted))


def values(owner, kind, stated=True):
    return [str(fact.value) for fact in facts_of(owner).facts if fact.kind == kind and fact.stated is stated]
