"""The files of an X export that describe the account: its public profile, and what only X knows."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from itertools import repeat
from operator import attrgetter
from typing import Any, TypeVar

from msgspec import Struct

from linkaudit.importers import limits
from linkaudit.importers.dates import as_datetime, parse_time, parse_times
from linkaudit.importers.members import Files, Member
from linkaudit.importers.parts import Part
from linkaudit.importers.side_files import optional, read_list, read_picture
from linkaudit.importers.x.descriptor import ARCHIVE
from linkaudit.model.account import Identifier, IdentifierKind
from linkaudit.support.progress import Progress

T = TypeVar("T")

# For each file: the kind of identifier, where a record holds it, and where it holds its time.
_IDENTIFIERS: dict[str, list[tuple[IdentifierKind, str, str]]] = {
    "account": [("email", "account.email", "")],
    "email-address-change": [
        ("email", "emailAddressChange.emailChange.changedTo", "emailAddressChange.emailChange.changedAt"),
        ("email", "emailAddressChange.emailChange.changedFrom", ""),
    ],
    "phone-number": [("phone", "device.phoneNumber", "")],
    "account-creation-ip": [("signup_ip", "accountCreationIp.userCreationIp", "")],
    "ip-audit": [("login_ip", "ipAudit.loginIp", "ipAudit.createdAt")],
    "device-token": [("device", "deviceToken.token", "deviceToken.lastSeenAt")],
    "ni-devices": [
        ("device", "niDeviceResponse.pushDevice.udid", ""),
        ("device", "niDeviceResponse.pushDevice.token", ""),
        ("phone", "niDeviceResponse.messagingDevice.phoneNumber", ""),
        ("phone", "niDeviceResponse.messagingDevice.phone_number", ""),
    ],
}
# X's README names the fields of these files but not how they are nested, so they are looked for at any depth.
_NESTED_IDENTIFIERS: dict[str, dict[str, IdentifierKind]] = {
    "sso": {"ssoEmail": "email", "ssoId": "signin"},
    "key-registry": {"deviceId": "device", "registrationToken": "device", "identityKey": "device"},
}
# Fields of the long profile that hold X's own terms, which every such profile would share.
_NOT_WORDS = re.compile(r"(?i:.*type|.*key|style|mutability|visibility|id)|.*(?:Id|At|Ms|_id|_at)")


class _Followed(Struct, gc=False, rename="camel"):
    account_id: str | int | None = None


class _Follow(Struct, gc=False):
    """A record of either file. There can be millions, and one that was edited by hand is skipped."""

    following: _Followed | list[Any] | str | float | bool | None = None
    follower: _Followed | list[Any] | str | float | bool | None = None


def files_named(files: Files, names: str) -> list[Member]:
    """Return the data files whose name fits the pattern `names`, with their later parts."""
    pattern = re.compile(rf"(?:{names})(?:-part\d+)?\.js")
    return [
        files[path] for path in sorted(filter(pattern.fullmatch, files), key=lambda path: (len(path), path))
    ]


def read_account_files(files: Files, part: Part, progress: Progress) -> None:
    """Give the part its profile and its identifiers."""
    named = defaultdict(list)
    for member in files_named(files, "[a-z-]+?"):
        named[ARCHIVE.part_suffix.sub("", member.name).removesuffix(".js")].append(member)

    def read(name: str, kind: type[T], limit: int = limits.SMALL_FILE_BYTES) -> list[T]:
        found: list[T] = []
        for member in named.get(name, ()):
            with optional(part):
                found += read_list(member, kind, part, progress, limit=limit)
        return found

    def records(name: str) -> list[Any]:
        return read(name, dict[str, Any])

    def follows(name: str) -> frozenset[str] | None:
        faults = len(part.notices)
        found = map(attrgetter(name), read(name, _Follow, limits.HELD_BYTES))
        ids = frozenset([str(each.account_id).strip() for each in found if type(each) is _Followed]) - {
            "",
            "None",
        }
        is_given = any(member.size for member in named.get(name, ()))
        return ids if is_given and len(part.notices) == faults else None

    private = {name: records(name) for name in _IDENTIFIERS}
    account, profile = next(iter(private["account"]), None), next(iter(records("profile")), None)
    handle = _text(account, "account.username") or part.profile.screen_name
    handles = [
        _text(change, f"screenNameChange.screenNameChange.{side}")
        for change in records("screen-name-change")
        for side in ("changedFrom", "changedTo")
    ]
    long_profile = dict.fromkeys(
        text for key, text in _all_texts(records("expanded-profile")) if not _NOT_WORDS.fullmatch(key)
    )
    avatar, banner = _pictures(files, profile)
    part.profile = replace(
        part.profile,
        screen_name=handle,
        account_id=_text(account, "account.accountId") or part.profile.account_id,
        name=_text(account, "account.accountDisplayName") or part.profile.name,
        created=parse_time(_text(account, "account.createdAt")),
        bio="\n".join(filter(None, [_text(profile, "profile.description.bio"), *long_profile])) or None,
        location=_text(profile, "profile.description.location"),
        website=_text(profile, "profile.description.website"),
        former_screen_names=tuple(filter(None, handles)),
        avatar=read_picture(avatar, part, progress),
        banner=read_picture(banner, part, progress),
        following=follows("following"),
        followers=follows("follower"),
    )
    for name, found in private.items():
        part.identifiers += _identifiers(name, found, part.profile.created)
    for name, kinds in _NESTED_IDENTIFIERS.items():
        texts = _all_texts(records(name))
        part.identifiers += [Identifier(kinds[key], text) for key, text in texts if key in kinds]
    if changes := records("protected-history"):
        times, actions = (_texts(changes, f"protectedHistory.{key}") for key in ("protectedAt", "action"))
        part.seems_protected = max(zip(times, actions, strict=True))[1].lower() == "protect"


def _all_texts(records: list[Any]) -> Iterator[tuple[str, str]]:
    """Every string in the records, in their order, with the key that it stands under."""
    waiting: list[tuple[str, Any]] = [("", records)]
    while waiting:
        key, value = waiting.pop()
        if isinstance(value, dict):
            waiting += reversed(value.items())
        elif isinstance(value, list):
            waiting += [(key, item) for item in reversed(value)]
        elif isinstance(value, str) and value.strip():
            yield key, value.strip()


def _identifiers(name: str, records: list[Any], created: datetime | None) -> Iterator[Identifier]:
    for kind, value_path, time_path in _IDENTIFIERS[name] if records else ():
        values = _texts(records, value_path)
        times = map(as_datetime, parse_times(_texts(records, time_path))) if time_path else repeat(None)
        for value, time in zip(values, times, strict=False):
            if value:
                is_former = name == "email-address-change"
                yield Identifier(kind, value, created if kind == "signup_ip" else time, is_former)


def _text(record: Any, path: str) -> str | None:
    return _texts([record], path)[0] or None


def _texts(records: list[Any], path: str) -> list[str]:
    """The text at a dotted path in each, or "". Owners edit these files, so any level can be absent."""
    values = records
    for key in path.split("."):
        values = [value.get(key) if type(value) is dict else None for value in values]
    return list(map(_as_text, values))


def _as_text(value: Any) -> str:
    return str(value).strip() if type(value) in (str, int) else ""


def _pictures(files: Files, profile: Any) -> tuple[Member | None, Member | None]:
    """The avatar and the banner. Each file is named `<account id>-<end of its address>`."""
    pictures = {
        member.name.partition("-")[2].partition(".")[0] or member.name.partition(".")[0]: member
        for path, member in files.items()
        if path.startswith("profile_media/")
    }
    avatar, banner = (
        pictures.pop((_text(profile, f"profile.{field}") or "/").rpartition("/")[2].partition(".")[0], None)
        for field in ("avatarMediaUrl", "headerMediaUrl")
    )
    # Where profile.js is absent or edited, the names still tell: a banner's is the time of its upload.
    for name, member in sorted(pictures.items()):
        if member.is_image and name.isdecimal() and len(name) == 10:
            banner = banner or member
        elif member.is_image:
            avatar = avatar or member
    return avatar, banner
