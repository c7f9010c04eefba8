"""What every check returns: findings, and the evidence behind them."""

from collections.abc import Collection
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, Any

from linkaudit.model.remedy import Remedy
from linkaudit.support.i18n import N_
from linkaudit.support.messages import AccountRef, Message, Redaction

# It brings in pandas, and the window needs `Verdict` for its first paint.
if TYPE_CHECKING:
    from linkaudit.model.account import TableName

WAS_PUBLIC = "was_public"  # the code of a sentence about evidence that has gone


class Verdict(StrEnum):
    """What an audit says about a pair, worst first."""

    LINKED = "linked"
    AT_RISK = "at_risk"
    CANNOT_TELL = "cannot_tell"
    NO_LINK_FOUND = "no_link_found"

    @property
    def rank(self) -> int:
        """The place in this order, from 0 for the worst."""
        return list(Verdict).index(self)


# The verdicts that point to a link.
FOUND = (Verdict.LINKED, Verdict.AT_RISK)

# The strengths from which evidence of any kind gives these verdicts.
AT_RISK, LINKED = 0.5, 0.9
# The most for what all members of one circle share, such as a movement's tags and contacts.
ONE_CIRCLE = 0.75


class Audience(StrEnum):
    """Who can see a piece of evidence, widest first."""

    ANYONE = "anyone"
    COPY_KEEPERS = "copy_keepers"  # anyone who kept copies of what has since been deleted
    FOLLOWERS = "followers"  # the approved followers of a protected account
    PLATFORM = "platform"  # and whoever can compel or breach it


# The audiences of what is or ever was public.
PUBLIC = (Audience.ANYONE, Audience.COPY_KEEPERS)


class Cause(StrEnum):
    """Why two accounts share something. Findings with one cause count once, however many checks report it."""

    TOPIC = "topic"  # the same subjects make words, contacts and style alike all at once
    CIRCLE = "circle"  # the people, tags and sites around both accounts
    COPIES = "copies"
    TIES = "ties"
    TIMING = "timing"
    APPS = "apps"
    PROFILE = "profile"
    IDENTIFIER = "identifier"
    FACTS = "facts"  # the same life: towns, work, family


class Ground(Enum):
    """What a finding rests on, which says how to show it and how to tell whether a step has ended it."""

    PIECES = auto()  # its pieces of evidence, each of which can be removed by itself
    WRITING = auto()  # all the posts as a whole, so a change has to be judged again
    PROFILE = auto()  # the two profiles as a whole, and no post


_SEEN_BY_FOLLOWERS = Message(
    "seen_by_followers",
    N_("Approved followers of the protected account, and anyone who copied it earlier, can see a link."),
)

Span = tuple[int, int]  # the start and end of a stretch of text, in characters


@dataclass(frozen=True)
class PostRef:
    """One of the user's posts, with the stretches of its `public_texts` that show some evidence."""

    account: AccountRef
    table: "TableName"
    row: int
    spans: tuple[Span, ...] = ()
    is_gone_like: bool = field(default=False, compare=False)  # withdrawn, or hidden by the platform

    @property
    def unmarked(self) -> "PostRef":
        """The same post without its spans, which is equal whatever evidence it was found for."""
        return replace(self, spans=()) if self.spans else self

    @property
    def is_live(self) -> bool:
        """Whether it is still public."""
        return self.table != "once_public" and not self.is_gone_like


@dataclass(frozen=True)
class ProfileRef:
    """One field of the profile of one of the user's accounts, which shows some evidence."""

    account: AccountRef
    field: str  # the name of a field of `Profile`
    is_current: bool = True  # False if only an older export has the value that shows it


