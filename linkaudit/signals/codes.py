"""Tracking and referral codes in links. One counts only as far as it is seen to follow a person."""

import re
from base64 import urlsafe_b64decode
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote

from linkaudit.extract.links import split_link
from linkaudit.extract.names import handles_of
from linkaudit.extract.record import public_record
from linkaudit.extract.terms import account_terms, split_term
from linkaudit.extract.text.frequencies import frequencies_of
from linkaudit.extract.vocabulary import languages_of
from linkaudit.model.account import Account, per_posts
from linkaudit.model.evidence import AT_RISK, Cause, Evidence, Finding
from linkaudit.signals import remedies, strengths, titles
from linkaudit.signals.overlap import posts_of
from linkaudit.signals.rarity import Rarity, is_unseen
from linkaudit.signals.search import MOST_EVIDENCE, Search, SearchInput, finding
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

# Under these keys a site says where a visitor came from, as often as who sent them.
_SOURCE_KEYS = frozenset({"ref", "via", "referrer", "refcode"})
_SITE_NAME = re.compile(r"[\w.-]+\.[a-z]{2,}")
_BUTTON_NAME = re.compile(r"[a-z]{2,}(?:[A-Z][a-z]{2,})+")  # as programmers write it: "topNav"
# Eventbrite's names for its own pages, and the address of the page that the visitor came from.
_SITES_OWN = re.compile(r"aff=(?:eb|erel|odd)[a-z]+\d?|\w+=https?[:%].*")
_BETWEEN_PARTS = re.compile("[-_+. ]")
# So many parts, none of which mixes letters and digits at random, name a place on a page: "sr_1_3".
_LABEL_PARTS, _RANDOM = 3, re.compile(r"(?=.*\d)(?=.*[a-z])\w{4,}")
# Instagram's apps stamp every link with the app's build, as hexadecimal digits in base 64.
_APP_BUILD = re.compile(rb"[0-9a-f]{8,10}")
_FREQUENT, _LONGEST_WORDS = 4.0, 30  # on the Zipf scale, and in letters
_FOUND = N_("Links in both accounts carry the tracking or referral code {value}.")


def may_follow_a_person(term: str, account: Account, rarity: Rarity) -> bool:
    """Return False for a code that names an app, a site or a button, or that other people's links carry."""
    code = split_term(term)[1]
    key, _, value = unquote(code).partition("=")
    if _SITES_OWN.fullmatch(code):
        return False
    if _spells_handle(value, account):
        return True
    words, languages = _BETWEEN_PARTS.split(value.lower()), ("en", *languages_of(account))
    is_source = key in _SOURCE_KEYS and (
        _SITE_NAME.fullmatch(value)
        or _BUTTON_NAME.fullmatch(value)
        or (len(words) >= _LABEL_PARTS and not any(map(_RANDOM.fullmatch, words)))
        or any(all(_is_plain_words(word, language) for word in words) for language in languages)
        or not is_unseen(f"contact:{value.lower()}", rarity)
        or any(site.startswith(f"site:{words[0]}.") for site in _sites(account))
    )
    return not is_source and not _is_app_build(value) and is_unseen(term, rarity)


def _find(pair: SearchInput) -> Iterator[Finding]:
    theirs = account_terms(pair.accounts[1]).uses
    shared = [term for term in _codes(pair.accounts[0]) if term in theirs and not pair.common.has_term(term)]
    personal = (
        term
        for term in sorted(shared)
        if all(may_follow_a_person(term, each, pair.rarity) for each in pair.accounts)
    )
    for term, _ in zip(personal, range(MOST_EVIDENCE), strict=False):
        if strength := _strength(term, *pair.accounts):
            value = split_term(term)[1]
            posts = posts_of(pair.accounts, (account_terms(each).uses[term] for each in pair.accounts))
            evidence = Evidence(
                Message("shared_code", _FOUND, value=value), remedies.CODES, posts, value, term=value
            )
            is_copied = AT_RISK <= strength < strengths.OWN_CODE
            yield finding(strength, Cause.CIRCLE, [evidence], pair.accounts, circle_wide=is_copied)


def _strength(term: str, a: Account, b: Account) -> float:
    key, _, value = split_term(term)[1].partition("=")
    pages = [_pages(each, term) for each in (a, b)]
    if not all(pages):  # in one account it stands only in other people's posts
        return 0.0
    is_named = any(_spells_handle(value, each) for each in (a, b))
    in_reposts = any(
        max(account_terms(each).uses.rows(term)) >= public_record(each).written for each in (a, b)
    )
    # A site's own label stays on that site, where a person's code may go to others.
    is_one_site = len({host for host, _ in pages[0] | pages[1]}) == 1
    is_label = key in _SOURCE_KEYS and (value.isalpha() or (is_one_site and _BETWEEN_PARTS.search(value)))
    if (is_label or _is_plain_words(value.lower(), "en")) and not is_named:
        is_habit = min(map(len, pages)) > 1 or pages[0] != pages[1]
        return strengths.ONE_TIE if is_habit and not in_reposts else strengths.WORD_AS_CODE
    # Someone who copies a publisher's links gets many codes under one key. One's own is always the same.
    is_only_one = any(
        sum(code.startswith(f"code:{key}=") for code in _codes(each)) <= len(found)
        for each, found in zip((a, b), pages, strict=True)
    )
    follows = len(pages[0] | pages[1]) > 1 and (is_named or (is_only_one and not in_reposts))
    return strengths.OWN_CODE if follows else strengths.COPIED_CODE


def _pages(account: Account, code: str) -> set[tuple[str, str]]:
    """Return the pages that the owner's own posts link with this code."""
    record = public_record(account)
    uses = account_terms(account).uses[code]
    links = (record.texts[row][start:end] for row, start, end in uses if row < record.written)
    return {
        (link.host, link.path + "".join(re.findall(r"\b(?:v|id)=[^&]*", link.query)))
        for link in map(split_link, links)
    }


def _is_plain_words(letters: str, language: str) -> bool:
    """Return whether some letters are a word, or two frequent ones run together, as in "producthunt"."""
    if not letters.isalpha() or len(letters) > _LONGEST_WORDS:
        return False
    halves = [half for cut in range(2, len(letters) - 1) for half in (letters[:cut], letters[cut:])]
    whole, *parts = frequencies_of(language, [letters, *halves])
    return bool(whole) or any(min(both) >= _FREQUENT for both in zip(parts[::2], parts[1::2], strict=True))


def _spells_handle(value: str, account: Account) -> bool:
    return any(len(handle) > 3 and handle in value.lower() for handle in handles_of(account))


def _is_app_build(value: str) -> bool:
    with suppress(ValueError):
        return _APP_BUILD.fullmatch(urlsafe_b64decode(value + "==")) is not None
    return False


@per_posts
def _codes(account: Account) -> list[str]:
    return account_terms(account).of("code")


@per_posts
def _sites(account: Account) -> list[str]:
    return account_terms(account).of("site")


CODES = Search(titles.SHARED_INTERESTS, _find)
