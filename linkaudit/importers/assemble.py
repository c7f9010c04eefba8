"""One account from its parts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from linkaudit.importers.columns import FLAGS, Columns, column, joined, rows_of
from linkaudit.importers.descriptor import Platform
from linkaudit.importers.downloads import Download, history, sort_into_downloads, withdrawn_likes
from linkaudit.importers.merged_profile import earlier_profiles, hidden_links, merged_profile
from linkaudit.importers.notices import NOT_CHECKED, counted, notice
from linkaudit.importers.parts import Part
from linkaudit.importers.platforms import PLATFORMS
from linkaudit.importers.problems import check_posts
from linkaudit.importers.x.long_texts import with_long_texts
from linkaudit.model.account import Account, Identifier, Profile, post_table
from linkaudit.support.messages import Message, Public

_NO_POSTS = post_table()


def assemble(parts: Sequence[Part]) -> Account:
    """Return the account that these parts describe. Raises `ArchiveError` if none of them has posts."""
    platform, downloads = PLATFORMS[parts[0].platform], sort_into_downloads(parts)
    newest_first = [part for download in downloads for part in download.parts]

    long_texts = [long for part in newest_first for long in part.long_texts]
    records, unmatched = with_long_texts(history(downloads), long_texts)
    check_posts(len(records["id"]))
    records = _with_images(records, newest_first)
    repost, deleted, superseded = (column(records, flag) for flag in FLAGS)
    gone = deleted | superseded
    own = ~gone & ~repost
    posts, reposts, once_public, likes = _tables(records, [own, repost & ~gone, gone], _likes(newest_first))
    profile = merged_profile(downloads)
    seems_protected = any(part.seems_protected for part in downloads[0].parts)
    left_out = [
        *counted(
            reposts=(repost & ~gone).sum(),
            deleted_posts=(deleted & ~superseded).sum(),
            superseded_edits=superseded.sum(),
            unmatched_long_texts=unmatched,
        ),
        *dict.fromkeys(note for part in downloads[0].parts for note in part.left_out),
    ]
    notices = [
        *downloads[0].gaps(),
        *(message for part in newest_first for message in part.notices),
        *counted(**_gaps(downloads), merged_exports=_distinct(downloads)),
        *(_about_posts(platform, records, own) if platform.is_official else ()),
        *(_about_profile(platform, profile) if platform.is_official else ()),
        *([notice("seems_protected")] if seems_protected else ()),
    ]
    notices = list(dict.fromkeys(notices))
    return Account(
        platform=platform.key,
        profile=profile,
        earlier_profiles=earlier_profiles(downloads, profile),
        posts=posts,
        reposts=reposts,
        once_public=once_public,
        likes=likes,
        withdrawn_likes=withdrawn_likes(downloads),
        identifiers=_identifiers(downloads),
        exported=downloads[0].exported,
        left_out=tuple(left_out),
        notices=tuple(notices),
        not_checked=tuple(message for message in (*notices, *left_out) if message.code in NOT_CHECKED),
        seems_protected=seems_protected,
        official=platform.is_official,
        parts=tuple(parts),
    )


def has_older_export(account: Account) -> bool:
    """Return whether the account was merged from exports of different times."""
    return bool(_older_parts(account))


def as_of_older_export(account: Account) -> Account | None:
    """Return the account as it was before its newest export, or None if it has only that one."""
    older = _older_parts(account)
    return assemble(older) if older else None


def _older_parts(account: Account) -> list[Part]:
    if len(account.parts) < 2:
        return []
    downloads = sort_into_downloads(account.parts)
    older = [part for each in downloads[1:] if each.as_of != downloads[0].as_of for part in each.parts]
    # What the user typed holds for every export.
    return [part for part in account.parts if part in older or part.is_typed] if older else []


def _distinct(downloads: list[Download]) -> int:
    """How many downloads were merged; 0 for one, even if it was given twice."""
    count = len({download.as_of for download in downloads}) if downloads[1:] else 1
    return count if count > 1 else 0


def _gaps(downloads: list[Download]) -> Counter[str]:
    """The parts of a download add up, while repeated downloads mostly have the same gaps."""
    gaps = Counter[str]()
    for download in downloads:
        gaps |= sum((part.gaps for part in download.parts), Counter[str]())
    return gaps


def _with_images(records: Columns, parts: list[Part]) -> Columns:
    images: dict[str, tuple[str, ...]] = {}
    for part in parts:
        for post_id, fingerprints in part.images.items():
            images[post_id] = tuple(sorted({*images.get(post_id, ()), *fingerprints}))
    if not images:
        return records
    media = [images.get(post_id, ()) for post_id in records["id"].tolist()]
    return records | {"media": np.fromiter(media, object, len(media))}


def _likes(parts: list[Part]) -> Columns:
    """Each like once, oldest first."""
    batches = [part.likes for part in parts if len(part.likes["time"])]
    likes = joined(batches)
    if batches[1:]:
        liked = zip(likes["source_user"].tolist(), likes["source_post"].tolist(), strict=True)
        likes = rows_of(likes, np.array(list({key: row for row, key in enumerate(liked)}.values()), np.intp))
    return rows_of(likes, np.argsort(likes["time"], kind="stable"))


def _tables(records: Columns, choices: list[NDArray[np.bool_]], likes: Columns) -> list[pd.DataFrame]:
    """The rows of each choice, oldest first, then the likes. Within a second the ids decide the order."""
    times = records["time"]
    rows = np.argsort(times, kind="stable")
    same = np.flatnonzero(times[rows[1:]] == times[rows[:-1]])
    tied = np.union1d(same, same + 1)
    ids, seconds = records["id"][rows[tied]], times[rows[tied]].astype(np.int64).tolist()
    order = sorted(zip(seconds, map(len, ids), ids, rows[tied].tolist(), strict=True))
    rows[tied] = [key[-1] for key in order]
    shares = [rows[chosen[rows]] for chosen in choices]
    ordered = rows_of(records, np.concatenate(shares))
    # Cutting one table costs a fraction of making four.
    table = post_table(**joined([ordered, likes] if len(likes["time"]) else [ordered]))
    ends = accumulate([*map(len, shares), len(likes["time"])], initial=0)
    return [_stretch(table, start, end) for start, end in pairwise(ends)]


def _stretch(table: pd.DataFrame, start: int, end: int) -> pd.DataFrame:
    if start == end:
        return _NO_POSTS
    if end - start == len(table):
        return table
    rows = table[start:end]
    rows.index = pd.RangeIndex(end - start)
    return rows


def _about_posts(platform: Platform, records: Columns, own: NDArray[np.bool_]) -> list[Message]:
    pictures = column(records, "pictures")
    pictured = np.flatnonzero(own & (pictures > 0))
    compared = np.fromiter(map(len, column(records, "media")[pictured]), int, len(pictured))
    return counted(
        date_only=(own & column(records, "date_only")).sum() if platform.times_have_zone else 0,
        no_time_zone=0 if platform.times_have_zone else own.sum(),
        rounded_ids=(own & (records["id"] == "")).sum(),
        missing_pictures=(pictures[pictured] - compared).clip(0).sum(),
        pictures_unseen=len(pictured),
    )


def _about_profile(platform: Platform, profile: Profile) -> list[Message]:
    notices = [] if profile.screen_name else [notice("no_account_file")]
    if not (profile.avatar or profile.avatar_fingerprint):
        notices.append(notice("no_avatar"))
    elif not profile.avatar:
        notices.append(notice("avatar_fingerprint_only"))
    if profile.following is None and platform.follows_file:
        fields = {"platform": Public(platform.name), "file": Public(platform.follows_file)}
        notices.append(notice("separate_follows", **fields))
    elif profile.following is None and platform.has_follows:
        notices.append(notice("no_follows"))
    if hidden_links(platform, profile):
        notices.append(notice("hidden_website", platform=Public(platform.name)))
    return notices


def _identifiers(downloads: Sequence[Download]) -> tuple[Identifier, ...]:
    """Return all identifiers. An address or number is former only if the newest download gives another."""
    newest = [each for part in downloads[0].parts for each in part.identifiers if not each.is_former]
    in_use = {kind: {each.value for each in newest if each.kind == kind} for kind in ("email", "phone")}

    def dated(each: Identifier) -> Identifier:
        values = in_use.get(each.kind)
        return each if values is None else replace(each, is_former=bool(values) and each.value not in values)

    parts = (part for download in downloads for part in download.parts)
    return tuple(dict.fromkeys(dated(each) for part in parts for each in part.identifiers))
