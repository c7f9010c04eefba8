"""Invented slips, each planted in a pair of real, unrelated accounts to see whether it is found."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from linkaudit.model.account import Account, TableName, post_table

IDENTIFYING_WORD = "Quillowby"

Rows = Sequence[Mapping[str, Any]]


class Plant(NamedTuple):
    """What to add to two accounts, and the evidence that should then be found."""

    code: str  # of the evidence
    secret: Callable[[Account], Rows]  # the rows to add, given the known account
    known: Rows = ()
    known_profile: Mapping[str, str] = {}
    table: TableName = "posts"  # of the secret account


_SENTENCES = [
    {"text": "My neighbour's goat ate every tulip beside the shed and then fell asleep in the wheelbarrow"},
    {"text": "Nobody warned me that sourdough would colonise the airing cupboard within a single fortnight"},
    {"text": "Spent the ferry crossing teaching a retired dentist how to darn socks with fishing line"},
]
_CAPTIONS = [{"text": f"{row['text']} https://leat.example/{page}"} for page, row in enumerate(_SENTENCES)]
_TOWN = [{"text": f"I was back in Todmorden {when}"} for when in ("today", "again", "last week")]
_NAMES = [f"{start}{end}" for start in ("Quil", "Zor", "Bram", "Snor") for end in ("vane", "blat", "wick")]
_FRIENDS = [{"text": f"tea with @{name}_9"} for name in _NAMES] * 12
_PETS = [{"text": f"out with {name}"} for name in _NAMES[:6]] * 12
_SPOT = [{"text": "here again", "latitude": 53.714, "longitude": -2.097}] * 3
_PICTURE = [{"text": "look", "media": ("one file",)}]


def _said(*texts: str) -> Callable[[Account], Rows]:
    return lambda known: [{"text": text.format(handle=known.screen_name)} for text in texts]


def _soon_after(count: int, is_repost: bool) -> Callable[[Account], Rows]:
    """Return rows that each come two minutes after a post of the known account."""

    def rows(known: Account) -> Rows:
        posts = known.posts.iloc[np.linspace(20, len(known.posts) - 1, count).astype(int)]
        handle = (known.screen_name or "").lower()
        return [
            {"time": time + pd.Timedelta(minutes=2)}
            | (
                {"text": f"RT @{handle}: {text}", "source_user": handle}
                if is_repost
                else {"text": "well then"}
            )
            for time, text in zip(posts["time"], posts["text"], strict=True)
        ]

    return rows


PLANTS = {
    "One mention": Plant("mentions", _said("tea with @{handle}")),
    "“My other account”": Plant("admission", _said("follow my other account @{handle}")),
    "Three reposts within minutes": Plant("reposts", _soon_after(3, True), table="reposts"),
    "Eight reposts within minutes": Plant("prompt_repost", _soon_after(8, True), table="reposts"),
    "Twenty mentions": Plant("mentions", _said(*["well said @{handle}"] * 20)),
    "Sixty sittings within minutes": Plant("close_posts", _soon_after(60, False)),
    "The handle without its @": Plant(
        "spelled_handle", _said("over there I am leat_warden88"), (), {"screen_name": "leat_warden88"}
    ),
    "A link to the other's website": Plant(
        "website_tie", _said("see https://leatworks.example/a"), (), {"website": "leatworks.example"}
    ),
    "One copied sentence": Plant("same_text", lambda known: _SENTENCES[:1], _SENTENCES[:1]),
    "Three copied sentences": Plant("same_text", lambda known: _SENTENCES, _SENTENCES),
    "Three captions with their links": Plant("same_text", lambda known: _CAPTIONS, _CAPTIONS),
    "One image file": Plant("same_image", lambda known: _PICTURE, _PICTURE),
    "A referral code on two pages": Plant(
        "shared_code",
        _said("https://amazon.com/dp/1?tag=leat-21"),
        [{"text": "https://amazon.com/dp/2?tag=leat-21"}],
    ),
    "An e-mail address": Plant(
        "shared_email", _said("write to ann@leat.example"), [{"text": "ann@leat.example"}]
    ),
    "A phone number": Plant("shared_phone", _said("ring +44 7700 900123"), [{"text": "on 07700 900123"}]),
    "The name on the other's profile": Plant(
        "full_name", _said("I am Tamsin Beltane"), (), {"name": "Tamsin Beltane"}
    ),
    "An identifying word": Plant("identifying_word", _said(f"what a day #{IDENTIFYING_WORD}Bakes")),
    "Twelve contacts in twelve posts each": Plant("shared_contact", lambda known: _FRIENDS, _FRIENDS),
    "Six rare names in twelve posts each": Plant("shared_word", lambda known: _PETS, _PETS),
    "A small town in three posts": Plant("shared_place", lambda known: _TOWN, _TOWN),
    "One spot on three days": Plant("shared_spot", lambda known: _SPOT, _SPOT),
}


def planted(plant: Plant, secret: Account, known: Account) -> tuple[Account, Account]:
    """Return the two accounts with the slip in them."""
    known = _with_rows(known, "posts", plant.known)
    known = known.revised(profile=replace(known.profile, **plant.known_profile))  # type: ignore[arg-type]
    return _with_rows(secret, plant.table, plant.secret(known)), known


def _with_rows(account: Account, table: TableName, rows: Rows) -> Account:
    """Rows without a time are spread over the account's life, half an hour after a real post."""
    if not rows:
        return account
    spread = np.linspace(len(account.posts) / 3, len(account.posts) - 1, len(rows)).astype(int)
    times = account.posts["time"].iloc[spread] + pd.Timedelta(minutes=30)
    timed = [{"time": time, **row} for row, time in zip(rows, times, strict=True)]
    added = post_table(**{name: [row[name] for row in timed] for name in timed[0]})
    whole = pd.concat([getattr(account, table), added]).sort_values("time", kind="stable", ignore_index=True)
    return account.revised(**{table: whole})
