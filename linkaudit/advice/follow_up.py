"""An older export against a newer one: what was fixed, what remains and what is new. Nothing is stored."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from linkaudit.advice.concern import USUAL_CONCERN, Attacker, Concern
from linkaudit.advice.exposure import Exposure, exposure_of, exposures
from linkaudit.advice.verdict_words import VERDICT_LABELS, in_the_past
from linkaudit.auditing import audit_with
from linkaudit.auditing.results import Report
from linkaudit.importers import assemble
from linkaudit.model.account import Account, per_account
from linkaudit.model.evidence import FOUND, Audience, PostRef, Verdict
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message
from linkaudit.support.progress import SILENT, Progress

_SUMMARIES = {
    "better": N_("It helped: for a newcomer, {secret} and {known} went from “{before}” to “{today}”."),
    "unsettled": N_(
        "{secret} and {known} were “{before}”. A newcomer no longer finds that evidence, but LinkAudit "
        "cannot rule a link out."
    ),
    "worse": N_("It got worse: {secret} and {known} went from “{before}” to “{today}”."),
    "same": N_("For a newcomer, {secret} and {known} were “{before}”, and still are."),
}
_COPIES = N_("{summary} Anyone who kept copies gets “{verdict}”.")
_WAS_ALIKE = N_("The writing was alike enough to point to a link, and no longer is.")
_TOO_LITTLE = N_("The writing pointed to a link. What is public now is not enough to tell either way.")
_MORE = Nn_("{found} There is {count:,} more like it.", "{found} There are {count:,} more like it.")


@dataclass(frozen=True, eq=False, repr=False)
class FollowUp:
    """What changed for one pair between the older exports and the newest."""

    known: int
    secret: int
    before: Exposure  # from the older exports alone; only its verdicts and sentences are of use
    now: Exposure
    summary: Message
    fixed: tuple[Message, ...]
    remains: tuple[Message, ...]
    new: tuple[Message, ...]

    @property
    def lists(self) -> list[tuple[Message, tuple[Message, ...]]]:
        """Return each list that is not empty, after its heading."""
        lists = ("fixed", N_("Fixed")), ("remains", N_("Still there")), ("new", N_("New"))
        return [
            (Message(name, heading), getattr(self, name)) for name, heading in lists if getattr(self, name)
        ]

    def to_dict(self) -> dict[str, Any]:
        """Return an item of `follow_up[]` in the JSON."""
        return {
            "known": self.known,
            "secret": self.secret,
            "verdict_before": self.before.verdict_today.value,
            "verdict": self.now.verdict.value,
            "verdict_today": self.now.verdict_today.value,
            "summary": self.summary.text(),
            **{name: [each.text() for each in getattr(self, name)] for name in ("fixed", "remains", "new")},
        }


class _Item(NamedTuple):
    group: Hashable  # items of one group make one line
    sentence: Message
    posts: frozenset[PostRef] = frozenset()  # without their spans


def has_older_export(report: Report) -> bool:
    """Return whether any account was loaded from exports of different days."""
    return any(assemble.has_older_export(summary.account) for summary in report.accounts)


def follow_up(
    report: Report, concern: Concern = USUAL_CONCERN, progress: Progress = SILENT
) -> list[FollowUp]:
    """Return the changes for each pair that must stay apart and has an older export, leading pair first."""
    has_older = [assemble.has_older_export(summary.account) for summary in report.accounts]
    if not any(has_older):
        return []
    # The platform forgets nothing, so only what others see can have been fixed.
    concern = (
        replace(concern, attacker=Attacker.STRANGERS) if concern.attacker is Attacker.PLATFORM else concern
    )
    found = [each for each in exposures(report, concern) if has_older[each.known] or has_older[each.secret]]
    return [_compared(report, exposure, part) for exposure, part in progress.each(found)]


@per_account
def as_it_was(account: Account) -> Account:
    """Return the account as its older exports show it, under its present name; itself if there are none."""
    older = assemble.as_of_older_export(account)
    return replace(older, original=account.original or account) if older else account


def _compared(report: Report, now: Exposure, progress: Progress) -> FollowUp:
    summaries = report.accounts[now.known], report.accounts[now.secret]
    # The paper's models and the curves have no say in a verdict.
    models = tuple(model for model in report.settings.models if model == "style")
    settings = replace(report.settings, models=models, ar_sizes=())
    accounts = [as_it_was(each.account) for each in summaries]
    older = audit_with(settings, accounts, [each.role for each in summaries], progress)
    before = exposure_of(older, 0, 1, Concern(now.attacker))
    old, current = (
        dict(_items(older, 0, 1)),
        dict(_items(report, now.known, now.secret)),
    )
    today = report.pair(now.known, now.secret).findings_today
    is_cleared = any(each.can_clear and each.verdict is Verdict.NO_LINK_FOUND for each in today)
    fixed = [
        Message("was_alike", _WAS_ALIKE if is_cleared else _TOO_LITTLE)
        if group == "style"
        else in_the_past(line)
        for group, line in _lines(item for key, item in old.items() if key not in current).items()
    ]
    return FollowUp(
        now.known,
        now.secret,
        before,
        now,
        _summary(report, before, now),
        tuple(fixed),
        tuple(_lines(item for key, item in current.items() if key in old).values()),
        tuple(_lines(item for key, item in current.items() if key not in old).values()),
    )


def _items(report: Report, known: int, secret: int) -> Iterator[tuple[Hashable, _Item]]:
    """Yield all that points to a link on the day of the export, each under a key that outlasts its count."""
    pair = report.pair(known, secret)
    for finding in sorted(pair.findings_today, key=lambda each: -each.strength):
        if finding.audience is Audience.PLATFORM and not finding.leak:
            continue
        if finding.source == "style" and finding.verdict in FOUND:
            yield "style", _Item("style", finding.why)
        for evidence in finding.evidence if finding.source != "profile" else ():
            key = evidence.message.code, evidence.value.casefold()
            posts = frozenset(PostRef(post.account, post.table, post.row) for post in evidence.posts)
            yield key, _Item(evidence.remedy.key, evidence.message, posts)
    for name, attribute in report.link(known, secret).profile.attributes.items():
        if attribute.advice and any(
            each.source == "profile" and each.verdict in FOUND for each in pair.findings_today
        ):
            yield name, _Item(name, attribute.comparison)


def _lines(items: Iterable[_Item]) -> Mapping[Hashable, Message]:
    """Return for each group its strongest sentence, with how many more there are."""
    groups: dict[Hashable, list[Message]] = {}
    told: set[PostRef] = set()
    for item in items:
        # The rare words of a copied post are no second fault.
        if not item.posts or not item.posts <= told:
            groups.setdefault(item.group, []).append(item.sentence)
            told |= item.posts
    return {
        group: Message("more_like_it", _MORE, found=first, count=len(rest)) if rest else first
        for group, (first, *rest) in groups.items()
    }


def _summary(report: Report, before: Exposure, now: Exposure) -> Message:
    old, today = before.verdict_today, now.verdict_today
    code = "same" if today is old else "better" if today.rank > old.rank else "worse"
    code = "unsettled" if old in FOUND and today is Verdict.CANNOT_TELL else code
    summary = Message(
        f"follow_up_{code}",
        _SUMMARIES[code],
        known=report.accounts[now.known].account.ref,
        secret=report.accounts[now.secret].account.ref,
        before=VERDICT_LABELS[old],
        today=VERDICT_LABELS[today],
    )
    if now.verdict is today:
        return summary
    return Message("copies_remain", _COPIES, summary=summary, verdict=VERDICT_LABELS[now.verdict])