@dataclass(frozen=True, repr=False)
class Evidence:
    """One thing that two accounts share. `message.code` names its sort, such as "shared_hashtag"."""

    message: Message
    remedy: Remedy
    posts: tuple[PostRef, ...] = ()  # every post that shows it, in either account
    value: str = ""  # the handle, hashtag, link, word or app; private, and masked if it is an identifier
    profiles: tuple[ProfileRef, ...] = ()  # every field that shows it, in either profile
    _: KW_ONLY
    term: str = ""  # what the user can add to `common_terms` so that it stops counting; "" if nothing
    values: tuple[str, ...] = ()  # in place of `value`, where one piece stands for many small things
    # `with_audience` fills these two in from the finding.
    cause: Cause | None = None
    audience: Audience = Audience.ANYONE

    @property
    def is_deleted(self) -> bool:
        """Whether one of the accounts shows it only in posts or a profile that are no longer public."""
        live = {post.account for post in self.posts if post.is_live}
        live |= {field.account for field in self.profiles if field.is_current}
        return bool(self.accounts - live)

    @property
    def has_gone(self) -> bool:
        """Whether it is a thing of the past, whoever could see it."""
        return self.is_deleted or self.audience is Audience.COPY_KEEPERS

    @property
    def accounts(self) -> set[AccountRef]:
        """The accounts whose posts or profile show it, or once did."""
        return {post.account for post in self.posts} | {field.account for field in self.profiles}

    def to_dict(self, redaction: Redaction | None = None) -> dict[str, Any]:
        """Return an item of a signal's `evidence[]` in the JSON."""
        return {
            "code": self.message.code,
            "text": self.message.text(redaction),
            "posts": len(self.posts),
            "cause": self.cause and self.cause.value,
            "audience": self.audience.value,
        }


@dataclass(frozen=True, repr=False)
class Finding:
    """What a check concludes about a pair from some evidence, by itself and the same in both directions."""

    source: str  # the name of the check, or of the kind of signal
    verdict: Verdict
    strength: float  # from 0 to 1; from 0.5 is at risk and from 0.9 is linked, whatever the source
    why: Message  # one sentence
    cause: Cause
    _: KW_ONLY
    evidence: tuple[Evidence, ...] = ()  # strongest first
    read: tuple[AccountRef, ...] = ()  # the accounts whose posts or follows an attacker must read to find it
    audience: Audience = Audience.ANYONE
    ground: Ground = Ground.PIECES  # `compare_with_audience` fills it in from the check
    leak: Message | None = None  # how the public can still learn of it, where its audience is narrower
    # Finding no shared link or picture proves nothing. Only a check that owners rarely pass sets this.
    can_clear: bool = False
    # A friend or colleague could leave it too. `auditing.verdict` says when such a finding adds to others.
    circle_wide: bool = False

    @property
    def has_gone(self) -> bool:
        """Whether all that showed it has been deleted, whoever could see it."""
        is_deleted = bool(self.evidence) and all(item.is_deleted for item in self.evidence)
        return is_deleted or self.audience is Audience.COPY_KEEPERS

    def to_dict(self) -> dict[str, Any]:
        """Return an item of a pair's `findings[]` in the JSON."""
        return {
            "source": self.source,
            "verdict": self.verdict.value,
            "strength": float(self.strength),
            "why": self.why.text(),
            "cause": self.cause.value,
            "audience": self.audience.value,
        }


def verdict_at(strength: float) -> Verdict:
    """Return what evidence of this strength says by itself. Below "at risk" it is only a lead."""
    if strength >= LINKED:
        return Verdict.LINKED
    return Verdict.AT_RISK if strength >= AT_RISK else Verdict.CANNOT_TELL


def with_audience(finding: Finding, protected: Collection[AccountRef]) -> Finding:
    """Return the finding and its evidence marked with who can see them, given the protected accounts."""
    audience, leak = finding.audience, finding.leak
    if audience in PUBLIC and any(account in protected for account in finding.read):
        audience, leak = Audience.FOLLOWERS, _SEEN_BY_FOLLOWERS if finding.verdict in FOUND else None

    def marked(item: Evidence) -> Evidence:
        deleted = audience is Audience.ANYONE and item.is_deleted
        return replace(item, cause=finding.cause, audience=Audience.COPY_KEEPERS if deleted else audience)

    evidence = tuple(map(marked, finding.evidence))
    if evidence and all(item.audience is Audience.COPY_KEEPERS for item in evidence):
        audience = Audience.COPY_KEEPERS
    return replace(finding, evidence=evidence, audience=audience, leak=leak)


def in_the_past(sentence: Message) -> Message:
    """Return a sentence about evidence, marked as no longer public unless it says so already."""
    if sentence.code == WAS_PUBLIC:
        return sentence
    return Message(WAS_PUBLIC, N_("This was public, and has gone: {found}"), found=sentence)
