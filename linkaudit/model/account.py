"""An imported account: the same record whatever platform or export it came from."""

import hashlib
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property, wraps
from typing import Any, Concatenate, Literal, ParamSpec, TypeVar

import numpy as np
import pandas as pd

from linkaudit.support.i18n import N_, _
from linkaudit.support.messages import AccountRef, Message
from linkaudit.support.progress import Progress
from linkaudit.support.threads import lock_for

# "signin" is the id of a Google or Apple account that was used to sign in.
IdentifierKind = Literal["email", "phone", "signup_ip", "login_ip", "device", "signin"]
TableName = Literal["posts", "once_public", "reposts", "likes"]
TABLES: tuple[TableName, ...] = ("posts", "once_public", "reposts", "likes")

QUOTED = "> "

_TIME_TYPE = pd.DatetimeTZDtype("s", "UTC")

# The columns of a table of posts, each with the value that means "unknown" or "none".
POST_COLUMNS: Mapping[str, Any] = {
    "id": "",
    "time": None,  # UTC
    "date_only": False,  # the time of day is not real, or its zone is unknown
    "text": "",  # plain, links expanded, mentions as "@name", no link to attached media
    # The post's other public words, a line each: descriptions, poll options, "#tag", "r/community".
    # A line that starts with `QUOTED` holds someone else's words.
    "attached_text": "",
    "client": "",
    "mentions": (),  # lower-case handles; "name@host" on Mastodon, a DID on Bluesky
    "reply_to_user": "",  # in the form of `mentions`
    "reply_to_user_id": "",
    "reply_to_post": "",
    "source_user": "",  # whose post this reposts or quotes, in the form of `mentions`
    "source_post": "",
    "media": (),  # fingerprints of attached image files: equal bytes, equal fingerprint
    "picture_positions": (),  # (latitude, longitude) left in attached pictures that anyone can download
    "latitude": float("nan"),  # a geotag
    "longitude": float("nan"),
}


def post_table(**columns: Sequence[Any] | np.ndarray) -> pd.DataFrame:
    """Return a table of posts from the columns that are known; the others get their empty value."""
    rows = pd.RangeIndex(len(next(iter(columns.values()), ())))
    table = {}
    for name, empty in POST_COLUMNS.items():
        values = columns.get(name)
        if values is None:
            values = np.empty(len(rows), object)
            values.fill(empty)
        if name == "time":
            table[name] = _utc_seconds(values)
        elif isinstance(empty, bool | float):
            table[name] = np.asarray(values, type(empty))
        else:
            table[name] = pd.Index(values, object, copy=False, tupleize_cols=False)
    return pd.DataFrame(table, rows, copy=False)


def _utc_seconds(values: Any) -> Any:
    if isinstance(values, np.ndarray) and values.dtype == "datetime64[s]":
        return pd.array(values, _TIME_TYPE)  # a third of the cost, which counts for small exports
    return pd.to_datetime(values, utc=True, cache=False).as_unit("s").array


def public_texts(table: pd.DataFrame) -> list[str]:
    """Return all that a reader sees of each post: its text, then its attached text on a new line.

    Every span in a piece of evidence counts characters of these strings.
    """
    pairs = zip(table["text"].tolist(), table["attached_text"].tolist(), strict=True)
    return [f"{text}\n{attached}" if attached else text for text, attached in pairs]


@dataclass(frozen=True, repr=False)
class Profile:
    """What an account shows about itself. `None` is "not in the export", which is never a mismatch."""

    screen_name: str | None = None  # without "@" or host
    host: str | None = None  # a Mastodon server
    web_host: str | None = None  # where its pages are, if that is not `host`
    account_id: str | None = None
    name: str | None = None
    bio: str | None = None
    location: str | None = None
    website: str | None = None
    created: datetime | None = None
    former_screen_names: tuple[str, ...] = ()
    # Other lower-case names and ids of this very account, such as its handle under its server's web host.
    aliases: frozenset[str] = frozenset()
    # Accounts that it publicly says are the same person's, or has moved to: ids and handles, in lower case.
    declared_accounts: frozenset[str] = frozenset()
    avatar: bytes | None = None  # an encoded image, checked against the pixel limit
    banner: bytes | None = None
    avatar_fingerprint: str | None = None  # as in the `media` column, for an export without the picture
    banner_fingerprint: str | None = None
    following: frozenset[str] | None = None  # account ids; "name@host" on Mastodon
    followers: frozenset[str] | None = None


@dataclass(frozen=True)
class Identifier:
    """Something only the platform knows. It is compared in memory and only ever shown masked."""

    kind: IdentifierKind
    value: str = field(repr=False)
    time: datetime | None = field(default=None, repr=False)
    is_former: bool = False  # an e-mail address or phone number that another has replaced


