"""What a step changes in an account, and whether that removes a piece of evidence."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from linkaudit.advice.rewrites import Rewrite, rewritten
from linkaudit.extract.text.own_words import account_words
from linkaudit.model.account import Account, Profile, post_table
from linkaudit.model.evidence import Evidence
from linkaudit.support.messages import AccountRef

Row = tuple[str, int]  # the name of a table of posts, and a position in it

# A habit is dropped in future posts, and the latest ones are the best guess at those.
_POSTS_REWRITTEN = 500


@dataclass(frozen=True, repr=False)
class Change:
    """The edits that one or more steps make to one account."""

    account: AccountRef
    deleted: frozenset[Row] = frozenset()
    rewrites: tuple[Rewrite, ...] = ()
    # Fields of `Profile`. A missing value is no mismatch, so a new one would do at least as well.
    cleared: frozenset[str] = frozenset()
    unfollowed: frozenset[str] = frozenset()  # taken off both the follows and the followers
    remedied: frozenset[str] = frozenset()  # the keys of remedies that end their evidence outright
    first_kept: int = 0  # the row of `posts` before which all the writing goes


def combined(account: AccountRef, changes: Iterable[Change]) -> Change:
    """Return those of the changes that are this account's as one."""
    own = [change for change in changes if change.account == account]
    if len(own) == 1:
        return own[0]
    return Change(
        account,
        frozenset().union(*(change.deleted for change in own)),
        tuple(rewrite for change in own for rewrite in change.rewrites),
        frozenset().union(*(change.cleared for change in own)),
        frozenset().union(*(change.unfollowed for change in own)),
        frozenset().union(*(change.remedied for change in own)),
        max((change.first_kept for change in own), default=0),
    )


def live_rows(account: AccountRef, evidence: Evidence) -> set[Row]:
    """Return the account's posts that show the evidence and are still public."""
    posts = (post for post in evidence.posts if post.account == account and post.is_live)
    return {(post.table, post.row) for post in posts}


def live_fields(account: AccountRef, evidence: Evidence) -> frozenset[str]:
    """Return the fields of the account's present profile that show the evidence."""
    return frozenset(each.field for each in evidence.profiles if each.account == account and each.is_current)


@dataclass(frozen=True, repr=False)
class Footprint:
    """Where one account shows one piece of evidence."""

    remedy: str  # the key of the evidence's remedy
    rows: set[Row]  # posts that are still public
    fields: frozenset[str]  # of the profile
    can_remedy: bool  # the account shows it, or neither account does, as with a shared e-mail address

    @classmethod
    def of(cls, account: AccountRef, evidence: Evidence) -> "Footprint":
        """Return the footprint of the evidence in the account."""
        can_remedy = account in evidence.accounts or not evidence.accounts
        return cls(
            evidence.remedy.key, live_rows(account, evidence), live_fields(account, evidence), can_remedy
        )

    def is_removed_by(self, change: Change) -> bool:
        """Return whether a newcomer can no longer find the evidence once the account has made the change."""
        if self.remedy in change.remedied:
            return self.can_remedy
        return (
            bool(self.rows or self.fields) and self.rows <= change.deleted and self.fields <= change.cleared
        )


def with_new_profile(account: Account, change: Change) -> Account:
    """Return the account with its profile changed, or the same object if the change leaves that alone."""
    if not (change.cleared or change.unfollowed):
        return account
    values: dict[str, Any] = {name: getattr(Profile(), name) for name in change.cleared}
    for name in ("following", "followers"):
        if people := getattr(account.profile, name):
            values[name] = people - change.unfollowed
    return account.revised(profile=replace(account.profile, **values))


def cleaned(account: Account, change: Change) -> Account:
    """Return the account with its profile changed and the deleted posts gone."""
    rows: dict[str, list[int]] = defaultdict(list)
    for table, row in change.deleted:
        rows[table].append(row)
    tables = {name: getattr(account, name).drop(gone).reset_index(drop=True) for name, gone in rows.items()}
    changed = with_new_profile(account, change)
    return changed.revised(**tables) if tables else changed


def with_new_habits(account: Account, rewrites: Iterable[Rewrite], first_kept: int = 0) -> Account:
    """Return the account as it would read in future: its latest own posts alone, rewritten."""
    rows = account_words(account).rows
    latest = account.posts.iloc[rows[rows >= first_kept][-_POSTS_REWRITTEN:]].reset_index(drop=True)
    texts = pd.Series(rewritten(latest["text"].tolist(), rewrites), dtype=object)
    return account.revised(posts=latest.assign(text=texts), once_public=post_table())
