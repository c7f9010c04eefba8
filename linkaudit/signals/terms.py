"""The contacts, hashtags, links and addresses in posts. A term is "sort:value", such as "hashtag:tbt"."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
import pandas as pd

from linkaudit.importers.platforms import platform_of
from linkaudit.model.account import Account, per_account, per_posts
from linkaudit.signals.record import profile_text, public_record
from linkaudit.signals.scanning import scan
from linkaudit.signals.uses import Uses, UseTable, numbered

INTERESTS = ("contact", "hashtag", "link", "site", "code", "label")


@dataclass(frozen=True, eq=False, repr=False)
class Terms:
    uses: Uses
    covered: UseTable  # the stretches of text that are terms, and so not words

    def of(self, *sorts: str) -> list[str]:
        prefixes = tuple(f"{sort}:" for sort in sorts)
        return [term for term in self.uses if term.startswith(prefixes)]


def split_term(term: str) -> tuple[str, str]:
    sort, _, value = term.partition(":")
    return sort, value


def find_terms(texts: Sequence[str], platform: str = "", mentions: Sequence[Sequence[str]] = ()) -> Terms:
    """`mentions` are the full handles that the export lists for each text, if it does."""
    found = scan(texts, platform, mentions)
    return Terms(Uses(*numbered(found.terms), found.places), found.covered)


@per_posts
def account_terms(account: Account) -> Terms:
    """The terms in the rows of `public_record`, with the contacts that only the export's fields name."""
    record = public_record(account)
    found = scan(record.texts, account.platform, record.table["mentions"].tolist())
    contacts, unwritten = _listed_contacts(record.table)
    names, numbers = numbered(found.terms + contacts)
    places = np.concatenate((found.places, unwritten))
    # A field adds nothing where the text, or another field, has named that contact.
    kept = (places[:, 2] > 0) | ~pd.Index(numbers * len(record.texts) + places[:, 0]).duplicated()
    return Terms(Uses(names, numbers[kept], places[kept]), found.covered)


@per_account
def profile_terms(account: Account) -> Terms:
    return find_terms([profile_text(account)], account.platform)


@per_account
def handles_of(account: Account) -> frozenset[str]:
    profile = account.profile
    return frozenset(
        name.lower().lstrip("@") for name in (profile.screen_name, *profile.former_screen_names) if name
    )


@per_account
def own_contacts(account: Account) -> frozenset[str]:
    """The terms by which other posts name this account, now or formerly."""
    profile = account.profile
    names = list(handles_of(account))
    if profile.host:
        names = [name if "@" in name else f"{name}@{profile.host.lower()}" for name in names]
    names += [name + ending for name in names for ending in platform_of(account).handle_endings]
    if platform_of(account).mentions_by_id and profile.account_id:
        names.append(profile.account_id.lower())
    return frozenset(f"contact:{name}" for name in names)


def _listed_contacts(table: pd.DataFrame) -> tuple[list[str], UseTable]:
    mentions, rows = table["mentions"].tolist(), np.arange(len(table))
    handles = np.array(
        [*chain.from_iterable(mentions), *table["reply_to_user"].tolist(), *table["source_user"].tolist()],
        object,
    )
    places = np.zeros((len(handles), 3), np.intp)
    places[:, 0] = np.concatenate((rows.repeat(list(map(len, mentions))), rows, rows))
    given = handles.astype(bool)
    return [f"contact:{handle.lower()}" for handle in handles[given]], places[given]