@dataclass(frozen=True, eq=False, repr=False)
class Account:
    """One of the user's accounts, as its exports show it.

    Its tables hold `POST_COLUMNS`, oldest first, indexed from 0, and are never changed in place.
    """

    platform: str  # the key of its descriptor: see `importers.platforms.platform_of`
    profile: Profile
    posts: pd.DataFrame  # the owner's live, public posts
    reposts: pd.DataFrame = field(default_factory=post_table)
    once_public: pd.DataFrame = field(default_factory=post_table)  # deleted posts and superseded edits
    # Likes that are or were public. `source_user` and `source_post` say what was liked. `time` may be NaT.
    likes: pd.DataFrame = field(default_factory=post_table)
    # The `source_user` and `source_post` of those among them that a newer export no longer has.
    withdrawn_likes: frozenset[tuple[str, str]] = frozenset()
    earlier_profiles: tuple[Profile, ...] = ()  # as older exports show it, where that differs; newest first
    identifiers: tuple[Identifier, ...] = ()
    exported: datetime | None = None
    left_out: tuple[Message, ...] = ()  # what the export held that is not in `posts`, and why
    notices: tuple[Message, ...] = ()
    not_checked: tuple[Message, ...] = ()  # what is or may be public, and the export does not let us compare
    seems_protected: bool = False  # the export suggests it, but only `Role.protected` counts
    official: bool = True  # False for writing that the user added by hand; every pair needs one export
    parts: tuple[Any, ...] = ()  # what the importers made it from, so that more files can join it
    original: "Account | None" = None  # set by `revised`: the loaded account that this is a version of
    _derived: dict[Hashable, Any] = field(default_factory=dict, init=False)
    _from_posts: dict[Hashable, Any] = field(default_factory=dict, init=False)

    @property
    def screen_name(self) -> str | None:
        """The handle, without "@" or host, if it is known."""
        return self.profile.screen_name

    @property
    def own_posts(self) -> int:
        """How many of the owner's posts are public now."""
        return len(self.posts)

    @cached_property
    def content_seed(self) -> int:
        """A seed from the words alone, so that a result never depends on what else is loaded."""
        if self.original:
            return self.original.content_seed
        words = b"\0".join([text.encode(errors="replace") for text in self.posts["text"].tolist()])
        return int.from_bytes(hashlib.blake2b(words, digest_size=8).digest())

    @cached_property
    def ref(self) -> AccountRef:
        """This account as a field of a `Message`."""
        if self.original:
            return self.original.ref
        profile = self.profile
        handle = "".join(f"@{part}" for part in (profile.screen_name, profile.host) if part)
        key = f"{self.platform}/{profile.account_id}/{handle}/{self.content_seed}"
        unnamed = f"@?{self.content_seed % 1000:03}" if self.official else _("Your writing")
        return AccountRef(key, handle or profile.name or profile.account_id or unnamed)

    @property
    def named_not_checked(self) -> list[Message]:
        """`not_checked` for a place that is about several accounts: each sentence says whose it is."""
        template = N_("{account}: {gap}")
        return [
            gap if "account" in gap.fields else Message(gap.code, template, account=self.ref, gap=gap)
            for gap in self.not_checked
        ]

    def revised(self, **fields: Any) -> "Account":
        """Return a version of this account with some fields replaced, such as one with fewer posts.

        It keeps this account's name in sentences and its random draws, so only the change moves a result.
        """
        version = replace(self, original=self.original or self, **fields)
        if all(getattr(version, name) is getattr(self, name) for name in TABLES):
            version._from_posts.update(self._from_posts)
        return version


P = ParamSpec("P")
T = TypeVar("T")


def per_account(compute: Callable[Concatenate[Account, P], T]) -> Callable[Concatenate[Account, P], T]:
    """Remember a result on the account itself: computed once for all its pairs, and gone when it goes."""
    return _remembering(compute, lambda account: account._derived)


def per_posts(compute: Callable[Concatenate[Account, P], T]) -> Callable[Concatenate[Account, P], T]:
    """As `per_account`, for what ignores profile and identifiers. A what-if with the same posts shares it."""
    return _remembering(compute, lambda account: account._from_posts)


def per_live_posts(compute: Callable[Concatenate[Account, P], T]) -> Callable[Concatenate[Account, P], T]:
    """As `per_posts`, for what reads only `posts`. The account without its deleted posts shares it."""
    return _remembering(compute, lambda account: table_holder(account, "posts")._from_posts)


def per_writing(compute: Callable[Concatenate[Account, P], T]) -> Callable[Concatenate[Account, P], T]:
    """As `per_posts`, for what reads only `posts` and `once_public`. A version with other likes shares it."""
    return _remembering(compute, lambda account: table_holder(account, "posts", "once_public")._from_posts)


def table_holder(account: Account, *names: TableName) -> Account:
    """Return the loaded account if this version has left these tables alone, so that they are read once."""
    original = account.original or account
    return original if all(getattr(original, name) is getattr(account, name) for name in names) else account


def _remembering(
    compute: Callable[Concatenate[Account, P], T], memory_of: Callable[[Account], dict[Hashable, Any]]
) -> Callable[Concatenate[Account, P], T]:
    @wraps(compute)
    def remembered(account: Account, /, *args: P.args, **kwargs: P.kwargs) -> T:
        # A progress bar, which comes last, has no bearing on the result.
        inputs = args[:-1] if args and isinstance(args[-1], Progress) else args
        memory, key = memory_of(account), (compute, inputs, *kwargs.items())
        if key not in memory:
            with lock_for((id(memory), key)):
                if key not in memory:
                    memory[key] = compute(account, *args, **kwargs)
        return memory[key]

    return remembered


@dataclass(frozen=True)
class Role:
    """What the user says about an account, which no export does."""

    secret: bool = False
    protected: bool = False  # only approved followers can read its posts
    compartment: str | None = None  # accounts that share one may be known as one person
    several_writers: bool = False  # other people post from it too, so only part of it is the user's
