"""How exposed each pair is to the attacker whom the user fears, with the pair that matters most first."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from linkaudit.advice.concern import USUAL_CONCERN, Attacker, Concern
from linkaudit.advice.verdict_words import VERDICT_LABELS
from linkaudit.auditing.checks.style import STYLE
from linkaudit.auditing.compartments import Chain
from linkaudit.auditing.results import Pair, Report
from linkaudit.auditing.verdict import PairVerdict, decide
from linkaudit.model.evidence import FOUND, PUBLIC, Audience, Finding, Verdict, in_the_past
from linkaudit.signals.remedies import NAMES
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_HEADLINES = {
    Verdict.LINKED: N_("{secret} can be linked to {known}."),
    Verdict.AT_RISK: N_("{secret} is at risk of being linked to {known}."),
    Verdict.CANNOT_TELL: N_("LinkAudit cannot tell whether {secret} can be linked to {known}."),
    Verdict.NO_LINK_FOUND: N_("No link was found between {secret} and {known}."),
}
_SINCE_DELETED = N_(
    "Some of the evidence has since been deleted or changed. Someone who starts today gets “{today}”."
)
_OTHER_ATTACKER = N_("{attacker}, it is worse: “{verdict}”. {why}")
_EXPECTED = Message(
    "share_compartment", N_("They share a compartment, so you accept that they are known as one person.")
)


@dataclass(frozen=True, eq=False, repr=False)
class Exposure:
    """One pair's verdict for one attacker, with all that must be said beside it."""

    known: int  # the account that the attacker starts from, as an index into the report's accounts
    secret: int  # the account to hide, and so to change
    attacker: Attacker
    verdict: Verdict  # if they kept what was ever public
    why: Message
    strength: float
    verdict_today: Verdict  # if they see only what is there now
    why_today: Message
    source: str  # the `Finding.source` of the deciding evidence
    headline: Message
    notes: tuple[Message, ...]
    not_checked: tuple[Message, ...]

    def to_dict(self) -> dict[str, Any]:
        """Return the exposure as plain values for JSON."""
        return {
            "known": self.known,
            "secret": self.secret,
            "verdict": self.verdict.value,
            "why": self.why.text(),
            "verdict_today": self.verdict_today.value,
            "why_today": self.why_today.text(),
            "source": self.source,
            "headline": self.headline.text(),
            "notes": [note.text() for note in self.notes],
            "not_checked": [note.text() for note in self.not_checked],
        }


def exposures(report: Report, concern: Concern = USUAL_CONCERN) -> list[Exposure]:
    """Return the pairs that must stay apart: a real name with a secret account first, then the worst."""
    chains = report.chains
    found = [
        _exposure(report, pair, concern, chains) for pair in report.pairs if report.must_stay_apart(pair)
    ]

    def importance(exposure: Exposure) -> tuple[float, ...]:
        hidden = [is_secret(report, index, concern) for index in (exposure.secret, exposure.known)]
        is_real_name = exposure.known == concern.real_name
        return not hidden[0], hidden[1], exposure.verdict.rank, not is_real_name, -exposure.strength

    return sorted(found, key=importance)


def every_exposure(report: Report, concern: Concern = USUAL_CONCERN) -> list[Exposure]:
    """Return `exposures`, and after them the pairs that share a compartment."""
    together = [pair for pair in report.pairs_by_urgency if not report.must_stay_apart(pair)]
    return [*exposures(report, concern), *(_exposure(report, pair, concern, ()) for pair in together)]


def exposure_of(report: Report, one: int, other: int, concern: Concern = USUAL_CONCERN) -> Exposure:
    """Return the exposure of two accounts, given in either order."""
    return _exposure(report, report.pair(one, other), concern, report.chains)


def is_secret(report: Report, index: int, concern: Concern = USUAL_CONCERN) -> bool:
    """Return whether the user hides this account: they said so, or named only another as the real one."""
    summary = report.accounts[index]
    if index == concern.real_name or not summary.account.official:
        return False
    none_is_marked = not any(each.role.secret for each in report.accounts)
    return summary.role.secret or (none_is_marked and concern.real_name is not None)


def known_and_secret(report: Report, pair: Pair, concern: Concern = USUAL_CONCERN) -> tuple[int, int]:
    """Return the account to leave alone, and the one to change.

    That is the secret one; of two secret ones, one that names the user; and otherwise the smaller.
    """
    found = (item for finding in pair.verdict.findings for item in finding.evidence if item.remedy is NAMES)
    naming = {(item.posts or item.profiles)[0].account for item in found}

    def reluctance(index: int) -> tuple[bool, bool, bool, int]:
        account = report.accounts[index].account
        hidden = is_secret(report, index, concern)
        return not account.official, not hidden, not (hidden and account.ref in naming), account.own_posts

    secret, known = sorted((pair.second, pair.first), key=reluctance)
    return known, secret


