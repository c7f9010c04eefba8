"""What the facts check returns for an account, and for a draft."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any

from linkaudit.extract.gazetteer import Place
from linkaudit.extract.record import public_record
from linkaudit.facts.coverage import NEVER_LOOKED_FOR
from linkaudit.facts.kinds import KINDS
from linkaudit.model.account import TABLES, Account
from linkaudit.model.evidence import Evidence, PostRef, ProfileRef, Span
from linkaudit.model.remedy import Remedy
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import HIDDEN, Message, Redaction

HOME = "home"  # the category of a geotag at which the writer spends their nights

_STATED = N_("{kind}: {value}.")
_GUESSED = N_("{kind}, a guess: {value}.")


class Private(Message):
    """A message that is hidden as a whole, because even its fixed words (a month, "former") tell."""

    __slots__ = ()

    def text(self, redaction: Redaction | None = None) -> str:
        """Return the text, or only a mask where names are hidden."""
        return super().text() if redaction is None else HIDDEN


def as_written(text: str) -> Private:
    """Return the writer's own words as the value of a fact."""
    return Private("fact_words", "{words}", words=" ".join(text.split()))


@dataclass(frozen=True, repr=False)
class Claim:
    """One thing about the writer. Claims with the same `kind` and `key` are the same fact in any wording."""

    kind: str  # a key of `KINDS`
    key: str  # private
    value: Private
    _: KW_ONLY
    stated: bool = True  # False for a guess
    former: bool = False  # true once, such as a town that the writer left
    category: str = ""  # in English whatever the language: "nurse", "daughter", "dog"
    subtype: str = ""  # a pet's breed, a vehicle's model, an address's postcode, or an age and its year
    name: str = ""  # folded: a relative's, a pet's or the writer's own
    place: Place | None = None
    born: tuple[float, float] | None = None  # the earliest and latest time of birth, in years
    day_of_year: int | None = None  # of a birthday, from 1, in a leap year

    @property
    def title(self) -> Message:
        """The name of its kind, such as "Job"."""
        return KINDS[self.kind].title

    @property
    def message(self) -> Message:
        """The fact as a short sentence, such as "Job: nurse."."""
        template = _STATED if self.stated else _GUESSED
        return Message(f"fact_{KINDS[self.kind].public_name}", template, kind=self.title, value=self.value)

    @property
    def why(self) -> Message:
        """A sentence on what an attacker does with a fact of its kind."""
        return KINDS[self.kind].why

    @property
    def reach(self) -> int:
        """How far it leads by itself: `DOOR` (0), `SHORT_LIST` or `GROUP` of `kinds`."""
        return KINDS[self.kind].reach

    @property
    def points_to_one(self) -> bool:
        """Whether it picks out one person or one home, as a first name, a street or a postcode does not."""
        if self.kind == "address":
            return self.stated and bool(self.category) and not self.key.endswith("/")
        return self.stated and (self.kind in ("phone", "email", "plate") or self.category == HOME)

    @property
    def remedy(self) -> Remedy:
        """What to do about it."""
        return KINDS[self.kind].remedy


@dataclass(frozen=True, repr=False, kw_only=True)
class DraftFact(Claim):
    """A claim in one text, with the stretch that makes it."""

    span: Span


@dataclass(frozen=True, repr=False, kw_only=True)
class Fact(Claim):
    """A claim about an account's writer, with everything public that gives it away."""

    posts: tuple[PostRef, ...] = ()  # newest first; for a guess, the most telling first
    profiles: tuple[ProfileRef, ...] = ()  # the fields that give it away

    @property
    def evidence(self) -> Evidence:
        """The fact in the form that the plan and the posts to review take."""
        return Evidence(self.message, self.remedy, self.posts, self.value.text(), self.profiles)

    @property
    def is_deleted(self) -> bool:
        """Whether only posts or a profile that are no longer public give it away."""
        return self.evidence.is_deleted

    def to_dict(self, account: Account, redaction: Redaction | None = None) -> dict[str, Any]:
        """Return an item of `accounts[].facts[]` in the JSON."""
        return {
            "kind": self.kind if redaction is None else KINDS[self.kind].public_name,
            "value": self.value.text(redaction),
            "stated": self.stated,
            "former": self.former,
            "in_profile": bool(self.profiles),
            "posts": _post_dicts(account, self.posts, redaction),
        }


