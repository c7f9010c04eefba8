"""The other ways of pointing to an account: a profile, a follow, a spelled-out handle and its website."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from linkaudit.extract.names import handles_of, share_handles
from linkaudit.extract.phrases import Searchable, searchable_posts, searchable_profile
from linkaudit.extract.pointers import (
    follows,
    names_a_namesake,
    profile_pointers,
    spelled_handles,
    spelled_in,
    ties_to,
)
from linkaudit.extract.record import fields_at, fields_where, profile_text, profiles_of, public_record
from linkaudit.extract.text.words import Use
from linkaudit.extract.websites import read_website
from linkaudit.model.account import Account, per_account
from linkaudit.model.evidence import Cause, Evidence, Finding, ProfileRef
from linkaudit.signals import remedies, strengths, titles
from linkaudit.signals.rarity import Rarity, is_unseen
from linkaudit.signals.search import Search, SearchInput, finding
from linkaudit.signals.ties import tie_strength
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_NAME_PART = re.compile(r"[^\W\d_]{4,}")
_GOES_ON = re.compile(r"[\w-]|\.\w")


@per_account
def own_addresses(account: Account, rarity: Rarity) -> tuple[str, ...]:
    """Return the profile's website: its host where that is the owner's, and else the owner's page on it."""
    names = _NAME_PART.findall(" ".join([*handles_of(account), (account.profile.name or "").lower()]))
    addresses = []
    for site in filter(None, (read_website(profile.website or "") for profile in profiles_of(account))):
        is_named_for_owner = any(name in site.host.rpartition(".")[0] for name in names)
        if is_unseen(f"site:{site.host}", rarity) and (site.is_whole_site or is_named_for_owner):
            addresses.append(site.host)
        elif site.path and is_unseen(f"link:{site.address}", rarity):
            addresses.append(site.address)
    return tuple(dict.fromkeys(addresses))


def address_uses(searchable: Searchable, texts: Sequence[str], address: str) -> list[Use]:
    """Return where texts give an address or a page under it, with or without "https://"."""
    return [
        (row, start, end)
        for row, start, end in spelled_in(searchable, texts, address)
        if not _GOES_ON.match(texts[row], end) and texts[row][start - 1 : start] not in ("-", "@")
    ]


def _find(pair: SearchInput) -> Iterator[Finding]:
    for source, target in pair.directions:
        yield from _handed_over(source, target)
        yield from _in_profile(source, target)
        yield from _spelled_out(source, target, pair)
        yield from _website(source, target, pair)
        if follows(source, target):
            message = Message(
                "follows", N_("{source} follows {target}."), source=source.ref, target=target.ref
            )
            evidence = Evidence(message, remedies.FOLLOW, profiles=(ProfileRef(source.ref, "following"),))
            yield finding(strengths.FOLLOW, Cause.TIES, [evidence], [source], circle_wide=True)


def _handed_over(source: Account, target: Account) -> Iterator[Finding]:
    name = (target.screen_name or "").lower()
    if name in handles_of(source) - {(source.screen_name or "").lower()} and share_handles(source, target):
        template = N_("{target} has a handle that {source} had before.")
        message = Message("handed_over", template, source=source.ref, target=target.ref)
        fields = ProfileRef(source.ref, "former_screen_names"), ProfileRef(target.ref, "screen_name")
        evidence = Evidence(message, remedies.HANDLE, value=name, profiles=fields)
        yield finding(strengths.SUSPECT, Cause.PROFILE, [evidence])


def _in_profile(source: Account, target: Account) -> Iterator[Finding]:
    if fields := profile_pointers(source, target):
        template = N_("The profile of {source} names or links {target}.")
        message = Message("profile_tie", template, source=source.ref, target=target.ref)
        evidence = Evidence(message, remedies.PROFILE_TEXT, value=target.ref.name, profiles=fields)
        yield finding(strengths.GIVEN_AWAY, Cause.PROFILE, [evidence])


def _spelled_out(source: Account, target: Account, pair: SearchInput) -> Iterator[Finding]:
    """Never a link by itself, as a handle can be a surname, a new word or a namesake's."""
    record, text = public_record(source), profile_text(source)
    for handle, uses in spelled_handles(source, target).items():
        template = N_("{source} writes “{value}”, a handle of {target}.")
        message = Message("spelled_handle", template, source=source.ref, target=target.ref, value=handle)
        plain = [use for use in uses if not names_a_namesake(source, record.texts[use[0]], use)]
        if plain and not pair.common.has_term(f"contact:{handle}"):
            posts = record.refs(plain)
            evidence = Evidence(message, remedies.TIES, posts, handle, term=f"@{handle}")
            yield finding(tie_strength(len(posts)), Cause.TIES, [evidence], [source], circle_wide=True)
        in_profile = spelled_in(searchable_profile(source), [text, source.screen_name or ""], handle)
        in_bio = [use for use in in_profile if use[0] == 0 and handle in (source.profile.bio or "").lower()]
        if in_bio and not profile_pointers(source, target):
            is_plain = any(not names_a_namesake(source, text, use) for use in in_bio)
            evidence = Evidence(
                message, remedies.PROFILE_TEXT, value=handle, profiles=fields_at(source, in_bio)
            )
            yield finding(strengths.SUSPECT if is_plain else strengths.LEAD, Cause.PROFILE, [evidence])


def _website(source: Account, target: Account, pair: SearchInput) -> Iterator[Finding]:
    record = public_record(source)
    for address in own_addresses(target, pair.rarity):
        uses = address_uses(searchable_posts(source), record.texts, address)
        tied = ties_to(source, target) if uses else {}
        posts = record.refs(use for use in uses if use[0] < record.written or use[0] not in tied)
        if posts and not pair.common.has_term(f"site:{address}"):
            template = N_("{source} links {value}, the website on the profile of {target}.")
            message = Message("website_tie", template, source=source.ref, target=target.ref, value=address)
            fields = fields_where(target, "website", partial(_is_under, address))
            evidence = Evidence(message, remedies.TIES, posts, address, fields, term=address)
            yield finding(tie_strength(len(posts)), Cause.TIES, [evidence], [source], circle_wide=True)


def _is_under(address: str, website: str) -> bool:
    site = read_website(website)
    return site is not None and address in (site.host, site.address)


POINTERS = Search(titles.CROSS_REFERENCE, _find)
