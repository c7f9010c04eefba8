"""The sentences and figures about one pair that the Link screen and the report both show."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from linkaudit.advice.exposure import Exposure, sees
from linkaudit.auditing.results import Link, Pair, Ranking, Report, SelfAudit
from linkaudit.model.account import Account
from linkaudit.model.evidence import AT_RISK, FOUND, LINKED, Finding, Verdict
from linkaudit.report.charts.chart import NO_VALUE, Table
from linkaudit.report.charts.ranks import usual_point
from linkaudit.report.wording import MODEL_ORDER, account_name, model_name
from linkaudit.signals.results import Signal
from linkaudit.style.curves import SHORT_LIST
from linkaudit.style.results import ModelResult
from linkaudit.support.i18n import N_, _, ngettext, numeral
from linkaudit.support.messages import Message, Redaction
from linkaudit.support.percent import percent


@dataclass(frozen=True, eq=False, repr=False)
class Sides:
    """One direction of a pair, or one account's early posts against its late ones."""

    ranking: Ranking
    identified: Account
    anonymous: Account

    @classmethod
    def of_link(cls, report: Report, link: Link) -> "Sides":
        """Return the two sides of one direction of a pair."""
        return cls(link, report.accounts[link.identified].account, report.accounts[link.anonymous].account)

    @classmethod
    def of_self(cls, audit: SelfAudit) -> "Sides":
        """Return one account's early and late posts as two sides."""
        return cls(audit, audit.early, audit.late)

    @property
    def models(self) -> list[str]:
        """Return the models that were asked for, in the order in which they are shown."""
        return [model for model in MODEL_ORDER if model in self.ranking.models]

    @property
    def ranked_models(self) -> list[str]:
        """Return those of `models` that could run."""
        return [model for model in self.models if self.ranking.models[model].rank]

    @property
    def results_differ(self) -> bool:
        """If every model fails for one reason, a table of them would only repeat it."""
        reasons = {result.reason for result in self.ranking.models.values()}
        return len(self.models) > 1 and (None in reasons or len(reasons) > 1)

    def names(self, redaction: Redaction | None) -> tuple[str, str]:
        """Return the names of the known side and the anonymous one."""
        if isinstance(self.ranking, SelfAudit):
            return _("Early posts"), _("Late posts")
        return account_name(self.identified.ref, redaction), account_name(self.anonymous.ref, redaction)

    def rank_sentence(self, model: str) -> Message:
        """Return a model's rank as a sentence, or the reason why it could not run."""
        result = self.ranking.models[model]
        if result.rank is None:
            assert result.reason is not None
            return result.reason
        if isinstance(self.ranking, SelfAudit):
            template = N_(
                "From your late posts, the attacker puts your early ones in place {rank:,} of {size:,}."
            )
        else:
            template = N_(
                "From the posts of {anonymous}, the attacker puts {identified} in place {rank:,} of {size:,}."
            )
        accounts = {"identified": self.identified.ref, "anonymous": self.anonymous.ref}
        return Message("rank", template, rank=result.rank, size=result.crowd_size + 1, **accounts)

    def model_table(self, redaction: Redaction | None) -> Table:
        """Every model's result, or why it could not run. The keys are the models."""
        rows = []
        for model in self.models:
            result = self.ranking.models[model]
            if result.reason is not None:
                rows.append([model_name(model), result.reason.text(redaction), NO_VALUE, NO_VALUE])
            else:
                role = (
                    _("The strongest; verdicts use it")
                    if model == "style"
                    else _("From the paper, for reference")
                )
                rows.append([model_name(model), role, place(result), _posts_needed(result)])
        head = [_("Attacker's model"), _("Note"), _("Rank"), _("Posts needed")]
        return Table(head, rows, text_columns=2, keys=self.models)


class Ruling(NamedTuple):
    """The verdict for one of the two attackers."""

    verdict: Verdict
    attacker: str
    why: str
    notes: list[str]


class KeyFigure(NamedTuple):
    value: str
    label: str  # of two lines
    term: str  # of the window's glossary


