"""All the evidence that one account's checklist has to deal with, and whose job each piece is."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from linkaudit.advice.concern import Attacker
from linkaudit.auditing.results import Pair, Report
from linkaudit.facts.kinds import DOOR, SHORT_LIST
from linkaudit.facts.results import Fact
from linkaudit.model.evidence import AT_RISK, FOUND, Cause, Evidence, Finding, Verdict
from linkaudit.model.remedy import Edit, Remedy
from linkaudit.support.i18n import N_, Nn_

# Their posts hold the user's name, address or other account, which one search finds. The gravest is first.
_NAMING_REMEDIES = ("names", "addresses", "ties")
_NEAR_MISS = 0.4
# Facts that so few people fit are as good as a name to anyone who is willing to go through a list.
_FEW_PEOPLE = 1000
# A step for each kind of fact would make the list too long, so all that only narrow the search share one.
_NARROWING_FACTS = Remedy(
    "own_facts",
    Edit.DELETE_POSTS,
    Nn_(
        "Delete or reword the post of {account} that says who you are",
        "Delete or reword the {count:,} posts of {account} that say who you are",
    ),
    N_("Each fact narrows the search for you, and a few together can be enough."),
)


class Lead(NamedTuple):
    """A piece of evidence, with how much it matters and which accounts it is about."""

    evidence: Evidence
    source: str
    strength: float  # that of its finding
    actor: int  # the account that has to change
    other: int | None = None  # the partner of the list's account; None for what gives that one away alone
    partner: int | None = None  # the partner of `actor`
    naming: int | None = None  # from 0 for the gravest, if it gives the user away outright
    is_found: bool = False  # its finding points to a link
    is_pressing: bool = False  # its posts have to go today


def leads_of(report: Report, target: int, others: Sequence[int], attacker: Attacker) -> Iterator[Lead]:
    """Yield the evidence between `target` and each of `others`, in that order, and then its own."""
    secret = report.accounts[target].account.ref
    for other in others:
        known = report.accounts[other].account
        pair = report.pair(other, target)
        least = least_strength(pair)
        today = [item.message for finding in pair.findings_today for item in finding.evidence]
        for finding in sorted(pair.findings, key=lambda each: -each.strength):
            for evidence in finding.evidence:
                if evidence.remedy.edit is Edit.CHANGE_SIGN_IN and evidence.message not in today:
                    continue
                if finding.strength < least and not (
                    finding.cause is Cause.TIES or evidence.remedy.key in _NAMING_REMEDIES
                ):
                    continue
                # The other account is touched only for what the target has no part in.
                if secret in evidence.accounts or known.ref not in evidence.accounts:
                    yield _lead(evidence, finding, target, other, other)
                elif known.official:
                    yield _lead(evidence, finding, other, other, target)
    for signal in report.self_audit.signals if report.self_audit else ():
        for finding in signal.findings:
            yield from (_lead(evidence, finding, target, None, None) for evidence in finding.evidence)
    yield from _fact_leads(report, target, attacker)


def least_strength(pair: Pair) -> float:
    """Return how strong a pair's lead must be to get a step, since any two accounts share something."""
    if pair.verdict.platform_verdict in FOUND:
        return 0.0
    return AT_RISK if pair.verdict.verdict is Verdict.NO_LINK_FOUND else _NEAR_MISS


def _lead(evidence: Evidence, finding: Finding, actor: int, other: int | None, partner: int | None) -> Lead:
    key = evidence.remedy.key
    naming = _NAMING_REMEDIES.index(key) if key in _NAMING_REMEDIES else None
    is_found = finding.verdict in FOUND
    is_pressing = naming is not None or finding.verdict is Verdict.LINKED or key == "copies"
    return Lead(
        evidence, finding.source, finding.strength, actor, other, partner, naming, is_found, is_pressing
    )


def leads_to_the_writer(fact: Fact) -> bool:
    """Return whether a fact is public now, and leads to the writer or to a short list of people."""
    # No figure counts the staff of an employer, but they are a short list too.
    is_grave = fact.reach == DOOR or (fact.kind == "employer" and not fact.former)
    return is_grave and fact.stated and not fact.is_deleted


def _fact_leads(report: Report, target: int, attacker: Attacker) -> Iterator[Lead]:
    """Yield the stated facts that lead to the writer. Beliefs and health may be what the account is for."""
    found = report.accounts[target].facts
    people = found.dossier.people
    names_employer = any(leads_to_the_writer(fact) for fact in found.stated if fact.reach == SHORT_LIST)
    fits_few = names_employer or (people is not None and people <= _FEW_PEOPLE)
    is_pressing = attacker is Attacker.ACQUAINTANCES or fits_few
    for fact in found.stated:
        if fact.reach == DOOR:
            yield Lead(
                fact.evidence,
                "facts",
                1.0,
                target,
                naming=int(not fact.points_to_one),
                is_found=True,
                is_pressing=True,
            )
        elif fact.reach == SHORT_LIST:
            evidence = replace(fact.evidence, remedy=_NARROWING_FACTS)
            yield Lead(evidence, "facts", 0.0, target, is_found=is_pressing, is_pressing=is_pressing)
