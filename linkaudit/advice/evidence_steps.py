"""What to delete, and what to stop doing, for the evidence that brings its own remedy."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from linkaudit.advice.changes import Change, Row, live_rows
from linkaudit.advice.hours import hours_advice
from linkaudit.advice.leads import Lead
from linkaudit.advice.listing import listed, quoted, verbatim
from linkaudit.advice.profile_steps import PROFILE_EDITS
from linkaudit.advice.results import Reach, Step, Urgency, own_effect
from linkaudit.auditing.results import Report
from linkaudit.extract.names import list_names
from linkaudit.model.account import Account
from linkaudit.model.evidence import PostRef
from linkaudit.model.remedy import Edit, Remedy
from linkaudit.signals.remedies import PASSAGES, RARE_WORDS, TIES
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Field, Message

_TIMING_EDITS = (Edit.SPACE_OUT_POSTS, Edit.POST_WHILE_AWAY, Edit.CHANGE_HOURS)
_VALUES_IN_A_SENTENCE = 3
_NO_OTHER = Message("your_name", N_("your real name"))


def evidence_steps(report: Report, target: int, leads: Sequence[Lead]) -> list[Step]:
    """Return one step for each remedy and account. No post is in two of them, and timing is one step."""
    groups: dict[tuple[Remedy, int], list[Lead]] = defaultdict(list)
    for lead in leads:
        groups[lead.evidence.remedy, lead.actor].append(lead)
    deleted: dict[int, set[Row]] = defaultdict(set)
    steps, timing = [], []
    for (remedy, actor), group in sorted(groups.items(), key=lambda item: _priority(item[1])):
        if remedy.edit in PROFILE_EDITS:
            continue
        account = report.accounts[actor].account
        if remedy.edit is Edit.DELETE_POSTS:
            step = _deletion(report, account, group, deleted[actor])
        else:
            step = _other_step(report, account, group)
        if step and remedy.edit in _TIMING_EDITS:
            timing.append((remedy.edit, step))
        elif step:
            steps.append(step if actor == target else replace(step, key=f"{step.key}:other{actor}"))
    deletions = [lead for lead in leads if lead.evidence.remedy.edit is Edit.DELETE_POSTS]
    steps = [_with_all_partners(step, deletions) for step in steps]
    return steps + ([_timing_step(report, target, timing)] if timing else [])


def _priority(group: Sequence[Lead]) -> tuple[bool, int, bool, float]:
    """Return a sort key by which a post with two faults goes to the sooner and graver step."""
    naming = group[0].naming
    can_wait = not any(lead.is_pressing for lead in group)
    return naming is None, naming or 0, can_wait, -max(lead.strength for lead in group)


def _deletion(report: Report, account: Account, group: Sequence[Lead], deleted: set[Row]) -> Step | None:
    """Return the step for the posts that no earlier step deletes, and add them to `deleted`."""
    group = [lead for lead in group if live_rows(account.ref, lead.evidence) - deleted]
    if not group:
        return None
    rows = frozenset().union(*(live_rows(account.ref, lead.evidence) for lead in group)) - deleted
    deleted |= rows
    own = (post for lead in group for post in lead.evidence.posts if post.account == account.ref)
    posts = merged_posts(post for post in own if (post.table, post.row) in rows)
    urgency = Urgency.TODAY if any(lead.is_pressing for lead in group) else Urgency.THIS_MONTH
    step = _step(report, group, urgency, Reach.PAST, Change(account.ref, deleted=rows), posts)
    if group[0].other is None:
        step = replace(step, effect=own_effect(urgency))
    return replace(step, names_user=group[0].naming is not None, items=_what_to_delete(group))


def _what_to_delete(group: Sequence[Lead]) -> tuple[Message, ...]:
    """Return the values, facts or ties to list under a deletion, beyond what its own sentence names."""
    remedy = group[0].evidence.remedy
    is_own_fact = group[0].other is None and "{values}" not in remedy.advice
    if not (is_own_fact or remedy is TIES):
        values = verbatim(_values(group))
        return values if len(values) > _VALUES_IN_A_SENTENCE else ()
    found = tuple(dict.fromkeys(lead.evidence.message for lead in group))
    return found[1:] if "{found}" in remedy.advice else found


def _values(group: Sequence[Lead]) -> list[str]:
    return [value for lead in group for value in (lead.evidence.value, *lead.evidence.values)]


def _with_all_partners(step: Step, leads: Sequence[Lead]) -> Step:
    """Return a deletion with every account that its posts tie it to, whichever step lists that evidence."""
    change, others = step.change, dict.fromkeys(step.others)
    for lead in leads if change.deleted else ():
        if lead.other is None or lead.other in others:
            continue
        if not change.deleted.isdisjoint(live_rows(change.account, lead.evidence)):
            others[lead.other] = None
    return replace(step, others=tuple(others))


def _other_step(report: Report, account: Account, group: Sequence[Lead]) -> Step:
    remedy = group[0].evidence.remedy
    change = Change(account.ref, remedied=frozenset({remedy.key}))
    posts = [post for lead in group for post in lead.evidence.posts if post.account == account.ref]
    if remedy.edit is Edit.UNFOLLOW:
        partners = {report.accounts[lead.partner].account for lead in group if lead.partner is not None}
        change = replace(change, unfollowed=frozenset().union(*map(list_names, partners)))
        return _step(report, group, Urgency.TODAY, Reach.PAST, change, [])
    if remedy.edit is Edit.CHANGE_SIGN_IN:
        return _step(report, group, Urgency.TODAY, Reach.LOOK_UPS, change, [])
    if remedy.edit is Edit.CHANGE_CONNECTION:
        step = _step(report, group, Urgency.FROM_NOW_ON, Reach.FUTURE, Change(account.ref), [])
        sentence = Message("new_records_only", N_("The platform keeps what it has already recorded."))
        return replace(step, effect=replace(step.effect, sentence=sentence))
    return _step(report, group, Urgency.FROM_NOW_ON, Reach.FUTURE, change, merged_posts(posts))


def _step(
    report: Report,
    group: Sequence[Lead],
    urgency: Urgency,
    reach: Reach,
    change: Change,
    posts: list[PostRef],
) -> Step:
    remedy, source = group[0].evidence.remedy, group[0].source
    partners = [report.accounts[lead.partner].account.ref for lead in group if lead.partner is not None]
    values = quoted(_values(group)) if remedy in (PASSAGES, RARE_WORDS) else _values(group)
    fields: dict[str, Field] = {
        "account": change.account,
        "other": listed(partners) if partners else _NO_OTHER,
        "count": len(posts),
        "values": listed(values, _VALUES_IN_A_SENTENCE),
        "found": group[0].evidence.message,
    }
    return Step(
        f"{source}:{remedy.key}",
        source,
        urgency,
        Message(f"do_{remedy.key}", remedy.title, **fields),
        Message(f"why_{remedy.key}", remedy.advice, **fields),
        reach,
        change,
        others=tuple(dict.fromkeys(lead.other for lead in group if lead.other is not None)),
        posts=tuple(posts),
    )


def _timing_step(report: Report, target: int, parts: Sequence[tuple[Edit, Step]]) -> Step:
    """Return the strongest step on timing, with the others and the hours to use as its items."""
    steps = [step for _edit, step in parts]
    others = tuple(dict.fromkeys(other for step in steps for other in step.others))
    items = [step.title for step in steps[1:]]
    account = report.accounts[target].account
    if any(edit is Edit.CHANGE_HOURS for edit, _step in parts):
        items += hours_advice(account, [report.accounts[other].account for other in others])
    remedied = frozenset().union(*(step.change.remedied for step in steps))
    return replace(steps[0], change=Change(account.ref, remedied=remedied), others=others, items=tuple(items))


def merged_posts(posts: Iterable[PostRef]) -> list[PostRef]:
    """Return each post once, with all the stretches that are marked in it."""
    merged: dict[PostRef, PostRef] = {}
    for post in posts:
        earlier = merged.get(post.unmarked)
        merged[post.unmarked] = replace(post, spans=tuple({*earlier.spans, *post.spans})) if earlier else post
    return list(merged.values())
