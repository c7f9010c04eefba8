"""What to delete, and what to stop doing, for each signal."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from linkaudit.advice.changes import TABLES, Change, Row
from linkaudit.advice.listing import listed
from linkaudit.advice.profile_steps import HANDLES, followed_as
from linkaudit.advice.results import Reach, Step
from linkaudit.model.account import Account
from linkaudit.model.evidence import Evidence, PostRef
from linkaudit.model.remedy import Edit, Remedy
from linkaudit.signals.record import DAY, HOUR
from linkaudit.signals.remedies import PROFILE_TEXT
from linkaudit.signals.results import Signal
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_TEXT_FIELDS = ("name", "bio", "location", "website")
_PROFILE_EDITS = (Edit.EDIT_PROFILE_TEXT, Edit.UNFOLLOW, Edit.CHANGE_HANDLE, Edit.CHANGE_SIGN_IN)
_ALREADY_GONE = N_("These posts of {account} are gone already. Do not repeat them: {found}")


def signal_steps(other: Account, target: Account, signals: Iterable[Signal]) -> Iterator[Step]:
    groups: dict[tuple[str, Remedy, Account], list[Evidence]] = defaultdict(list)
    for signal in signals:
        for evidence in signal.evidence:
            # The other account is touched only for what the target has no part in.
            account = other if _shows(other, evidence) and not _shows(target, evidence) else target
            groups[signal.kind, evidence.remedy, account].append(evidence)
            if account.ref in evidence.profiles and evidence.remedy.edit not in _PROFILE_EDITS:
                groups[signal.kind, PROFILE_TEXT, account].append(evidence)
    for (kind, remedy, account), found in groups.items():
        partner = other if account is target else target
        make = (
            _deletion
            if remedy.edit is Edit.DELETE_POSTS
            else _profile_edit
            if remedy.edit in _PROFILE_EDITS
            else _new_habit
        )
        if step := make(kind, remedy, account, partner, found):
            yield replace(step, key=f"{kind}:{remedy.key}" + ":other" * (account is other))


def _shows(account: Account, evidence: Evidence) -> bool:
    return account.ref in evidence.profiles or any(post.account == account.ref for post in evidence.posts)


def _posts_of(account: Account, found: Sequence[Evidence]) -> tuple[PostRef, ...]:
    """Each post once, with all that it shows."""
    posts: dict[Row, PostRef] = {}
    for post in (post for evidence in found for post in evidence.posts if post.account == account.ref):
        earlier = posts.get((post.table, post.row))
        posts[post.table, post.row] = replace(post, spans=earlier.spans + post.spans) if earlier else post
    return tuple(posts.values())


def _deletion(
    kind: str, remedy: Remedy, account: Account, partner: Account, found: list[Evidence]
) -> Step | None:
    posts = _posts_of(account, found)
    if not posts:
        return None
    live = sum(post.table != "once_public" for post in posts)
    template, advice = remedy.title, remedy.advice
    names = {"account": account.ref, "other": partner.ref}
    detail = Message(f"why_{remedy.key}", advice, values=listed([each.value for each in found]), **names)
    if live:
        title = Message(f"delete_{remedy.key}", template, count=live, **names)
    else:
        title = Message("already_gone", _ALREADY_GONE, found=found[0].message, **names)
    change = Change(account.ref, deleted=frozenset((post.table, post.row) for post in posts))
    return Step(remedy.key, kind, title, detail, Reach.PAST if live else Reach.FUTURE, change, posts)


def _profile_edit(
    kind: str, remedy: Remedy, account: Account, partner: Account, found: list[Evidence]
) -> Step:
    if remedy.edit is Edit.UNFOLLOW:
        change = Change(account.ref, unfollowed=followed_as(partner))
    elif remedy.edit is Edit.CHANGE_HANDLE:
        change = Change(account.ref, cleared=HANDLES)
    elif remedy.edit is Edit.CHANGE_SIGN_IN:
        change = Change(account.ref, replaced_identifiers=frozenset({"email", "phone"}))
    else:
        change = Change(account.ref, cleared=frozenset().union(*(_fields(account, each) for each in found)))
    template, advice = remedy.title, remedy.advice
    title = Message(f"edit_{remedy.key}", template, account=account.ref, other=partner.ref)
    detail = Message(f"why_{remedy.key}", advice, found=found[0].message)
    return Step(
        remedy.key,
        kind,
        title,
        detail,
        Reach.LOOK_UPS if remedy.edit is Edit.CHANGE_SIGN_IN else Reach.PAST,
        change,
    )


def _fields(account: Account, evidence: Evidence) -> frozenset[str]:
    """Where a profile shows a value. One that is masked or folded is in none, so all its text goes."""
    value = evidence.value.casefold()
    texts = {
        name: (getattr(account.profile, name) or "").casefold() for name in (*_TEXT_FIELDS, "screen_name")
    }
    return frozenset([name for name, text in texts.items() if value in text] or _TEXT_FIELDS)


def _new_habit(kind: str, remedy: Remedy, account: Account, partner: Account, found: list[Evidence]) -> Step:
    posts = _posts_of(account, found)
    rows: list[Row] = [(post.table, post.row) for post in posts]
    rng = np.random.default_rng(account.content_seed)

    def moved(rows: Sequence[Row], least: int, most: int) -> Change:
        delays = rng.integers(least, most, len(rows)) * rng.choice([-1, 1], len(rows))
        return Change(account.ref, delays=dict(zip(rows, delays.tolist(), strict=True)))

    if remedy.edit is Edit.SPACE_OUT_POSTS:
        change = moved(rows, HOUR, 6 * HOUR)
    elif remedy.edit is Edit.POST_WHILE_AWAY:
        change = moved(rows, 2 * DAY, 4 * DAY)
    elif remedy.edit is Edit.CHANGE_HOURS:
        every = [(name, row) for name in TABLES for row in range(len(getattr(account, name)))]
        change = moved(every, 0, DAY // 2)
    elif remedy.edit is Edit.CHANGE_CONNECTION:
        change = Change(account.ref)
    else:
        change = Change(account.ref, dropped_apps=frozenset(each.value.casefold() for each in found))
    template, advice = remedy.title, remedy.advice
    title = Message(f"stop_{remedy.key}", template, account=account.ref, other=partner.ref)
    detail = Message(f"why_{remedy.key}", advice, found=found[0].message)
    return Step(remedy.key, kind, title, detail, Reach.FUTURE, change, posts)
