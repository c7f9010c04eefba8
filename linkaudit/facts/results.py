"""What the facts check returns for an account, and for a draft."""

from dataclasses import KW_ONLY, dataclass
from typing import Any

from linkaudit.extract.gazetteer import Place
from linkaudit.facts.kinds import KINDS
from linkaudit.model.account import Account, public_texts
from linkaudit.model.evidence import Evidence, PostRef, Span
from linkaudit.model.remedy import Remedy
from linkaudit.support.i18n import N_
from linkaudit.support.messages import HIDDEN, AccountRef, Message, Redaction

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
    subtype: str = ""  # a pet's breed, or a vehicle's model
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
        return Message(f"fact_{self.kind}", template, kind=self.title, value=self.value)

    @property
    def why(self) -> Message:
        """A sentence on what an attacker does with a fact of its kind."""
        return KINDS[self.kind].why

    @property
    def reach(self) -> int:
        """How far it leads by itself: `DOOR` (0), `SHORT_LIST` or `GROUP` of `kinds`."""
        return KINDS[self.kind].reach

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
    profiles: tuple[AccountRef, ...] = ()  # the account itself, if its profile gives it away

    @property
    def evidence(self) -> Evidence:
        """The fact in the form that the plan and the posts to review take."""
        return Evidence(self.message, self.remedy, self.posts, self.value.text(), self.profiles)

    @property
    def is_deleted(self) -> bool:
        """Whether only posts that are no longer public give it away."""
        return self.evidence.is_deleted

    def to_dict(self, account: Account, redaction: Redaction | None = None) -> dict[str, Any]:
        """Return an item of `accounts[].facts[]` in the JSON."""
        return {
            "kind": self.kind,
            "value": self.value.text(redaction),
            "stated": self.stated,
            "former": self.former,
            "in_profile": bool(self.profiles),
            "posts": [_post_dict(account, post, redaction) for post in self.posts],
        }


@dataclass(frozen=True)
class Narrowing:
    """One step of the count: a fact, how many people are left after it, and where the figure is from."""

    fact: Fact
    people: float
    source: Message


@dataclass(frozen=True, repr=False)
class Dossier:
    """The few lines that an attacker would write down, and how many people fit them."""

    lines: tuple[Message, ...]  # empty where nothing was found
    steps: tuple[Narrowing, ...]  # empty where there is no figure to start from
    people: int | None  # rounded; None where there is no figure
    count: Message  # "About 40 people fit this.", or why there is no count
    narrowest: Fact | None  # the counted fact without which the most people would fit
    uncounted: tuple[Fact, ...]  # in `lines` with no figure, so that fewer people really fit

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
    not_looked_for: tuple[Message, ...]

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


def _post_dict(account: Account, post: PostRef, redaction: Redaction | None) -> dict[str, Any]:
    deleted = post.table == "once_public"
    if redaction is not None:
        return {"id": HIDDEN, "deleted": deleted, "text": HIDDEN, "spans": []}
    table = getattr(account, post.table)
    return {
        "id": table["id"].iat[post.row],
        "deleted": deleted,
        "text": public_texts(table[post.row : post.row + 1])[0],
        "spans": [list(span) for span in post.spans],
    }
