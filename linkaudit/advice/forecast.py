"""The findings that would be left after some steps, for someone who starts looking today.

Evidence that a step removes is struck out, which is quick. A finding keeps its whole strength until the last
of its evidence has gone, which errs towards alarm. Profile and style have no separate pieces of evidence, so
their checks run again, on the changed profile and on the latest posts rewritten. Deleting posts can also make
what is left stand out, so the posts that remain are read again before a better verdict is promised.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any
from weakref import WeakKeyDictionary

from linkaudit.advice.changes import Change, Footprint, cleaned, combined, with_new_habits, with_new_profile
from linkaudit.advice.concern import Attacker
from linkaudit.advice.exposure import seen_by
from linkaudit.advice.results import Step
from linkaudit.auditing.checks import CHECKS
from linkaudit.auditing.checks.interface import Check, CheckInput, CheckResult
from linkaudit.auditing.checks.profile import PROFILE
from linkaudit.auditing.checks.style import STYLE
from linkaudit.auditing.judging import compare_with_audience
from linkaudit.auditing.results import Pair, Report
from linkaudit.auditing.verdict import PairVerdict, decide
from linkaudit.auditing.views import public_today
from linkaudit.extract.names import list_names
from linkaudit.model.account import Account, per_account
from linkaudit.model.evidence import AT_RISK, LINKED, Audience, Evidence, Finding, Ground, Verdict
from linkaudit.style.judge import StyleJudgement
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message
from linkaudit.support.progress import SILENT, Progress

FEW_PARTNERS = 4

_LESS_ALIKE = Message(
    "less_alike",
    N_("The changed writing is less alike, but your other habits remain for an attacker to use."),
)


class Forecast:
    """Try steps on one pair. It remembers each check that it has run again.

    Without `reads_again`, it promises no better verdict that rests on deleting posts.
    """

    def __init__(
        self,
        report: Report,
        other: int,
        target: int,
        attacker: Attacker,
        progress: Progress = SILENT,
        *,
        reads_again: bool = True,
    ) -> None:
        summaries = report.accounts[other], report.accounts[target]
        self.pair, self.attacker = report.pair(other, target), attacker
        self.known, self.secret = (public_today(each.account) for each in summaries)
        self._roles, self._settings = (summaries[0].role, summaries[1].role), report.settings
        self._progress, self._reads_again = progress, reads_again
        self._among_many = len(report.accounts) > FEW_PARTNERS + 1
        self._footprints: dict[int, list[Footprint]] = {}  # by the identity of each piece of evidence
        self._combined = lru_cache(8)(combined)  # a long account's steps can delete 100,000 posts
        self._profiles: dict[tuple[Change, ...], list[Finding]] = {}
        self._styles: dict[Account, CheckResult[StyleJudgement | None]] = {}

    def verdict(self, steps: Sequence[Step]) -> PairVerdict:
        """Return the verdicts after these steps, of which only `verdict` and `findings` are a forecast."""
        return decide(seen_by(self.attacker, self.findings(steps)))

    def confirmed(self, steps: Sequence[Step]) -> PairVerdict:
        """Return `verdict`, or a worse one if the posts that the steps leave give that when read again."""
        quick, changes = self.verdict(steps), self._changes(steps)
        is_better = quick.verdict.rank > self.verdict([]).verdict.rank
        if not (is_better and any(change.deleted for change in changes)):
            return quick
        if not self._reads_again:
            return self.verdict([])
        slow = decide(seen_by(self.attacker, [*self.findings(steps), *self._read_again(changes)]))
        return slow if slow.verdict.rank < quick.verdict.rank else quick

    def findings(self, steps: Sequence[Step]) -> list[Finding]:
        """Return what is left of today's findings after these steps."""
        changes = self._changes(steps)
        today = self.pair.findings_today
        left = [self._struck_out(each, changes) for each in today if each.ground is Ground.PIECES]
        style = [each for each in today if each.ground is Ground.WRITING]
        if rewritten := self.style(steps):
            style = list(map(_cautious, rewritten.findings, style))
        return [*filter(None, left), *self._profile(changes), *style]

    def writer(self, steps: Sequence[Step]) -> Account:
        """Return the secret account as it would write after these steps. Cosmetic ones alone do not count."""
        change = self._changes(steps)[1]
        is_changed = change.first_kept or any(step.change.rewrites and not step.is_cosmetic for step in steps)
        return _writer(self.secret, change.rewrites, change.first_kept) if is_changed else self.secret

    def style(self, steps: Sequence[Step]) -> CheckResult[StyleJudgement | None] | None:
        """Return the style check's new result, or None if the steps leave the writing as it is."""
        if (writer := self.writer(steps)) is self.secret:
            return None
        if writer not in self._styles:
            self._styles[writer] = self._run(STYLE, self.known, writer)
        return self._styles[writer]

    def _changes(self, steps: Sequence[Step]) -> tuple[Change, Change]:
        changes = tuple(step.change for step in steps)
        return self._combined(self.known.ref, changes), self._combined(self.secret.ref, changes)

    def _read_again(self, changes: Sequence[Change]) -> list[Finding]:
        """Return the findings of a new search of both accounts, once their posts have been deleted.

        Among many accounts that would take minutes. There all partners share one cleaned secret account, and
        what a partner deletes itself is only struck out.
        """
        edits = tuple(replace(change, rewrites=(), remedied=frozenset()) for change in changes)
        # The rows are counted anew, so only the steps that end evidence outright still apply afterwards.
        afterwards = [Change(change.account, remedied=change.remedied) for change in changes]
        clean_secret: Callable[[Change], Account] = partial(cleaned, self.secret)
        if self._among_many:
            edits, afterwards[0] = (Change(self.known.ref), edits[1]), changes[0]
            clean_secret = _latest_cleaned(self.secret)
        searched = _searched.setdefault(self.pair, {})
        if edits not in searched:
            known, secret = cleaned(self.known, edits[0]), clean_secret(edits[1])
            found: list[Finding] = []
            for check, part in self._progress.each([each for each in CHECKS if each.ground is Ground.PIECES]):
                for account in (known, secret):
                    check.prepare(account, self._settings, part)
                found += self._run(check, known, secret).findings
            searched[edits] = found
        left = (self._struck_out(finding, afterwards) for finding in searched[edits])
        return [finding for finding in left if finding]

    def _footprints_of(self, item: Evidence) -> list[Footprint]:
        if id(item) not in self._footprints:
            self._footprints[id(item)] = [Footprint.of(each.ref, item) for each in (self.known, self.secret)]
        return self._footprints[id(item)]

    def _struck_out(self, finding: Finding, changes: Sequence[Change]) -> Finding | None:
        left = tuple(
            item
            for item in finding.evidence
            if not any(map(Footprint.is_removed_by, self._footprints_of(item), changes))
        )
        if len(left) == len(finding.evidence):
            return finding
        if finding.audience is Audience.PLATFORM:
            return finding if left else replace(finding, leak=None)
        return replace(finding, evidence=left, why=left[0].message) if left else None

    def _profile(self, changes: Sequence[Change]) -> list[Finding]:
        today = [each for each in self.pair.findings_today if each.ground is Ground.PROFILE]
        edits = tuple(
            Change(each.account, cleared=each.cleared, unfollowed=each.unfollowed) for each in changes
        )
        if not today or not any(edit.cleared or edit.unfollowed for edit in edits):
            return today
        if edits not in self._profiles:
            accounts = self.known, self.secret
            # A follow stands in two lists: the follower's, and that of the account which it follows.
            both = list_names(self.known) | list_names(self.secret)
            parted = both if any(edit.unfollowed & both for edit in edits) else frozenset()
            known, secret = (
                _with_new_profile(account, replace(edit, unfollowed=edit.unfollowed | parted))
                for account, edit in zip(accounts, edits, strict=True)
            )
            found = list(self._run(PROFILE, known, secret).findings)
            # An emptied field is no mismatch, but the new value that stands in for it would be.
            self._profiles[edits] = min(found, today, key=_strength)
        return self._profiles[edits]

    def _run(self, check: Check[Any], known: Account, secret: Account) -> CheckResult[Any]:
        return compare_with_audience(check, CheckInput((known, secret), self._roles, self._settings))


# The list, the decision and the what-if all ask about the same steps.
_searched: WeakKeyDictionary[Pair, dict[tuple[Change, ...], list[Finding]]] = WeakKeyDictionary()
# An account with many partners is changed once for all of them.
_writer = per_account(with_new_habits)
_with_new_profile = per_account(with_new_profile)


@per_account
def _latest_cleaned(account: Account) -> Callable[[Change], Account]:
    """Return `cleaned` for one account, which remembers its latest result."""
    return lru_cache(1)(partial(cleaned, account))


def _cautious(measured: Finding, today: Finding) -> Finding:
    """Return the style finding one grade worse than it was measured, if that is still no worse than today.

    The changes are chosen on these very posts, against this very check, so the measured gain is too large.
    """
    if measured.verdict.rank <= today.verdict.rank:
        return measured
    verdict = list(Verdict)[measured.verdict.rank - 1]
    strength = {Verdict.LINKED: LINKED, Verdict.AT_RISK: AT_RISK}.get(verdict, measured.strength)
    return replace(measured, verdict=verdict, strength=strength, why=_LESS_ALIKE)


def _strength(findings: Sequence[Finding]) -> float:
    return max((finding.strength for finding in findings), default=0.0)