def rulings(report: Report, pair: Pair, redaction: Redaction | None) -> tuple[Ruling, Ruling]:
    """For anyone, and for the platform."""
    verdict = pair.verdict
    notes = [pair.style.short_list.text(redaction)] if pair.style and pair.style.short_list else []
    if not report.must_stay_apart(pair):
        notes.append(_("They share a compartment, so you accept that they are known as one person."))
    why = verdict.why.text(redaction)
    # The two stand side by side, so the second does not repeat the first.
    more = verdict.platform_why.text(redaction).removeprefix(why).strip()
    platform_why = more or _("The same holds for the platform, which may keep more than your export shows.")
    return (
        Ruling(verdict.verdict, _("For anyone who can read both accounts"), why, notes),
        Ruling(verdict.platform_verdict, _("For the platform, or whoever can compel it"), platform_why, []),
    )


def key_figures(result: ModelResult) -> list[KeyFigure]:
    """Of a model that has run."""
    figures = [KeyFigure(place(result), _("Rank, with all posts seen\nFirst is the most exposed"), "rank")]
    if not result.curve:
        return figures
    needed = _("Posts needed to link\nTo come first half of the time")
    figures.append(KeyFigure(_posts_needed(result), needed, "posts_needed"))
    point = usual_point(result)
    size = point.ar_size
    first = ngettext("First, from {count:,} post", "First, from {count:,} posts", size).format(count=size)
    tops = _("Top 5: {top5} · Top 10: {top10}").format(top5=percent(point.top5), top10=percent(point.top10))
    figures.append(KeyFigure(percent(point.top1), f"{first}\n{tops}", "top_k"))
    for each in result.shrink:
        if (each.crowd_size, each.ar_size) == (SHORT_LIST, size):
            among = _("On a short list of {count} suspects").format(count=SHORT_LIST)
            figures.append(KeyFigure(percent(each.top1), f"{first}\n{among}", "short_list"))
    return figures


def place(result: ModelResult) -> str:
    """Return a rank in words: not "1 of 7,163", which reads as a small chance."""
    template = _("First of {size:,}") if result.rank == 1 else _("No. {rank:,} of {size:,}")
    return template.format(rank=result.rank, size=result.crowd_size + 1)


def _posts_needed(result: ModelResult) -> str:
    if not result.curve:
        return NO_VALUE
    if result.posts_needed is None:
        return _("Over {count:,}").format(count=result.curve[-1].ar_size)
    # Fewer posts than the smallest size were not tried, and may well be enough.
    if result.posts_needed == result.curve[0].ar_size:
        return _("{count:,} or fewer").format(count=result.posts_needed)
    return numeral(result.posts_needed)


def signal_weight(signal: Signal) -> tuple[Verdict, str]:
    """The verdict whose colour a signal takes, and what its strength means."""
    if signal.strength >= LINKED:
        return Verdict.LINKED, _("Enough to link")
    if signal.strength >= AT_RISK:
        return Verdict.AT_RISK, _("Makes you a suspect")
    return Verdict.CANNOT_TELL, _("Weak by itself")


def finding_weight(finding: Finding, exposure: Exposure) -> tuple[Verdict, str]:
    """Return the verdict whose colour a finding takes, and a few words on what it means for the attacker."""
    if finding.verdict in FOUND and not sees(exposure.attacker, finding.audience):
        if finding.leak:
            return Verdict.AT_RISK, _("Partly in this attacker's sight")
        return Verdict.CANNOT_TELL, _("Out of this attacker's sight")
    words = {
        Verdict.LINKED: _("Enough to link"),
        Verdict.AT_RISK: _("Makes you a suspect"),
        Verdict.CANNOT_TELL: _("Weak by itself") if finding.evidence else _("Cannot tell"),
        Verdict.NO_LINK_FOUND: _("Points to no link"),
    }
    return finding.verdict, words[finding.verdict]


def signal_lead(signal: Signal) -> list[Message]:
    """What to say above a signal's evidence, without repeating its strongest item."""
    repeats = any(item.message == signal.why for item in signal.evidence)
    return [*([] if repeats else [signal.why]), *([signal.leak] if signal.leak else [])]


def ranked_signals(signals: Iterable[Signal]) -> list[Signal]:
    return sorted(signals, key=lambda signal: -signal.strength)
