"""The two sides of a pair, and the words about them that the window and the report both show."""

from dataclasses import dataclass

from linkaudit.advice.exposure import Exposure, sees
from linkaudit.auditing.results import Link, Ranking, Report, SelfAudit
from linkaudit.model.account import Account
from linkaudit.model.evidence import FOUND, Finding, Verdict
from linkaudit.report.wording import MODEL_ORDER, account_name
from linkaudit.style.results import ModelResult
from linkaudit.support.i18n import N_, _
from linkaudit.support.messages import Message, Redaction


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


def place(result: ModelResult) -> str:
    """Return a rank in words: not "1 of 7,163", which reads as a small chance."""
    template = _("First of {size:,}") if result.rank == 1 else _("No. {rank:,} of {size:,}")
    return template.format(rank=result.rank, size=result.crowd_size + 1)


def finding_weight(finding: Finding, exposure: Exposure) -> tuple[Verdict, str]:
    """Return the verdict whose colour a finding takes, and a few words on what it means for the attacker."""
    if finding.verdict in FOUND and not sees(exposure.attacker, finding.audience):
        if finding.leak:
            return Verdict.AT_RISK, _("Can leak to this attacker")
        return Verdict.CANNOT_TELL, _("This attacker cannot see it")
    words = {
        Verdict.LINKED: _("Enough to link"),
        Verdict.AT_RISK: _("Makes you a suspect"),
        Verdict.CANNOT_TELL: _("Weak by itself") if finding.evidence else _("Cannot tell"),
        Verdict.NO_LINK_FOUND: _("Points to no link"),
    }
    return finding.verdict, words[finding.verdict]
