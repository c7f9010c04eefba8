"""Invented accounts, made without an export."""

from datetime import UTC, datetime, timedelta

import numpy as np

from linkaudit.model.account import Account, Profile, Role, post_table
from linkaudit.signals.find import find_signals

START = datetime(2022, 1, 3, tzinfo=UTC)  # a Monday
OPEN = Role(), Role()
FILLER = ["good morning", "what a day", "so tired today", "thank you so much", "see you soon"]


def day(days, minutes=0):
    return START + timedelta(days=days, minutes=minutes)


def posts(*rows):
    """Each row is a text or a dict of columns."""
    rows = [{"text": row} if isinstance(row, str) else row for row in rows]
    empty = post_table(text=[""]).iloc[0].to_dict() | {"time": None}
    return post_table(**{name: [row.get(name, value) for row in rows] for name, value in empty.items()})


def account(handle, rows=(), *, platform="x", reposts=(), once_public=(), identifiers=(), **profile):
    tables = posts(*rows), posts(*reposts), posts(*once_public)
    return Account(platform, Profile(screen_name=handle, **profile), *tables, identifiers=tuple(identifiers))


def timed(handle, times, **columns):
    return account(handle, [{"text": "hello", "time": time, **columns} for time in sorted(times)])


def waking_times(seed, count=400, days=300, first_hour=8, hours=14):
    rng = np.random.default_rng(seed)
    seconds = rng.integers(days, size=count) * 86_400 + rng.integers(hours * 3600, size=count)
    return [START + timedelta(hours=first_hour, seconds=int(second)) for second in np.sort(seconds)]


def signal(kind, a, b, roles=OPEN, words=()):
    """The strongest signal of a kind, or None."""
    return next((found for found in find_signals(a, b, roles, words) if found.kind == kind), None)


def strength(kind, a, b):
    found = signal(kind, a, b)
    return found.strength if found else 0.0


def marked(evidence, *accounts):
    """The stretches of text that a piece of evidence highlights."""
    tables = {each.ref: each for each in accounts}
    return [
        getattr(tables[post.account], post.table)["text"][post.row][start:end]
        for post in evidence.posts
        for start, end in post.spans
    ]
