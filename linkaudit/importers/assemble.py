"""One account from its parts."""

from collections.abc import Sequence
from dataclasses import fields
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from linkaudit.importers.downloads import Download, history, sort_into_downloads
from linkaudit.importers.notices import counted, notice
from linkaudit.importers.parts import FLAGS, Columns, Part, rows_of
from linkaudit.importers.platforms import PLATFORMS
from linkaudit.importers.problems import check_posts
from linkaudit.importers.x.long_texts import with_long_texts
from linkaudit.model.account import Account, Profile, post_table
from linkaudit.support.messages import Message

# What the owner can take off a profile, so that an older export must not put it back.
_REMOVABLE = ("name", "bio", "location", "website", "avatar", "banner")


def assemble(parts: Sequence[Part]) -> Account:
    downloads = sort_into_downloads(parts)
    newest_first = [part for download in downloads for part in download.parts]

    long_texts = [long for part in newest_first for long in part.long_texts]
    records, unmatched = with_long_texts(history(downloads), long_texts)
    check_posts(len(records["id"]))
    records = _with_images(records, newest_first)
    repost, deleted, superseded = (records[flag] for flag in FLAGS)
    gone = deleted | superseded
    own = ~gone & ~repost
    posts, reposts, once_public = _tables(records, own, repost & ~gone, gone)
    profile = _profile(downloads)
    left_out = counted(
        reposts=(repost & ~gone).sum(),
        deleted_posts=(deleted & ~superseded).sum(),
        superseded_edits=superseded.sum(),
        unmatched_long_texts=unmatched,
    )
    notices = [
        *downloads[0].gaps(),
        *(message for part in newest_first for message in part.notices),
        *counted(
            merged_exports=_distinct(downloads),
            date_only=(own & records.get("date_only", False)).sum(),
            rounded_ids=(own & (records["id"] == "")).sum(),
        ),
        *_unavailable(parts[0], profile),
    ]
    return Account(
        platform=parts[0].platform,
        profile=profile,
        posts=posts,
        reposts=reposts,
        once_public=once_public,
        identifiers=tuple(dict.fromkeys(found for part in newest_first for found in part.identifiers)),
        exported=downloads[0].exported,
        left_out=(*left_out, *dict.fromkeys(note for part in downloads[0].parts for note in part.left_out)),
        notices=tuple(dict.fromkeys(notices)),
        parts=tuple(parts),
    )


def _distinct(downloads: list[Download]) -> int:
    """How many downloads were merged; 0 for one, even if it was given twice."""
    count = len({download.as_of for download in downloads}) if downloads[1:] else 1
    return count if count > 1 else 0


def _with_images(records: Columns, parts: list[Part]) -> Columns:
    images: dict[str, tuple[str, ...]] = {}
    for part in parts:
        for post_id, fingerprints in part.images.items():
            images[post_id] = tuple(sorted({*images.get(post_id, ()), *fingerprints}))
    if not images:
        return records
    media = [images.get(post_id, ()) for post_id in records["id"].tolist()]
    return records | {"media": np.fromiter(media, object, len(media))}


def _tables(records: Columns, *choices: NDArray[np.bool_]) -> list[pd.DataFrame]:
    """The rows of each choice, oldest first. Within a second the ids decide, not the order in the file."""
    times = records["time"]
    rows = np.argsort(times, kind="stable")
    same = np.flatnonzero(times[rows[1:]] == times[rows[:-1]])
    tied = np.union1d(same, same + 1)
    ids, seconds = records["id"][rows[tied]], times[rows[tied]].astype(np.int64).tolist()
    order = sorted(zip(seconds, map(len, ids), ids, rows[tied].tolist(), strict=True))
    rows[tied] = [key[-1] for key in order]
    shares = [rows[chosen[rows]] for chosen in choices]
    # Cutting one table costs a fraction of making three.
    table = post_table(**rows_of(records, np.concatenate(shares)))
    ends = accumulate(map(len, shares), initial=0)
    return [table.iloc[start:end].reset_index(drop=True) for start, end in pairwise(ends)]


def _profile(downloads: list[Download]) -> Profile:
    """Each field from the newest part that has it. Every other handle of the account is a former one."""
    parts = [part for download in downloads for part in download.parts]
    # What the user typed gives way to what an export says.
    profiles = [part.profile for part in sorted(parts, key=lambda part: part.is_typed)]
    described = (
        download for download in downloads if any(part.profile.account_id for part in download.parts)
    )
    current = [part.profile for part in next(described, downloads[0]).parts]
    values: dict[str, Any] = {}
    for name in (field.name for field in fields(Profile)):
        found = (getattr(profile, name) for profile in (current if name in _REMOVABLE else profiles))
        values[name] = next((value for value in found if value is not None), None)
    handles = [name for profile in profiles for name in (profile.screen_name, *profile.former_screen_names)]
    former = {name.lower(): name for name in handles if name}
    former.pop((values["screen_name"] or "").lower(), None)
    values["former_screen_names"] = tuple(former.values())
    values["aliases"] = frozenset().union(*(profile.aliases for profile in profiles))
    return Profile(**values)


def _unavailable(part: Part, profile: Profile) -> list[Message]:
    absent = {
        "no_account_file": profile.screen_name,
        "no_avatar": profile.avatar,
        "no_mastodon_follows" if PLATFORMS[part.platform].follows_file else "no_follows": profile.following,
    }
    return [notice(code) for code, value in absent.items() if value is None]
