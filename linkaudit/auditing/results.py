"""What an audit returns. Accounts are named by their index in `Report.accounts`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from linkaudit.auditing.checks.interface import CheckResult
from linkaudit.auditing.checks.signals import SIGNALS
from linkaudit.auditing.checks.style import STYLE
from linkaudit.auditing.compartments import Chain, find_chains, must_stay_apart, urgency
from linkaudit.auditing.settings import Settings
from linkaudit.auditing.verdict import PairVerdict
from linkaudit.crowds.catalogue import Crowd
from linkaudit.facts.find import facts_of
from linkaudit.facts.results import AccountFacts
from linkaudit.importers.descriptor import Platform
from linkaudit.importers.platforms import platform_of
from linkaudit.model.account import Account, Role
from linkaudit.model.evidence import Finding, Verdict
from linkaudit.profiles.results import ProfileResult
from linkaudit.signals.results import Signal
from linkaudit.style.judge import StyleJudgement
from linkaudit.style.results import CurvePoint, Feature, ModelResult
from linkaudit.support.i18n import direction_marks
from linkaudit.support.messages import Message

JsonObject = dict[str, Any]


@dataclass(frozen=True, eq=False, repr=False)
class AccountSummary:
    """One account as the audit used it, with what was left out."""

    account: Account
    role: Role
    language: str  # an ISO code, or "und"
    style_posts: int
    left_out: tuple[Message, ...]  # from the export, then from the measure of style
    notices: tuple[Message, ...]

    @property
    def platform(self) -> Platform:
        """The descriptor of the account's platform."""
        return platform_of(self.account)

    @property
    def facts(self) -> AccountFacts:
        """What a stranger can learn about the writer. The guesses are worked out on first use."""
        return facts_of(self.account)

    def to_dict(self) -> JsonObject:
        """Return an item of `accounts[]` in the JSON."""
        return {
            "screen_name": self.account.screen_name,
            "platform": self.account.platform,
            "own_posts": self.account.own_posts,
            "style_posts": self.style_posts,
            "reposts": len(self.account.reposts),
            "notices": _texts(self.notices),
            "left_out": _texts(self.left_out),
            "language": self.language,
            "secret": self.role.secret,
            "protected": self.role.protected,
            "compartment": self.role.compartment,
            "several_writers": self.role.several_writers,
            "official": self.account.official,
            **self.facts.to_dict(self.account),
        }


@dataclass(frozen=True, eq=False, repr=False)
class Ranking:
    """Where the text models place one record among a crowd, given the other record's posts."""

    crowd: Crowd | None  # None where no crowd fits; each model then has the reason
    models: Mapping[str, ModelResult]
    prol_crowd: Crowd | None  # None where the language has no crowd of long records
    prol: Mapping[str, ModelResult]  # the paper's models in that crowd, for reference

    def to_dict(self) -> JsonObject:
        """Return the keys that a link and the self-audit share in the JSON."""
        return {
            "crowd": self.crowd and self.crowd.name,
            "models": {name: _model_dict(result) for name, result in self.models.items()},
            "prol": {name: _model_dict(result) for name, result in self.prol.items()},
        }


@dataclass(frozen=True, eq=False, repr=False)
class Link(Ranking):
    """One direction of a pair: the attacker knows `identified` and has the posts of `anonymous`."""

    identified: int
    anonymous: int
    verdict: Verdict  # that of its `Pair`
    profile: ProfileResult
    signals: tuple[Signal, ...]  # those of its `Pair`

    def to_dict(self) -> JsonObject:
        """Return an item of `links[]` in the JSON."""
        return {
            "identified": self.identified,
            "anonymous": self.anonymous,
            "verdict": self.verdict.value,
            **super().to_dict(),
            "profile": self.profile.to_dict(),
            "signals": [signal.to_dict() for signal in self.signals],
        }


@dataclass(frozen=True, eq=False, repr=False)
class SelfAudit(Ranking):
    """How recognisable is one account? Its early posts stand as identified, its late ones as anonymous."""

    early: Account  # features and `PostRef` rows refer to these two parts
    late: Account
    answer: Message | None  # in a few words; None where style could not be judged
    why: Message
    signals: tuple[Signal, ...]  # identifying words; their `PostRef` rows refer to the whole account

    @property
    def summary(self) -> Message:
        """The answer and its reason together."""
        if self.answer is None:
            return self.why
        return Message(self.why.code, "{answer} {why}", answer=self.answer, why=self.why)

    def to_dict(self) -> JsonObject:
        """Return `self_audit` in the JSON."""
        return {
            "summary": self.summary.text(),
            "early_posts": self.early.own_posts,
            "late_posts": self.late.own_posts,
            **super().to_dict(),
            "signals": [signal.to_dict() for signal in self.signals],
        }


@dataclass(frozen=True, eq=False, repr=False)
class Pair:
    """What holds for two accounts in both directions. `first` is the lower index."""

    first: int
    second: int
    verdict: PairVerdict
    results: Mapping[str, CheckResult[Any]]  # by the name of each check, on all that was ever public
    not_checked: tuple[Message, ...]  # what is or may be public, and was not compared
    findings_today: tuple[Finding, ...]  # from the same checks on what is public now

    @property
    def findings(self) -> list[Finding]:
        """Every check's findings with their evidence. `verdict.findings` has only the strongest ones."""
        return [finding for result in self.results.values() for finding in result.findings]

    @property
    def style(self) -> StyleJudgement | None:
        """The style check's detail; None where the style model was not asked for."""
        return self.results[STYLE.name].detail

    @property
    def signals(self) -> tuple[Signal, ...]:
        """The signals that were found, strongest first."""
        return self.results[SIGNALS.name].detail

    def to_dict(self) -> JsonObject:
        """Return an item of `pairs[]` in the JSON."""
        short_list = self.style and self.style.short_list
        return {
            "accounts": [self.first, self.second],
            **self.verdict.to_dict(),
            "short_list": short_list and short_list.text(),
            "findings": [finding.to_dict() for finding in self.verdict.findings],
            "not_checked": _texts(self.not_checked),
            "notices": _texts(self.style.notices if self.style else ()),
        }


