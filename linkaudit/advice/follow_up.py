"""An older export against a newer one: what was fixed, what remains and what is new. Nothing is stored."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from linkaudit.advice.changed_habits import changed_habits
from linkaudit.advice.concern import USUAL_CONCERN, Attacker, Concern
from linkaudit.advice.exposure import Exposure, exposure_of, exposures
from linkaudit.advice.verdict_words import VERDICT_LABELS
from linkaudit.auditing import audit_with
from linkaudit.auditing.checks.style import STYLE
from linkaudit.auditing.results import Report
from linkaudit.facts.find import facts_of
from linkaudit.facts.kinds import GROUP
from linkaudit.facts.results import Fact
from linkaudit.importers import assemble
from linkaudit.model.account import Account, per_account
from linkaudit.model.evidence import (
    FOUND,
    Audience,
    Cause,
    Evidence,
    Ground,
    PostRef,
    ProfileRef,
    Verdict,
    in_the_past,
)
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message
from linkaudit.support.progress import SILENT, Progress

_SUMMARIES = {
    "better": N_(
        "It helped: for someone who starts today, {secret} and {known} went from “{before}” to “{today}”."
    ),
    "unsettled": N_(
        "{secret} and {known} were “{before}”. Someone who starts today no longer finds that evidence, but "
        "LinkAudit cannot rule a link out."
    ),
    "worse": N_("It got worse: {secret} and {known} went from “{before}” to “{today}”."),
    "same": N_("For someone who starts today, {secret} and {known} were “{before}”, and still are."),
}
_COPIES = N_("{summary} Anyone who kept copies gets “{verdict}”.")
_WAS_ALIKE = N_("The writing was alike enough to point to a link, and no longer is.")
_TOO_LITTLE = N_("The writing pointed to a link. What is public now is not enough to tell either way.")
_ALONE = N_(
    "Since the older export of {secret}: fixed {fixed:,}, still there {remains:,}, new {new:,}. Anyone who "
    "kept copies still has all of it."
)
_HABITS_UNKNOWN = N_("{summary} There are too few new posts to tell whether your habits have changed.")
_OLD_HABITS = N_("{summary} The habits that you dropped still show in the older posts that are up.")
_REPLACED = N_("{found} It has been replaced, and only the platform still has it.")
_MORE = Nn_("{found} There is {count:,} more like it.", "{found} There are {count:,} more like it.")


@dataclass(frozen=True, eq=False, repr=False)
class FollowUp:
    """What changed for one pair, or for the only account, between the older exports and the newest."""

    known: int | None  # None for the only account, which has no verdicts either
    secret: int
    before: Exposure | None  # from the older exports alone; only its verdicts and sentences are of use
    now: Exposure | None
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
            "verdict_before": self.before and self.before.verdict_today.value,
            "verdict": self.now and self.now.verdict.value,
            "verdict_today": self.now and self.now.verdict_today.value,
            "summary": self.summary.text(),
            **{name: [each.text() for each in getattr(self, name)] for name in ("fixed", "remains", "new")},
        }


class _Item(NamedTuple):
    group: Hashable  # items of one group make one line
    sentence: Message
    posts: frozenset[PostRef] = frozenset()  # without their spans
    ground: Ground = Ground.PIECES
    explains_posts: bool = True  # anything else in its posts goes without saying
    was_public: bool = True  # otherwise only the platform has it
    fields: tuple[ProfileRef, ...] = ()


_Lines = tuple[Message, ...]
_Items = dict[Hashable, _Item]  # each under a key that outlasts its count


def has_older_export(report: Report) -> bool:
    """Return whether any account was loaded from exports of different days."""
    return any(assemble.has_older_export(summary.account) for summary in report.accounts)


def follow_up(
    report: Report, concern: Concern = USUAL_CONCERN, progress: Progress = SILENT
) -> list[FollowUp]:
    """Return the changes for each pair that must stay apart and has an older export, leading pair first.

    With one account, return the changes in what it gives away by itself.
    """
    has_older = [assemble.has_older_export(summary.account) for summary in report.accounts]
    if not any(has_older):
        return []
    if report.self_audit:
        return [_alone(report, progress)]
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


def _older_report(report: Report, indexes: Sequence[int], progress: Progress) -> Report:
    """Return the audit of some accounts as their older exports show them."""
    summaries = [report.accounts[index] for index in indexes]
    # The paper's models and the curves have no say in a verdict.
    models = tuple(model for model in report.settings.models if model == STYLE.name and len(indexes) > 1)
    settings = replace(report.settings, models=models, ar_sizes=())
    accounts = [as_it_was(each.account) for each in summaries]
    return audit_with(settings, accounts, [each.role for each in summaries], progress)


def _compared(report: Report, now: Exposure, progress: Progress) -> FollowUp:
    older = _older_report(report, (now.known, now.secret), progress)
    before = exposure_of(older, 0, 1, Concern(now.attacker))
    today = report.pair(now.known, now.secret).findings_today
    is_cleared = any(each.can_clear and each.verdict is Verdict.NO_LINK_FOUND for each in today)
    old, current = _pair_items(older, 0, 1), _pair_items(report, now.known, now.secret)
    # Once stronger evidence has gone, a search can find more in the same posts. That is no new slip.
    accounts = [report.accounts[index].account for index in (now.known, now.secret)]
    old |= {key: item for key, item in current.items() if key not in old and _was_there(item, accounts)}
    lists = _sorted_out(old, current, is_cleared=is_cleared)
    return FollowUp(now.known, now.secret, before, now, _summary(report, before, now), *lists)


def _was_there(item: _Item, accounts: Sequence[Account]) -> bool:
    """Return whether the older exports have all the posts and profile fields that show an item."""
    versions = {account.ref: (as_it_was(account), account) for account in accounts}

    def is_old_post(post: PostRef) -> bool:
        older, newer = (getattr(each, post.table) for each in versions[post.account])
        return bool((older["text"] == newer["text"].iat[post.row]).any())

    def is_old_field(field: ProfileRef) -> bool:
        older, newer = (getattr(each.profile, field.field) for each in versions[field.account])
        return bool(older == newer)

    return bool(item.posts) and all(map(is_old_field, item.fields)) and all(map(is_old_post, item.posts))


def _alone(report: Report, progress: Progress) -> FollowUp:
    older = _older_report(report, [0], progress.part(0, 0.6))
    account = report.accounts[0].account
    fixed, remains, new = _sorted_out(_own_items(older), _own_items(report))
    if habits := changed_habits(older.accounts[0].account, account):
        fixed, remains, new = fixed + habits.dropped, remains + habits.kept, new + habits.new
    summary = Message(
        "follow_up_alone", _ALONE, secret=account.ref, fixed=len(fixed), remains=len(remains), new=len(new)
    )
    if habits is None:
        summary = Message("habits_unknown", _HABITS_UNKNOWN, summary=summary)
    elif habits.dropped and habits.old_posts_remain:
        summary = Message("old_habits_remain", _OLD_HABITS, summary=summary)
    return FollowUp(None, 0, None, None, summary, fixed, remains, new)


def _sorted_out(old: _Items, current: _Items, *, is_cleared: bool = False) -> tuple[_Lines, _Lines, _Lines]:
    """Return the lines on what was fixed, what remains and what is new.

    `is_cleared` says that the writing now points away from a link.
    """
    gone = [item for key, item in old.items() if key not in current]
    public = (item for item in gone if item.was_public and item.ground is not Ground.WRITING)
    recorded = (item for item in gone if not item.was_public)
    fixed = (
        *map(in_the_past, _lines(public)),
        *(Message("replaced", _REPLACED, found=line) for line in _lines(recorded)),
    )
    if any(item.ground is Ground.WRITING for item in gone):
        fixed = Message("was_alike", _WAS_ALIKE if is_cleared else _TOO_LITTLE), *fixed
    remains = _lines(item for key, item in current.items() if key in old)
    return fixed, remains, _lines(item for key, item in current.items() if key not in old)


def _pair_items(report: Report, known: int, secret: int) -> _Items:
    """Return all that points to a link on the day of the export, and the secret account's own facts."""
    account, items = report.accounts[secret].account, _Items()
    own = {fact.value.text() for fact in _public_facts(account)}
    for finding in sorted(report.pair(known, secret).findings_today, key=lambda each: -each.strength):
        if finding.audience is Audience.PLATFORM and not finding.leak:
            continue
        # A fact that both accounts give away is listed once, among the secret account's own.
        evidence = (
            each for each in finding.evidence if finding.cause is not Cause.FACTS or each.value not in own
        )
        items |= _evidence_items(evidence, was_public=finding.audience is not Audience.PLATFORM)
        if finding.verdict in FOUND and finding.ground is Ground.WRITING:
            items[finding.source] = _Item(finding.source, finding.why, ground=finding.ground)
        elif finding.verdict in FOUND and finding.ground is Ground.PROFILE:
            rows = report.link(known, secret).profile.attributes.values()
            items |= {row.key: _Item(row.key, row.comparison) for row in rows if row.advice}
    return items | _fact_items(account)


