"""The contacts, hashtags, links and addresses in posts and profiles.

A term is "sort:value", such as "hashtag:tbt". The sorts are contact (a handle as it is written), account (a
handle with the network on which it is meant), community, hashtag, link, site, code, label, email and phone.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from linkaudit.extract.record import SHOWN_TABLES, fields_at, profile_text, public_record
from linkaudit.extract.scanning import scan
from linkaudit.extract.uses import Uses, UseTable
from linkaudit.importers.descriptor import Platform
from linkaudit.importers.platforms import platform_of
from linkaudit.model.account import (
    TABLES,
    Account,
    TableName,
    per_account,
    per_posts,
    public_texts,
    table_holder,
)
from linkaudit.model.evidence import ProfileRef


@dataclass(frozen=True, eq=False, repr=False)
class Terms:
    """The terms of some texts."""

    uses: Uses
    covered: UseTable  # the stretches of text that are terms, and so not words

    def of(self, *sorts: str) -> list[str]:
        """Return the terms of these sorts."""
        prefixes = tuple(f"{sort}:" for sort in sorts)
        return [term for term in self.uses if term.startswith(prefixes)]


def split_term(term: str) -> tuple[str, str]:
    """Return a term's sort and its value."""
    sort, _, value = term.partition(":")
    return sort, value


def written_form(term: str) -> str:
    """Return a term as people write it: "@name", "#tag", or just its value."""
    sort, value = split_term(term)
    return {"contact": "@", "hashtag": "#"}.get(sort, "") + value


def find_terms(
    texts: Sequence[str], platform: Platform | None = None, mentions: Sequence[Sequence[str]] = ()
) -> Terms:
    """Return the terms in `texts`. `mentions` are the whole handles that an export lists for each."""
    found = scan(texts, platform, mentions)
    return Terms(Uses(np.array(found.terms, object), found.places), found.covered)


@per_posts
def account_terms(account: Account) -> Terms:
    """Return the terms in the rows of `public_record`, with contacts that only a column names."""
    terms, places, covered = zip(
        *(_in_table(table_holder(account, name), name) for name in TABLES), strict=True
    )
    shifts = np.outer(public_record(account).starts, (1, 0, 0)).astype(np.int32)
    places, covered = (np.concatenate(list(map(np.add, each, shifts))) for each in (places, covered))
    return Terms(Uses(np.concatenate(terms), places), covered)


@per_posts
def _in_table(account: Account, name: TableName) -> tuple[NDArray[np.object_], UseTable, UseTable]:
    """Return a table's terms, the place of each, and the stretches that are no words."""
    table = getattr(account, name)
    mentions = table["mentions"].tolist()
    found = scan(public_texts(table) if name in SHOWN_TABLES else [], platform_of(account), mentions)
    listed, unwritten = _listed_contacts(table, mentions)
    # All uses of a term then share one string.
    numbers, names = pd.factorize(np.array(found.terms + listed, object))
    return (
        names[numbers],
        np.concatenate((found.places, unwritten), dtype=np.int32),
        found.covered.astype(np.int32),
    )


@per_account
def profile_terms(account: Account) -> Terms:
    """Return the terms in `profile_text`."""
    return find_terms([profile_text(account)], platform_of(account))


def fields_with(account: Account, term: str) -> tuple[ProfileRef, ...]:
    """Return the fields of the profile that hold a term."""
    return fields_at(account, profile_terms(account).uses.get(term, ()))


@per_account
def shown_addresses(account: Account) -> frozenset[str]:
    """Return the e-mail addresses and phone numbers in an account's posts and profile, as terms."""
    sorts = ("email", "phone")
    return frozenset(account_terms(account).of(*sorts) + profile_terms(account).of(*sorts))


def _listed_contacts(table: pd.DataFrame, mentions: Sequence[Sequence[str]]) -> tuple[list[str], UseTable]:
    terms = [f"contact:{handle.lower()}" for handle in chain.from_iterable(mentions)]
    rows = [np.arange(len(mentions)).repeat(list(map(len, mentions)))]
    for column in ("reply_to_user", "source_user"):
        values = table[column].to_numpy()
        rows.append(np.flatnonzero(values.astype(bool)))
        terms += [f"contact:{value.lower()}" for value in values[rows[-1]].tolist()]
    places = np.zeros((len(terms), 3), np.intp)
    places[:, 0] = np.concatenate(rows)
    return terms, places
