"""One account mentions, replies to, reposts, quotes, links or follows the other."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Set

import numpy as np

from linkaudit.importers.x.text import is_repost
from linkaudit.model.account import Account, per_account, per_posts
from linkaudit.model.evidence import Evidence
from linkaudit.signals import remedies
from linkaudit.signals.clues import SUSPECT, Clue
from linkaudit.signals.handles import telling_handles, to_the_letter
from linkaudit.signals.phrases import Searchable, phrase_uses
from linkaudit.signals.record import DAY, MINUTE, PublicRecord, Use, public_record, website_of
from linkaudit.signals.tables import UNSEEN, Rarity, term_keys
from linkaudit.signals.terms import account_terms, find_terms, handles_of, own_contacts, profile_terms
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message

_FOLLOW, _ONE_TIE, _MANY_TIES, _GIVEN_AWAY = 0.3, 0.55, 0.8, 0.95
# An account this new has no audience yet, so whoever points to it already knew of it.
_NEW_POSTS, _NEW_FOR = 5, 30 * DAY
_PROMPT, _PROMPT_REPOSTS = 5 * MINUTE, 3
# Friends name each other too, but not as a large part of all that they name.
_DEVOTED_TIES, _DEVOTED_SHARE = 20, 0.25
_COMPARED_LETTERS = 40
_MY_ACCOUNT = (
    r"\b(?:my (?:(?:other|main|alt|second|new|old|real|private|personal|work|backup) "
    r"(?:account|acct|handle|profile)|alt|main)"
    r"|mi (?:(?:otra|nueva|antigua|segunda) cuenta|cuenta (?:principal|personal|secundaria|privada)))"
)
# Only right beside the handle: "@shop my other account is locked" admits nothing.
_MINE_BEFORE = re.compile(rf"{_MY_ACCOUNT}(?: (?:is|at|es|en))?[\s:,(–-]*$", re.IGNORECASE)
_MINE_AFTER = re.compile(rf" (?:is|es) {_MY_ACCOUNT}(?: *$|[.,!)])", re.IGNORECASE)

_TIES = {
    "reposts": Nn_("{source} reposts {target} once.", "{source} reposts {target} {count:,} times."),
    "replies": Nn_("{source} replies to {target} once.", "{source} replies to {target} {count:,} times."),
    "quotes": Nn_("{source} quotes {target} once.", "{source} quotes {target} {count:,} times."),
    "mentions": Nn_(
        "{source} mentions or links {target} once.", "{source} mentions or links {target} {count:,} times."
    ),
    "admission": Nn_(
        "{source} says that {target} is another account of its owner.",
        "{source} says {count:,} times that {target} is another account of its owner.",
    ),
    "early_tie": Nn_(
        "{source} pointed to {target} when that account was new and all but unknown.",
        "{source} pointed to {target} {count:,} times when that account was new and all but unknown.",
    ),
    "prompt_repost": Nn_(
        "{source} passed on a post of {target} within five minutes.",
        "{source} passed on {count:,} posts of {target} within five minutes.",
    ),
    "ties": Nn_(
        "{source} points to {target} once, which strangers do too, but it makes the account a suspect.",
        "{source} points to {target} in {count:,} posts.",
    ),
}


def cross_references(a: Account, b: Account, rarity: Rarity) -> Iterator[Clue]:
    for source, target in ((a, b), (b, a)):
        # A name that both have held tells nothing about which of them is meant.
        names = own_contacts(target) - own_contacts(source)
        yield from _handed_over(source, target)
        yield from _in_profile(source, target, names)
        yield from _in_posts(source, target, names)
        yield from _spelled_out(source, target, names, rarity)
        yield from _website(source, target, rarity)
        yield from _follows(source, target)


def _handed_over(source: Account, target: Account) -> Iterator[Clue]:
    former = {name.lower() for name in source.profile.former_screen_names}
    name = (target.screen_name or "").lower()
    if name in former and (source.platform, source.profile.host) == (target.platform, target.profile.host):
        template = N_("{target} has a handle that {source} had before.")
        why = Message("handed_over", template, source=source.ref, target=target.ref)
        yield Clue(
            SUSPECT, why, [Evidence(why, remedies.HANDLE, value=name, profiles=(source.ref, target.ref))], ()
        )


def _in_profile(source: Account, target: Account, names: frozenset[str]) -> Iterator[Clue]:
    for name in sorted(names & profile_terms(source).uses.keys())[:1]:
        template = N_("The profile of {source} names or links {target}.")
        why = Message("profile_tie", template, source=source.ref, target=target.ref)
        yield Clue(
            _GIVEN_AWAY,
            why,
            [Evidence(why, remedies.PROFILE_TEXT, value=name.partition(":")[2], profiles=(source.ref,))],
            (),
        )


def _spelled_out(source: Account, target: Account, names: frozenset[str], rarity: Rarity) -> Iterator[Clue]:
    """Never a link by itself, as a handle can be a surname or a new word."""
    record, bio = public_record(source), [source.profile.bio or ""]
    for handle in telling_handles(target, rarity):
        if handle in handles_of(source):
            continue
        uses = to_the_letter(handle, phrase_uses(source, handle), record.texts)
        tied = _ties(source, target, names) if uses else {}
        posts = record.refs(use for use in uses if use[0] not in tied)
        named = names & profile_terms(source).uses.keys()
        in_bio = not named and to_the_letter(handle, _searchable_bio(source).find(handle), bio)
        if posts or in_bio:
            template = N_("{source} writes “{value}”, a handle of {target}.")
            why = Message("spelled_handle", template, source=source.ref, target=target.ref, value=handle)
            evidence = Evidence(why, remedies.TIES, posts, handle, (source.ref,) if in_bio else ())
            strength = SUSPECT if in_bio else _weak_ties(len(posts))
            yield Clue(strength, why, [evidence], () if in_bio else [source.ref])


@per_account
def _searchable_bio(account: Account) -> Searchable:
    return Searchable([account.profile.bio or ""])


def _website(source: Account, target: Account, rarity: Rarity) -> Iterator[Clue]:
    for site in _own_sites(target):
        posts = public_record(source).refs(account_terms(source).uses.get(site, ()))
        if posts and rarity.terms.of(term_keys([site]))[0] == UNSEEN:
            value = site.partition(":")[2]
            template = N_("{source} links {value}, the website on the profile of {target}.")
            why = Message("website_tie", template, source=source.ref, target=target.ref, value=value)
            yield Clue(
                _weak_ties(len(posts)),
                why,
                [Evidence(why, remedies.TIES, posts, value, (target.ref,))],
                [source.ref],
            )


@per_account
def _own_sites(account: Account) -> list[str]:
    return find_terms([website_of(account)]).of("site")


def _weak_ties(count: int) -> float:
    return _MANY_TIES - (_MANY_TIES - _ONE_TIE) / math.sqrt(count)


def _follows(source: Account, target: Account) -> Iterator[Clue]:
    names = {name.partition(":")[2] for name in own_contacts(target) if "@" in name}
    if _distinct_ids(source, target):
        names.add(target.profile.account_id or "")
    if names & (source.profile.following or frozenset()):
        why = Message("follows", N_("{source} follows {target}."), source=source.ref, target=target.ref)
        yield Clue(_FOLLOW, why, [Evidence(why, remedies.FOLLOW, profiles=(source.ref,))], [source.ref])


def _in_posts(source: Account, target: Account, names: frozenset[str]) -> Iterator[Clue]:
    ties = _ties(source, target, names)
    if not ties:
        return
    record = public_record(source)

    def evidence(code: str, rows: list[int]) -> Evidence:
        message = Message(code, _TIES[code], source=source.ref, target=target.ref, count=len(rows))
        return Evidence(
            message, remedies.TIES, record.refs(use for row in rows for use in ties[row]), target.ref.name
        )

    sorts = defaultdict(list)
    replied_to, quoted = (record.table[column].to_numpy() for column in ("reply_to_user", "source_user"))
    for row in ties:
        if row >= record.written:
            sorts["reposts" if f"contact:{quoted[row]}" in names or not quoted[row] else "mentions"].append(
                row
            )
        elif f"contact:{quoted[row]}" in names:
            sorts["quotes"].append(row)
        else:
            sorts["replies" if f"contact:{replied_to[row]}" in names else "mentions"].append(row)
    opened, known = _new_period(target)
    early = [row for row in ties if opened <= record.seconds[row] <= known]
    prompt = [row for row in sorts["reposts"] + sorts["quotes"] if _is_prompt(record, row, target)]
    admitted = [row for row in ties if row < record.written and _admits(record.texts[row], ties[row])]

    strong = {"admission": admitted, "early_tie": early, "prompt_repost": prompt}
    telling = [evidence(code, rows) for code, rows in strong.items() if rows]
    devoted = len(ties) >= max(_DEVOTED_TIES, _DEVOTED_SHARE * _posts_with_contacts(source))
    if admitted or (early and len(ties) > 1) or len(prompt) >= _PROMPT_REPOSTS or devoted:
        strength = _GIVEN_AWAY
    elif early:
        strength = SUSPECT
    else:
        strength = _weak_ties(len(ties) + 3 * len(prompt))
    why = (telling[0] if telling else evidence("ties", list(ties))).message
    listed = [evidence(code, rows) for code, rows in sorts.items() if rows]
    yield Clue(strength, why, telling + listed, [source.ref])


def _admits(text: str, uses: list[Use]) -> bool:
    return any(
        _MINE_BEFORE.search(text, 0, start) or _MINE_AFTER.match(text, end) for _, start, end in uses if end
    )


def _ties(source: Account, target: Account, names: frozenset[str]) -> dict[int, list[Use]]:
    """The rows of `source` that point to `target`, by handle or by an id, which outlives a handle."""
    ties = defaultdict(list)
    for name in sorted(names):
        for use in account_terms(source).uses.get(name, ()):
            ties[use[0]].append(use)
    if source.platform == target.platform:
        ids = {target.profile.account_id} if _distinct_ids(source, target) else set()
        rows = _rows_with(source, "reply_to_user_id", ids & _values(source, "reply_to_user_id"))
        for column in ("reply_to_post", "source_post"):
            rows += _rows_with(
                source, column, (_values(source, column) & _post_ids(target)) - _post_ids(source)
            )
        for row in rows:
            ties[row].append((row, 0, 0))
    return dict(sorted(ties.items()))


def _distinct_ids(source: Account, target: Account) -> bool:
    return source.platform == target.platform and target.profile.account_id not in (
        None,
        source.profile.account_id,
    )


@per_posts
def _values(account: Account, column: str) -> frozenset[str]:
    return frozenset(filter(None, public_record(account).table[column].tolist()))


def _rows_with(account: Account, column: str, values: Set[str | None]) -> list[int]:
    return np.flatnonzero(public_record(account).table[column].isin(values)).tolist() if values else []


@per_posts
def _post_ids(account: Account) -> frozenset[str]:
    return frozenset(_post_rows(account))


@per_posts
def _post_rows(account: Account) -> dict[str, int]:
    record = public_record(account)
    return {post: row for row, post in enumerate(record.table["id"].tolist()[: record.written])}


@per_posts
def _openings(account: Account) -> dict[str, int]:
    record = public_record(account)
    return {text[:_COMPARED_LETTERS]: row for row, text in enumerate(record.texts[: record.written]) if text}


@per_posts
def _posts_with_contacts(account: Account) -> int:
    terms = account_terms(account)
    return len(set().union(*map(terms.uses.rows, terms.of("contact"))))


def _new_period(account: Account) -> tuple[float, float]:
    """From the account's first sign of life until it could have been found by others."""
    seconds = public_record(account).seconds
    times = np.sort(seconds[~np.isnan(seconds)])
    created = account.profile.created
    opened = min([*times[:1], *([created.timestamp()] if created else [])], default=np.inf)
    return opened, min([opened + _NEW_FOR, *times[_NEW_POSTS : _NEW_POSTS + 1]])


def _is_prompt(record: PublicRecord, row: int, target: Account) -> bool:
    """An X export does not name the reposted post, so there its opening words do."""
    original = _post_rows(target).get(record.table["source_post"].iat[row] or "-")
    if original is None and row >= record.written:
        text = record.texts[row]
        original = _openings(target).get(
            (text.partition(": ")[2] if is_repost(text) else text)[:_COMPARED_LETTERS]
        )
    return (
        original is not None and 0 <= record.seconds[row] - public_record(target).seconds[original] <= _PROMPT
    )
