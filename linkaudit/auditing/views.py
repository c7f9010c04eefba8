"""The parts of an account that an audit looks at: what is public today, and what was posted since a day."""

from dataclasses import replace
from datetime import date

import pandas as pd

from linkaudit.extract.record import gone_likes
from linkaudit.model.account import TABLES, Account, per_account, post_table
from linkaudit.support.i18n import Nn_
from linkaudit.support.messages import Message

_EARLIER_POSTS = Nn_(
    "{count:,} post of {account} from before {day} was left out. It can still give you away.",
    "{count:,} posts of {account} from before {day} were left out. They can still give you away.",
)
_UNDATED_POSTS = Nn_(
    "{count:,} post has no date, so it is audited although it may be from before {day}.",
    "{count:,} posts have no date, so they are audited although they may be from before {day}.",
)


def public_today(account: Account) -> Account:
    """Return the account as a newcomer sees it, which is the same object if nothing has gone."""
    has_history = len(account.once_public) or account.profile.former_screen_names or account.earlier_profiles
    has_changed = any(each.is_former for each in account.identifiers) or gone_likes(account).any()
    return _without_history(account) if has_history or has_changed else account


@per_account
def _without_history(account: Account) -> Account:
    gone = gone_likes(account)
    return account.revised(
        profile=replace(account.profile, former_screen_names=()),
        earlier_profiles=(),
        identifiers=tuple(each for each in account.identifiers if not each.is_former),
        once_public=post_table() if len(account.once_public) else account.once_public,
        likes=account.likes[~gone].reset_index(drop=True) if gone.any() else account.likes,
    )


def posted_since(account: Account, day: date) -> Account:
    """Return the account without what it posted before `day` (UTC). Posts with no date stay."""
    start = pd.Timestamp(day, tz="UTC")
    if not any((getattr(account, name)["time"] < start).any() for name in TABLES):
        return account
    return _from(account, start)


@per_account
def _from(account: Account, start: pd.Timestamp) -> Account:
    tables = {name: getattr(account, name) for name in TABLES}
    kept = {name: table[~(table["time"] < start)].reset_index(drop=True) for name, table in tables.items()}
    not_checked, notices, day = account.not_checked, account.notices, start.date()
    if earlier := sum(len(tables[name]) - len(kept[name]) for name in TABLES if name != "likes"):
        not_checked += (
            Message("earlier_posts", _EARLIER_POSTS, count=earlier, account=account.ref, day=day),
        )
    if undated := int(kept["posts"]["time"].isna().sum()):
        notices += (Message("undated_posts", _UNDATED_POSTS, count=undated, day=day),)
    return account.revised(**kept, not_checked=not_checked, notices=notices)