@dataclass(frozen=True, eq=False, repr=False)
class Report:
    """The whole result of an audit."""

    accounts: tuple[AccountSummary, ...]
    links: tuple[Link, ...]  # by identified, then anonymous
    pairs: tuple[Pair, ...]  # by first, then second; two pieces of added writing make no pair
    self_audit: SelfAudit | None  # only where there is one account
    settings: Settings

    @property
    def pairs_by_urgency(self) -> list[Pair]:
        """The pairs in order: those that must stay apart first, then the worst verdict."""

        def key(pair: Pair) -> tuple[float, ...]:
            roles = self.accounts[pair.first].role, self.accounts[pair.second].role
            return urgency(pair.verdict.verdict, pair.verdict.strength, roles)

        return sorted(self.pairs, key=key)

    @property
    def chains(self) -> tuple[Chain, ...]:
        """The accounts that are joined through others more firmly than directly, worst first."""
        refs = [summary.account.ref for summary in self.accounts]
        verdicts = {(pair.first, pair.second): pair.verdict.verdict for pair in self.pairs}
        return find_chains(refs, [summary.role for summary in self.accounts], verdicts)

    def link(self, identified: int, anonymous: int) -> Link:
        """Return the direction in which the attacker knows `identified` and has the posts of `anonymous`."""
        return self._links_by_accounts[identified, anonymous]

    def pair(self, one: int, other: int) -> Pair:
        """Return the pair of the accounts with these two indexes, given in either order."""
        return self._pairs_by_accounts[min(one, other), max(one, other)]

    def links_of(self, pair: Pair) -> list[Link]:
        """Return a pair's two directions, or its only one: added writing is never the anonymous side."""
        directions = (pair.first, pair.second), (pair.second, pair.first)
        return [self._links_by_accounts[each] for each in directions if each in self._links_by_accounts]

    def must_stay_apart(self, pair: Pair) -> bool:
        """Return whether a link between the pair's accounts would harm the user."""
        return must_stay_apart(self.accounts[pair.first].role, self.accounts[pair.second].role)

    def attackers_view(self, pair: Pair) -> Link:
        """Return the direction that unmasks the secret account or, with no single one, the more exposed."""

        def key(link: Link) -> tuple[bool, float]:
            style = link.models.get("style")
            return not self.accounts[link.anonymous].role.secret, (style and style.rank) or float("inf")

        return min(self.links_of(pair), key=key)

    @cached_property
    def _links_by_accounts(self) -> dict[tuple[int, int], Link]:
        return {(link.identified, link.anonymous): link for link in self.links}

    @cached_property
    def _pairs_by_accounts(self) -> dict[tuple[int, int], Pair]:
        return {(pair.first, pair.second): pair for pair in self.pairs}

    @direction_marks(False)
    def to_dict(self) -> JsonObject:
        """Return what `linkaudit audit --json` prints, as plain values that any JSON reader accepts."""
        return {
            "accounts": [account.to_dict() for account in self.accounts],
            "links": [link.to_dict() for link in self.links],
            "pairs": [pair.to_dict() for pair in self.pairs],
            "chains": [
                {"path": list(chain.path), "verdict": chain.verdict.value, "why": chain.why.text()}
                for chain in self.chains
            ],
            "self_audit": self.self_audit and self.self_audit.to_dict(),
            "settings": {
                "models": list(self.settings.models),
                "ar_sizes": list(self.settings.ar_sizes),
                "network_size": self.settings.network_size,
                "seed": self.settings.seed,
                **({"since": since.isoformat()} if (since := self.settings.since) else {}),
            },
        }


def _texts(messages: Iterable[Message]) -> list[str]:
    return [message.text() for message in messages]


def _model_dict(result: ModelResult) -> JsonObject:
    return {
        "crowd_size": result.crowd_size,
        "rank": result.rank,
        "reason": result.reason and result.reason.text(),
        "ir_size": result.ir_size,
        "ar_size": result.ar_size,
        "lead": float(result.lead),
        "posts_needed": result.posts_needed,
        "crowd_fits": result.crowd_fits,
        "curve": [_curve_dict(point) for point in result.curve],
        "shrink": [dict(vars(point)) for point in result.shrink],
        "features": [_feature_dict(feature) for feature in result.features],
        "notices": _texts(result.notices),
    }


def _curve_dict(point: CurvePoint) -> JsonObject:
    intervals = point.intervals and dict(
        zip(("top1", "top5", "top10"), map(list, point.intervals), strict=True)
    )
    return {**vars(point), "intervals": intervals}


def _feature_dict(feature: Feature) -> JsonObject:
    return {
        "text": feature.text,
        "label": feature.label.text(),
        "kind": feature.kind,
        "contribution": float(feature.contribution),
        "identified_rate": float(feature.identified_rate),
        "anonymous_rate": float(feature.anonymous_rate),
        "crowd_rate": float(feature.crowd_rate),
        "crowd_share": None if feature.crowd_share is None else float(feature.crowd_share),
        "words": list(feature.words),
        "survives_disguise": feature.survives_disguise,
    }
