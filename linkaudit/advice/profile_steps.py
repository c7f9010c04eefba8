"""What to change on a profile: one step for each field, whichever check found it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from linkaudit.advice.changes import Change, combined, live_fields, with_new_profile
from linkaudit.advice.leads import Lead, least_strength
from linkaudit.advice.listing import verbatim
from linkaudit.advice.results import Reach, Step, Urgency
from linkaudit.auditing.common_profiles import without_common_terms
from linkaudit.auditing.results import Report
from linkaudit.extract.names import follow_list_names, list_names
from linkaudit.model.account import Account
from linkaudit.model.evidence import FOUND
from linkaudit.model.remedy import Edit
from linkaudit.profiles.check import check_profiles
from linkaudit.profiles.results import AttributeKey, ProfileResult
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

PROFILE_EDITS = (Edit.EDIT_PROFILE_TEXT, Edit.CHANGE_HANDLE)

# For each attribute, and for aliases: the step's title, and the fields of `Profile` that it changes.
_STEPS: Mapping[str, tuple[str, frozenset[str]]] = {
    "real_name": (N_("Change the name of {account}"), frozenset({"name"})),
    "screen_name": (N_("Change the handle of {account}"), frozenset({"screen_name", "former_screen_names"})),
    "location": (N_("Take the location off {account}"), frozenset({"location"})),
    "photo": (
        N_("Change the avatar and banner of {account}"),
        frozenset({"avatar", "banner", "avatar_fingerprint", "banner_fingerprint"}),
    ),
    "bio": (N_("Rewrite the bio of {account}"), frozenset({"bio"})),
    "website": (N_("Take the website off {account}"), frozenset({"website"})),
    "alias": (
        N_("Remove the alias or redirect in the settings of {account}"),
        frozenset({"declared_accounts"}),
    ),
}
_TITLE_SAYS_ALL = ("location", "bio", "website")
# They give no count, as that can be a follow list's length, which a page without names must not tell.
_UNFOLLOW = N_("Make {account} unfollow the accounts that you also follow elsewhere")
_REMOVE_FOLLOWERS = N_("Remove the followers of {account} who also follow you elsewhere")
_FEW_AT_A_TIME = N_("{found} Drop a few each day, and keep the famous accounts that everyone follows.")
_FOLLOWER = N_("Remove the follower {name}")


def profile_steps(report: Report, target: int, others: Sequence[int], leads: Iterable[Lead]) -> list[Step]:
    """Return a step for each field that ties `target` to one of `others`, and one for shared follows."""
    account = report.accounts[target].account
    results = {
        other: profile
        for other in others
        if (profile := report.link(other, target).profile).finding.strength
        >= least_strength(report.pair(other, target))
    }
    found = [step for other, result in results.items() for step in _advised(account, other, result)]
    if found:
        # A link that spells out a handle counts only once the handles differ, so look at the mended profile.
        mended = with_new_profile(account, combined(account.ref, (step.change for step in found)))
        other = found[0].others[0]
        compared = without_common_terms(report.accounts[other].account, mended, report.settings.common_terms)
        result = check_profiles(*compared, report.settings.network_size)
        found += _advised(account, other, result, is_pressing=True)
    in_text = (lead for lead in leads if lead.evidence.remedy.edit in (*PROFILE_EDITS, Edit.DELETE_POSTS))
    found += (step for lead in in_text for step in _lead_steps(report, target, lead))
    steps: dict[str, Step] = {}
    for step in found:
        first = steps.setdefault(step.key, step)
        steps[step.key] = replace(
            first,
            urgency=min(first.urgency, step.urgency, key=list(Urgency).index),
            change=combined(first.change.account, (first.change, step.change)),
            others=tuple(dict.fromkeys(first.others + step.others)),
            items=_not_yet_said([first.detail, *first.items, *step.items])[1:],
        )
    return [*steps.values(), *_circle_step(report, account, results)]


def _not_yet_said(reasons: Iterable[Message]) -> tuple[Message, ...]:
    """Return the reasons without those that an earlier one is, or quotes."""
    kept: list[Message] = []
    for reason in reasons:
        if not any(reason == each or reason in each.fields.values() for each in kept):
            kept.append(reason)
    return tuple(kept)


def _advised(
    account: Account, other: int, result: ProfileResult, *, is_pressing: bool = False
) -> Iterator[Step]:
    for key, attribute in result.attributes.items():
        if attribute.advice and key in _STEPS and _is_filled(account, key):
            detail = Message("both", "{found} {advice}", found=attribute.comparison, advice=attribute.advice)
            detail = attribute.comparison if key in _TITLE_SAYS_ALL else detail
            yield _field_step(account, key, detail, (other,), is_pressing or result.finding.verdict in FOUND)


def _is_filled(account: Account, key: AttributeKey) -> bool:
    return any(getattr(account.profile, field) for field in _STEPS[key][1])


def _lead_steps(report: Report, target: int, lead: Lead) -> Iterator[Step]:
    """Yield a step for each field of a profile that shows evidence from another check."""
    account, evidence = report.accounts[lead.actor].account, lead.evidence
    is_handle = evidence.remedy.edit is Edit.CHANGE_HANDLE
    fields = {"screen_name"} if is_handle else live_fields(account.ref, evidence)
    others = () if lead.other is None else (lead.other,)
    for key, (_title, changed) in _STEPS.items():
        if fields & changed:
            step = _field_step(account, key, evidence.message, others, lead.is_found)
            if key == "bio":  # the other fields go whole, so one reason is enough
                step = replace(step, items=(evidence.message,))
            if is_handle:
                step = replace(step, change=replace(step.change, remedied=frozenset({evidence.remedy.key})))
            yield step if lead.actor == target else replace(step, key=f"{step.key}:other{lead.actor}")


def _field_step(
    account: Account, key: str, detail: Message, others: tuple[int, ...], is_pressing: bool
) -> Step:
    template, fields = _STEPS[key]
    title = Message(f"fix_{key}", template, account=account.ref)
    urgency = Urgency.TODAY if is_pressing else Urgency.THIS_MONTH
    change = Change(account.ref, cleared=fields)
    return Step(f"profile:{key}", "profile", urgency, title, detail, Reach.PAST, change, others)


def _circle_step(report: Report, account: Account, results: Mapping[int, ProfileResult]) -> Iterator[Step]:
    """Yield the step that names the follows and followers in common, if they help to link the account."""
    rows = {other: result.attributes["friends"] for other, result in results.items()}
    others = {other: report.accounts[other].account for other, row in rows.items() if row.advice}
    # A follow between the user's own accounts is evidence of its own, with its own step.
    own = list_names(account).union(*map(list_names, others.values()))
    compared = [without_common_terms(account, each, report.settings.common_terms) for each in others.values()]
    follows, followers = (
        frozenset().union(*(_in_both(name, *pair) for pair in compared)) - own
        for name in ("following", "followers")
    )
    if not (follows or followers):
        return
    known = [follow_list_names(each) for each in (account, *others.values())]

    def named(people: frozenset[str]) -> list[str]:
        return sorted(max((names.get(each, ()) for names in known), key=len)[0] for each in people)

    template = _UNFOLLOW if follows else _REMOVE_FOLLOWERS
    removals = [Message("remove_follower", _FOLLOWER, name=name) for name in named(followers - follows)]
    yield Step(
        "profile:friends",
        "profile",
        Urgency.THIS_MONTH,
        Message("fix_friends", template, account=account.ref),
        Message("why_friends", _FEW_AT_A_TIME, found=rows[next(iter(others))].comparison),
        Reach.PAST,
        Change(account.ref, unfollowed=follows | followers),
        tuple(others),
        (*verbatim(named(follows)), *removals),
    )


def _in_both(name: str, one: Account, other: Account) -> frozenset[str]:
    return frozenset(getattr(one.profile, name) or ()).intersection(getattr(other.profile, name) or ())
