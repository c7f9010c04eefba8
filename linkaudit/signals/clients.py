"""The same unusual posting app, or changing apps at the same time."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime

import numpy as np

from linkaudit.model.account import Account, per_posts
from linkaudit.model.evidence import Evidence
from linkaudit.signals import remedies
from linkaudit.signals.clues import SUSPECT, Clue
from linkaudit.signals.record import DAY, public_record
from linkaudit.signals.tables import UNSEEN, Reference, term_keys
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

# The platforms' own apps, whose names outrun any table.
_STOCK = re.compile(
    r"(twitter|x|mastodon|bluesky)( (for|web|lite|pro)\b.*)?|(mobile )?web( \(\w+\))?|tweetdeck.*"
)
_UNUSUAL = 2.5  # rarity: fewer than one account in twelve
_RARE_APP, _UNUSUAL_APP, _SAME_CHANGE = 0.6, 0.25, 0.55
_HABIT_POSTS, _HABIT_SHARE = 3, 0.05
# A change: after this many posts without an app, it sends a good part of as many again.
_SETTLED_POSTS, _ADOPTED_SHARE, _SAME_TIME = 15, 0.4, 3 * DAY


def shared_clients(a: Account, b: Account, reference: Reference) -> Iterator[Clue]:
    apps = sorted(_apps(a).keys() & _apps(b).keys())
    rarities = reference.rarity.terms.of(term_keys(f"app:{app}" for app in apps))
    for app, rarity in zip(apps, rarities.tolist(), strict=True):
        unusual = rarity >= _UNUSUAL and not _STOCK.fullmatch(app)
        strength = 0.0
        if unusual:
            habit = all(_is_habit(account, app) for account in (a, b))
            strength = (_RARE_APP if rarity == UNSEEN else _UNUSUAL_APP) * (1 if habit else 0.5)
            template = N_("Both accounts post with {app}, an app that few others use.")
            yield _clue(strength, Message("shared_app", template, app=_name(a, app)), a, b, app, None)
        first, second = _adopted(a, app), _adopted(b, app)
        # A platform moves everyone to its new website at once.
        if abs(first - second) <= _SAME_TIME and (unusual or "web" not in app):
            template = N_("Both accounts changed to {app} within three days of {day}.")
            day = datetime.fromtimestamp(min(first, second), UTC).date()
            message = Message("same_app_change", template, app=_name(a, app), day=day)
            yield _clue(min(SUSPECT, _SAME_CHANGE + strength / 2), message, a, b, app, _HABIT_POSTS)


def _clue(strength: float, why: Message, a: Account, b: Account, app: str, most_posts: int | None) -> Clue:
    posts = tuple(
        public_record(account).ref(row) for account in (a, b) for row in _apps(account)[app][:most_posts]
    )
    return Clue(strength, why, [Evidence(why, remedies.APPS, posts, _name(a, app))], [a.ref, b.ref])


@per_posts
def _apps(account: Account) -> dict[str, list[int]]:
    """The rows that each app sent, oldest first."""
    record = public_record(account)
    clients = record.table["client"].tolist()
    rows = defaultdict(list)
    for row in np.argsort(record.seconds, kind="stable").tolist():
        if clients[row]:
            rows[clients[row].casefold()].append(row)
    return dict(rows)


def _name(account: Account, app: str) -> str:
    return public_record(account).table["client"].iat[_apps(account)[app][0]]


def _is_habit(account: Account, app: str) -> bool:
    return len(_apps(account)[app]) >= max(_HABIT_POSTS, _HABIT_SHARE * len(public_record(account).texts))


@per_posts
def _adopted(account: Account, app: str) -> float:
    """When the account changed to an app; NaN if it never did."""
    seconds = public_record(account).seconds
    uses = seconds[_apps(account)[app]]
    later = np.sort(seconds[seconds >= uses[0]])[:_SETTLED_POSTS]
    settled = (seconds < uses[0]).sum() >= _SETTLED_POSTS and len(later) > 0
    return (
        float(uses[0]) if settled and (uses <= later[-1]).sum() >= _ADOPTED_SHARE * _SETTLED_POSTS else np.nan
    )
