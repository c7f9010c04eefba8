"""Bios and websites: the words and addresses that two profiles share, and whether one points at the other."""

import math
from dataclasses import dataclass
from enum import StrEnum

import regex

from linkaudit.extract.text.entities import HANDLE, LINK
from linkaudit.profiles.frequencies import Tables
from linkaudit.profiles.names import Names
from linkaudit.profiles.spelling import fold, is_placeholder

_LONGEST_BIO = 3000  # characters; a Mastodon bio with all its fields is shorter
_WORD = regex.compile("[a-z][a-z0-9]+")
_NOT_A_HANDLE = regex.compile(r"[^\w]+")
_TELLING_HANDLE = 12.0  # the rarity from which a handle in an address is no coincidence


class SiteTie(StrEnum):
    """What two profiles' web addresses have in common."""

    SAME_ADDRESS = "same_address"
    SAME_HOST = "same_host"
    POPULAR = "popular"  # an address that many profiles give
    NONE = "none"


@dataclass(frozen=True)
class Bio:
    """A bio as the words and handles in it."""

    words: dict[str, float]  # with their rarities
    mentions: frozenset[str]


def bio_words(text: str) -> list[str]:
    """Return a bio's words in lower-case Latin letters, without its links."""
    return _WORD.findall(fold(LINK.sub(" ", text[:_LONGEST_BIO])))


def read_bio(text: str, own: Names, tables: Tables) -> Bio | None:
    """Return a bio's words and mentions; None if it has no word.

    The owner's own name is left out, as it is already compared as a name.
    """
    known = {*(own.name.parts if own.name else ()), own.handle.stem if own.handle else ""}
    words = {word: tables.bio_words[word] for word in bio_words(text) if word not in known}
    mentions = (mention.casefold().split("@")[1] for mention in HANDLE.findall(text[:_LONGEST_BIO]))
    chosen = {word: rarity for word, rarity in words.items() if not is_placeholder(word)}
    return Bio(chosen, frozenset(mentions)) if words else None


def host(address: str) -> str:
    """Return the part of an address before its path."""
    return address.partition("/")[0]


def shared_words(a: Bio, b: Bio) -> list[str]:
    """Return the words in both bios, rarest first."""
    return sorted(a.words.keys() & b.words.keys(), key=lambda word: (-a.words[word], word))


def bio_cosine(a: Bio, b: Bio) -> float:
    """Return the cosine, from 0 to 1, of the two bios' words, each weighted by its rarity."""
    shared = math.hypot(*(a.words[word] for word in shared_words(a, b)))
    return shared and min(1.0, shared**2 / (math.hypot(*a.words.values()) * math.hypot(*b.words.values())))


def bio_score(a: Bio, b: Bio) -> float:
    """Return the summed rarity of the shared words, times √cosine, as long bios share more by chance."""
    return sum(a.words[word] for word in shared_words(a, b)) * math.sqrt(bio_cosine(a, b))


def site_tie(a: tuple[str, ...], b: tuple[str, ...], tables: Tables) -> SiteTie:
    """Return the closest tie between two profiles' addresses. What many profiles give is none."""
    addresses, hosts = set(a) & set(b), set(map(host, a)) & set(map(host, b))
    if any(tables.sites.get(address) is None for address in addresses):
        return SiteTie.SAME_ADDRESS
    if any(tables.sites.get(name) is None for name in hosts):
        return SiteTie.SAME_HOST
    return SiteTie.POPULAR if addresses else SiteTie.NONE


def bio_points_at(bio: Bio | None, own: Names, other: Names) -> bool:
    """Return whether a bio gives the other profile's handle or full name, and that is not also its own."""
    if bio is None:
        return False
    if other.handle and other.handle.text in bio.mentions and other.handle != own.handle:
        return True
    return bool(other.name and len(other.name.parts) > 1 and other.name.parts.keys() <= bio.words.keys())


def site_points_at(addresses: tuple[str, ...], own: Names, other: Names) -> bool:
    """Return whether an address spells out the other profile's handle, as a blog's name may."""
    handle = other.handle
    if handle is None or not handle.stem or handle.stem in own.letters:
        return False
    if any(address.partition("/")[2].lstrip("@") == handle.text for address in addresses):
        return True
    spelled = any(handle.text in _NOT_A_HANDLE.split(address) for address in addresses)
    return spelled and handle.rarity >= _TELLING_HANDLE
