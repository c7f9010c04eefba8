"""What an export gives away, as items that can be matched with those of another export."""

from collections.abc import Hashable, Iterable, Mapping
from typing import NamedTuple

from linkaudit.auditing.results import Report
from linkaudit.facts.find import facts_of
from linkaudit.facts.kinds import GROUP
from linkaudit.facts.results import Fact
from linkaudit.model.account import Account
from linkaudit.model.evidence import (
    FOUND,
    Audience,
    Cause,
    Evidence,
    Ground,
    PostRef,
    ProfileRef,
    in_the_past,
)
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import AccountRef, Message

_WAS_ALIKE = N_("The writing was alike enough to point to a link, and no longer is.")
_TOO_LITTLE = N_("The writing pointed to a link. What is public now is not enough to tell either way.")
_REPLACED = N_("{found} It has been replaced, and only the platform still has it.")
_WAS_SHOWN = N_(
    "In the older export: {found} That has changed, but copies and the platform's records remain."
)
_MORE = Nn_("{found} There is {count:,} more like it.", "{found} There are {count:,} more like it.")


class Item(NamedTuple):
    """One thing that an export gives away."""

    group: Hashable  # items of one group make one line
    sentence: Message
    posts: frozenset[PostRef] = frozenset()  # without their spans
    ground: Ground = Ground.PIECES
    explains_posts: bool = True  # anything else in its posts goes without saying
    was_public: bool = True  # otherwise only the platform has it
    fields: tuple[ProfileRef, ...] = ()


_Lines = tuple[Message, ...]
Items = dict[Hashable, Item]  # each under a key that outlasts its count


def sorted_out(old: Items, current: Items, *, is_cleared: bool = False) -> tuple[_Lines, _Lines, _Lines]:
    """Return the lines on what was fixed, what remains and what is new.

    `is_cleared` says that the writing now points away from a link.
    """
    gone = [item for key, item in old.items() if key not in current]
    public = (item for item in gone if item.was_public and item.ground is not Ground.WRITING)
    recorded = [item for item in gone if not item.was_public]
    # A registered address that the other account showed. Either the post or the registration has changed.
    shown = (item for item in recorded if item.posts or item.fields)
    replaced = (item for item in recorded if not (item.posts or item.fields))
    fixed = (
        *map(in_the_past, _lines(public)),
        *(Message("was_shown", _WAS_SHOWN, found=line) for line in _lines(shown)),
        *(Message("replaced", _REPLACED, found=line) for line in _lines(replaced)),
    )
    if any(item.ground is Ground.WRITING for item in gone):
        fixed = Message("was_alike", _WAS_ALIKE if is_cleared else _TOO_LITTLE), *fixed
    remains = _lines(item for key, item in current.items() if key in old)
    return fixed, remains, _lines(item for key, item in current.items() if key not in old)


def pair_items(report: Report, known: int, secret: int) -> Items:
    """Return all that points to a link on the day of the export, and the secret account's own facts."""
    account, items = report.accounts[secret].account, Items()
    own = {fact.value.text() for fact in _public_facts(account)}
    for finding in sorted(report.pair(known, secret).findings_today, key=lambda each: -each.strength):
        if finding.audience is Audience.PLATFORM and not finding.leak:
            continue
        # A fact that both accounts give away is listed once, among the secret account's own.
        evidence = (
            each for each in finding.evidence if finding.cause is not Cause.FACTS or each.value not in own
        )
        items |= _evidence_items(evidence, was_public=finding.audience is not Audience.PLATFORM)
        if finding.verdict in FOUND and finding.ground is Ground.WRITING:
            items[finding.source] = Item(finding.source, finding.why, ground=finding.ground)
        elif finding.verdict in FOUND and finding.ground is Ground.PROFILE:
            rows = report.link(known, secret).profile.attributes.values()
            items |= {row.key: Item(row.key, row.comparison) for row in rows if row.advice}
    return items | _fact_items(account)


def own_items(report: Report) -> Items:
    """Return the identifying words and the facts that the only account shows on the day of the export."""
    signals = report.self_audit.signals if report.self_audit else ()
    words = (item for signal in signals for item in signal.evidence if not item.is_deleted)
    return _evidence_items(words) | _fact_items(report.accounts[0].account)


def _evidence_items(evidence: Iterable[Evidence], *, was_public: bool = True) -> Items:
    return {
        (each.message.code, each.value.casefold()): Item(
            each.remedy.key,
            each.message,
            _live_posts(each.posts),
            was_public=was_public,
            fields=each.profiles,
        )
        for each in evidence
    }


def _public_facts(account: Account) -> list[Fact]:
    return [fact for fact in facts_of(account).stated if fact.reach != GROUP and not fact.is_deleted]


def _fact_items(account: Account) -> Items:
    return {
        (fact.kind, fact.key): Item(
            (fact.kind, fact.key), fact.message, _live_posts(fact.posts), explains_posts=False
        )
        for fact in _public_facts(account)
    }


def _live_posts(posts: Iterable[PostRef]) -> frozenset[PostRef]:
    return frozenset(post.unmarked for post in posts if post.table != "once_public")


def _lines(items: Iterable[Item]) -> _Lines:
    """Return for each group its strongest sentence, with how many more there are."""
    groups: dict[Hashable, list[Message]] = {}
    told: set[PostRef] = set()
    for item in items:
        # The rare words of a copied post are no second fault.
        if not item.posts or not item.posts <= told:
            groups.setdefault(item.group, []).append(item.sentence)
            told |= item.posts if item.explains_posts else set()
    return tuple(
        Message("more_like_it", _MORE, found=first, count=len(rest)) if rest else first
        for first, *rest in groups.values()
    )


def was_there(item: Item, versions: Mapping[AccountRef, tuple[Account, Account]]) -> bool:
    """Return whether the older exports have all the posts and profile fields that show an item.

    `versions` has each account as it was, and as it is.
    """

    def is_old_post(post: PostRef) -> bool:
        older, newer = (getattr(each, post.table) for each in versions[post.account])
        return bool((older["text"] == newer["text"].iat[post.row]).any())

    def is_old_field(field: ProfileRef) -> bool:
        older, newer = (getattr(each.profile, field.field) for each in versions[field.account])
        return bool(older == newer)

    return bool(item.posts) and all(map(is_old_field, item.fields)) and all(map(is_old_post, item.posts))