def guessed(claim: Claim, posts: tuple[PostRef, ...]) -> Fact:
    """Return a claim as a guess, with the posts behind it."""
    return Fact(**vars(replace(claim, stated=False)), posts=posts)


@dataclass(frozen=True)
class Narrowing:
    """One step of the count: a fact, how many people are left after it, and where the figure is from."""

    fact: Fact
    people: float
    source: Message

    @property
    def rounded(self) -> int:
        """The number of people to one significant digit, since the shares are too rough for more."""
        return max(1, int(float(f"{self.people:.0e}")))


@dataclass(frozen=True, repr=False)
class Dossier:
    """The few lines that an attacker would write down, and how many people fit them."""

    lines: tuple[Message, ...]  # empty where nothing was found
    steps: tuple[Narrowing, ...]  # empty where there is no figure to start from
    people: int | None  # rounded; None where there is no figure
    count: Message  # "About 40 people fit this.", or why there is no count
    narrowest: Fact | None  # the counted fact without which the most people would fit
    uncounted: tuple[Fact, ...]  # in `lines` with no figure, so that fewer people really fit

    method = Message(
        "dossier_method",
        N_("The count is rough: it multiplies these shares as if they held everywhere and were independent."),
    )

    @property
    def remarks(self) -> tuple[Message, ...]:
        """Sentences to go with the count: which fact narrows it most, and whether it leaves any out."""
        if self.people is None or self.narrowest is None:
            return ()
        narrowest = Message(
            "dossier_narrowest", N_("What narrows it most: {kind}."), kind=self.narrowest.title
        )
        template = Nn_(
            "{count:,} more fact has no published figure and is not counted, so fewer people really fit.",
            "{count:,} more facts have no published figure and are not counted, so fewer people really fit.",
        )
        others = [Message("dossier_uncounted", template, count=len(self.uncounted))] if self.uncounted else []
        return narrowest, *others

    def to_dict(self, redaction: Redaction | None = None) -> dict[str, Any]:
        """Return `accounts[].dossier` in the JSON."""
        return {
            "lines": [line.text(redaction) for line in self.lines],
            "people": None if redaction else self.people,
            "count": self.count.text(redaction),
            "narrowest": self.narrowest and self.narrowest.kind,
            "sources": [step.source.text(redaction) for step in self.steps],
        }


@dataclass(frozen=True, repr=False)
class AccountFacts:
    """All that the facts check says about one account."""

    facts: tuple[Fact, ...]  # in the order of `KINDS`, and the likeliest first within a kind
    dossier: Dossier
    unread_languages: tuple[Message, ...]  # a sentence for each that has no language file

    @property
    def not_looked_for(self) -> tuple[Message, ...]:
        """The limits of the check for this account, those particular to it first."""
        return *self.unread_languages, *NEVER_LOOKED_FOR

    @property
    def stated(self) -> tuple[Fact, ...]:
        """The facts that the writer or the metadata states."""
        return tuple(fact for fact in self.facts if fact.stated)

    @property
    def guesses(self) -> tuple[Fact, ...]:
        """The facts that are only guessed."""
        return tuple(fact for fact in self.facts if not fact.stated)

    def to_dict(self, account: Account, redaction: Redaction | None = None) -> dict[str, Any]:
        """Return the keys that the check adds to an item of `accounts[]` in the JSON."""
        return {
            "facts": [fact.to_dict(account, redaction) for fact in self.facts],
            "dossier": self.dossier.to_dict(redaction),
            "facts_not_looked_for": [message.text(redaction) for message in self.not_looked_for],
        }


def _post_dicts(
    account: Account, posts: Sequence[PostRef], redaction: Redaction | None
) -> list[dict[str, Any]]:
    record = public_record(account)
    ids = record.column("id")
    rows = (record.starts[TABLES.index(post.table)] + post.row for post in posts)
    return [
        {
            "id": HIDDEN if redaction else ids[row],
            "deleted": post.table == "once_public",
            "text": HIDDEN if redaction else record.texts[row],
            "spans": [] if redaction else [list(span) for span in post.spans],
        }
        for post, row in zip(posts, rows, strict=True)
    ]
