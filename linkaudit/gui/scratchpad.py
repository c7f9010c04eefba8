"""What the user has typed or ticked. It outlasts the widgets, lives in memory only, and starts no audit."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from linkaudit.model.account import Account

NEW_ACCOUNT = ""  # in place of a key, for an account that does not exist yet


@dataclass(repr=False)
class Scratchpad:
    """The user's drafts, notes, ticks and switches.

    Accounts are named by `lasting_key`. A change of language, role or report leaves all of this alone.
    """

    draft: str = ""
    # Who will post the draft: None until the user chooses.
    poster: str | None = None
    # The fields and the picture of the profile that is tried for a new account.
    proposal: dict[str, str] = field(default_factory=dict)
    proposed_avatar: bytes | None = None
    summary_notes: str = ""
    # The keys of the steps that are ticked off, by the list that they are on.
    ticks: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    # The keys of the steps that are switched on in the what-if, by account.
    tried: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    # The part that is open in each `Deck`.
    open_parts: dict[str, str] = field(default_factory=dict)


def lasting_key(account: Account) -> str:
    """Return a key for an account that stays the same when it gets a handle or a newer export."""
    profile = account.profile
    return f"{account.platform}/{profile.host}/{profile.account_id or profile.screen_name or account.ref.key}"