def seen_by(attacker: Attacker, findings: Iterable[Finding]) -> list[Finding]:
    """Return the findings with their audiences as they hold for this attacker.

    People who know the user are taken to be approved followers of any protected account.
    """
    if attacker is not Attacker.ACQUAINTANCES:
        return list(findings)
    return [
        replace(each, audience=Audience.ANYONE, leak=None) if each.audience is Audience.FOLLOWERS else each
        for each in findings
    ]


def sees(attacker: Attacker, audience: Audience) -> bool:
    """Return whether the attacker can see the whole of the evidence that has this audience."""
    is_follower = attacker is Attacker.ACQUAINTANCES and audience is Audience.FOLLOWERS
    return attacker is Attacker.PLATFORM or is_follower or audience in PUBLIC


def pair_verdict(pair: Pair, attacker: Attacker) -> PairVerdict:
    """Return the pair's verdicts, with `verdict` and `verdict_today` as they hold for this attacker."""
    verdict = pair.verdict
    if attacker is Attacker.PLATFORM:
        found, why = verdict.platform_verdict, verdict.platform_why
        return replace(verdict, verdict=found, why=why, verdict_today=found, why_today=why)
    if attacker is Attacker.ACQUAINTANCES and any(
        finding.audience is Audience.FOLLOWERS for finding in verdict.findings
    ):
        return decide(seen_by(attacker, pair.findings), seen_by(attacker, pair.findings_today))
    return verdict


def linking_findings(verdict: PairVerdict, attacker: Attacker) -> list[Finding]:
    """Return the findings that point to a link and that reach this attacker, the deciding one first."""
    found = [each for each in verdict.findings if each.verdict in FOUND]
    if attacker is Attacker.PLATFORM:
        return found
    seen = [each for each in found if each.audience in PUBLIC or each.leak]
    return sorted(seen, key=lambda each: verdict.why != (each.why if each.audience in PUBLIC else each.leak))


def deciding_source(verdict: PairVerdict, attacker: Attacker) -> str:
    """Return the source of the finding behind a verdict: one that links, or else the one that can clear."""
    deciding = [*linking_findings(verdict, attacker), *(each for each in verdict.findings if each.can_clear)]
    return deciding[0].source if deciding else STYLE.name


def _exposure(report: Report, pair: Pair, concern: Concern, chains: Sequence[Chain]) -> Exposure:
    known, secret = known_and_secret(report, pair, concern)
    attacker, verdict = concern.attacker, pair_verdict(pair, concern.attacker)
    names = {"known": report.accounts[known].account.ref, "secret": report.accounts[secret].account.ref}
    notes = [
        *_notes(pair, verdict, attacker),
        *(chain.why for chain in chains if {chain.path[0], chain.path[-1]} == {known, secret}),
        *([] if report.must_stay_apart(pair) else [_EXPECTED]),
    ]
    deciding = next(iter(linking_findings(verdict, attacker)), None)
    has_gone = deciding and deciding.has_gone and deciding.why == verdict.why
    return Exposure(
        known,
        secret,
        attacker,
        verdict.verdict,
        in_the_past(verdict.why) if has_gone else verdict.why,
        verdict.strength,
        verdict.verdict_today,
        verdict.why_today,
        deciding_source(verdict, attacker),
        Message(f"headline_{verdict.verdict}", _HEADLINES[verdict.verdict], **names),
        tuple(notes),
        pair.not_checked,
    )


def _notes(pair: Pair, verdict: PairVerdict, attacker: Attacker) -> Iterator[Message]:
    if verdict.verdict in FOUND and verdict.verdict_today is not verdict.verdict:
        yield Message("since_deleted", _SINCE_DELETED, today=VERDICT_LABELS[verdict.verdict_today])
    if attacker is Attacker.ACQUAINTANCES and pair.style and pair.style.short_list:
        yield pair.style.short_list
    # The user may have misjudged whom to fear, so a worse verdict is never kept from them.
    for other in (Attacker.ACQUAINTANCES, Attacker.PLATFORM):
        theirs = pair_verdict(pair, other)
        if theirs.verdict in FOUND and theirs.verdict.rank < verdict.verdict.rank:
            label = VERDICT_LABELS[theirs.verdict]
            yield Message("worse_for", _OTHER_ATTACKER, attacker=other.heading, verdict=label, why=theirs.why)
            return