def _own_items(report: Report) -> _Items:
    """Return the identifying words and the facts that the only account shows on the day of the export."""
    signals = report.self_audit.signals if report.self_audit else ()
    words = (item for signal in signals for item in signal.evidence if not item.is_deleted)
    return _evidence_items(words) | _fact_items(report.accounts[0].account)


def _evidence_items(evidence: Iterable[Evidence], *, was_public: bool = True) -> _Items:
    return {
        (each.message.code, each.value.casefold()): _Item(
            each.remedy.key, each.message, _bare(each.posts), was_public=was_public, fields=each.profiles
        )
        for each in evidence
    }


def _public_facts(account: Account) -> list[Fact]:
    return [fact for fact in facts_of(account).stated if fact.reach != GROUP and not fact.is_deleted]


def _fact_items(account: Account) -> _Items:
    return {
        (fact.kind, fact.key): _Item(
            (fact.kind, fact.key), fact.message, _bare(fact.posts), explains_posts=False
        )
        for fact in _public_facts(account)
    }


def _bare(posts: Iterable[PostRef]) -> frozenset[PostRef]:
    return frozenset(replace(post, spans=()) for post in posts if post.table != "once_public")


def _lines(items: Iterable[_Item]) -> _Lines:
    """Return for each group its strongest sentence, with how many more there are."""
    groups: dict[Hashable, list[Message]] = {}
    told: set[PostRef] = set()
    for item in items:
        # The rare words of a copied post are no second fault.
        if not item.posts or not item.posts <= told:
            groups.setdefault(item.group, []).append(item.sentence)
            told |= item.posts if item.explains_posts else set()
    return tuple(
        Message("more_like_it", _MORE, found=first, count=len(rest)) if rest else first
        for first, *rest in groups.values()
    )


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
