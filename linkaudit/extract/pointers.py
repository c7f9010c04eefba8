"""Where one account's posts, profile and follow lists point to another account."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set

import numpy as np

from linkaudit.extract.links import is_account_link
from linkaudit.extract.names import (
    bare_terms,
    handles_of,
    list_names,
    share_handles,
    share_network,
    terms_for,
)
from linkaudit.extract.phrases import Searchable, searchable_posts
from linkaudit.extract.record import fields_at, fields_where, profile_text, public_record
from linkaudit.extract.terms import Terms, account_terms, profile_terms
from linkaudit.extract.text.entities import LINK
from linkaudit.extract.text.frequencies import ANY_LANGUAGE, frequencies_of
from linkaudit.extract.text.words import Use
from linkaudit.extract.vocabulary import languages_of
from linkaudit.importers.platforms import platform_of
from linkaudit.model.account import Account, per_account, per_posts
from linkaudit.model.evidence import ProfileRef

_SHORTEST_HANDLE = 6
_CUE_LETTERS = 40  # on each side of a handle


def pointers_in(terms: Terms, texts: Sequence[str], writer: Account, target: Account) -> list[Use]:
    """Return where some texts of `writer` name or link `target`.

    A bare "@ann" is an account of the writer's own platform, unless the text says where: "@ann on Bluesky".
    """
    meant = terms_for(target, writer)
    bare = bare_terms(target)
    uses = []
    for term in sorted(meant | bare):
        for row, start, end in terms.uses.get(term, ()):
            # A link has an "account" term too, which says on what platform the handle is.
            if term in bare and start < end and texts[row][start] != "@":
                continue
            around = texts[row][max(start - _CUE_LETTERS, 0) : end + _CUE_LETTERS]
            if term in meant or (
                start < end and not share_handles(writer, target) and _cue(target).search(around)
            ):
                uses.append((row, start, end))
    return sorted(set(uses))


def ties_to(source: Account, target: Account) -> Mapping[int, list[Use]]:
    """Return the rows of `source` that point to `target`, by handle or by an id, which outlives a handle."""
    ties: dict[int, list[Use]] = defaultdict(list)
    for use in pointers_in(account_terms(source), public_record(source).texts, source, target):
        ties[use[0]].append(use)
    if share_network(source, target):
        own_id = {target.profile.account_id} - {None, source.profile.account_id}
        rows = _rows_with(source, "reply_to_user_id", own_id)
        for column in ("reply_to_post", "source_post"):
            posts = _values(source, column) & post_rows(target).keys()
            rows += _rows_with(source, column, {post for post in posts if post not in post_rows(source)})
        for row in rows:
            ties[row].append((row, 0, 0))
    return dict(sorted(ties.items()))


def profile_pointers(source: Account, target: Account) -> tuple[ProfileRef, ...]:
    """Return the fields of the profile of `source` that show or declare something that means `target`."""
    written = pointers_in(profile_terms(source), [profile_text(source)], source, target)
    declared = fields_where(source, "declared_accounts", lambda ids: ids & _ids_of(target, source))
    return fields_at(source, written) + declared


def follows(source: Account, target: Account) -> bool:
    """Return whether either account's lists show that `source` follows `target`."""
    sides = ((source.profile.following, target, source), (target.profile.followers, source, target))
    return any(not _ids_of(listed, owner).isdisjoint(people or ()) for people, listed, owner in sides)


@per_account
def telling_handles(account: Account) -> tuple[str, ...]:
    """Return the handles that nobody writes by chance: no number, and no word or common name."""
    handles = sorted(
        each for each in handles_of(account) if len(each) >= _SHORTEST_HANDLE and not each.isdecimal()
    )
    usual = [frequencies_of(language, handles) for language in (*languages_of(account), "en", ANY_LANGUAGE)]
    return tuple(each for each, is_word in zip(handles, np.any(usual, axis=0), strict=True) if not is_word)


def spelled_in(searchable: Searchable, texts: Sequence[str], handle: str) -> list[Use]:
    """Return where texts hold a handle letter for letter: "good morning" is not "good_morning"."""
    return [
        (row, start, end)
        for row, start, end in searchable.find(handle)
        if texts[row][start:end].lower() == handle
    ]


def spelled_handles(source: Account, target: Account) -> dict[str, list[Use]]:
    """Return each telling handle of `target`, with where the posts of `source` write it and are no tie."""
    texts = public_record(source).texts
    handles = [handle for handle in telling_handles(target) if handle not in handles_of(source)]
    found = {handle: spelled_in(searchable_posts(source), texts, handle) for handle in handles}
    tied = ties_to(source, target) if any(found.values()) else {}
    return {handle: [use for use in uses if use[0] not in tied] for handle, uses in found.items()}


def names_a_namesake(writer: Account, text: str, use: Use) -> bool:
    """Return whether a handle in a text mentions or links an account of that name on some other platform."""
    _, start, end = use
    if any(link.start() < start < link.end() and is_account_link(link[0]) for link in LINK.finditer(text)):
        return True
    platform = platform_of(writer)
    is_local = writer.official and not (platform.has_hosts or platform.handles_are_domains)
    is_whole = re.match(r"@\w|\.\w+\.\w", text[end : end + _CUE_LETTERS])
    return text[:start].endswith(platform.mention_prefix) and bool(is_local or is_whole)


@per_posts
def post_rows(account: Account) -> dict[str, int]:
    """Return the row of each post that the owner wrote, by its id."""
    record = public_record(account)
    return {post: row for row, post in enumerate(record.column("id")[: record.written].tolist()) if post}


def _ids_of(account: Account, reader: Account) -> frozenset[str]:
    """Return what can stand for `account` in the lists of `reader`. Each network numbers its own accounts."""
    names = list_names(account) - list_names(reader)
    return (
        names if share_network(account, reader) else frozenset(each for each in names if not each.isalnum())
    )


@per_account
def _cue(account: Account) -> re.Pattern[str]:
    """Return a pattern for the names of an account's platform: "X" and "twitter", "Bluesky" and "bsky"."""
    platform = platform_of(account)
    hosts: Iterable[str] = (ending[1:].partition(".")[0] for ending in platform.handle_endings)
    names = [
        re.escape(platform.name),
        *(f"(?i:{re.escape(name)})" for name in (platform.name, *hosts) if len(name) > 1),
    ]
    return re.compile(rf"(?<![\w./@])(?:{'|'.join(names)})(?!\w|\.\w)")


@per_posts
def _values(account: Account, column: str) -> frozenset[str]:
    return frozenset(filter(None, public_record(account).column(column).tolist()))


def _rows_with(account: Account, column: str, values: Set[str | None]) -> list[int]:
    if _values(account, column).isdisjoint(values):
        return []
    return [
        row for row, value in enumerate(public_record(account).column(column).tolist()) if value in values
    ]
