"""What to change on the profile."""

from collections.abc import Iterator, Mapping

from linkaudit.advice.changes import Change, changed
from linkaudit.advice.results import Reach, Step
from linkaudit.model.account import Account
from linkaudit.profiles.check import check_profiles
from linkaudit.profiles.results import AttributeKey, ProfileResult
from linkaudit.signals.terms import own_contacts
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

HANDLES = frozenset({"screen_name", "former_screen_names"})

_CHANGES: Mapping[AttributeKey, tuple[str, frozenset[str]]] = {
    "real_name": (N_("Change the name of {account}"), frozenset({"name"})),
    "screen_name": (N_("Change the handle of {account}"), HANDLES),
    "location": (N_("Take the location off {account}"), frozenset({"location"})),
    "photo": (N_("Change the avatar and banner of {account}"), frozenset({"avatar", "banner"})),
    "friends": (N_("Unfollow the people whom both accounts follow"), frozenset()),
    "bio": (N_("Rewrite the bio of {account}"), frozenset({"bio"})),
    "website": (N_("Take the website off {account}"), frozenset({"website"})),
}


def profile_steps(other: Account, target: Account, result: ProfileResult) -> list[Step]:
    """The mended profile is checked too: a link that spells out a handle counts only once they differ."""
    steps = list(_advised(other, target, result))
    mended = changed(target, [step.change for step in steps])
    taken = {step.key for step in steps}
    hidden = _advised(other, target, check_profiles(other, mended, result.network_size))
    return steps + [step for step in hidden if step.key not in taken]


def _advised(other: Account, target: Account, result: ProfileResult) -> Iterator[Step]:
    for key, attribute in result.attributes.items():
        if attribute.advice:
            template, fields = _CHANGES[key]
            change = Change(
                target.ref,
                deleted=_geotagged(target) if key == "location" else frozenset(),
                cleared=fields,
                unfollowed=followed_as(other) | _circle(other) if key == "friends" else frozenset(),
            )
            title = Message(f"fix_{key}", template, account=target.ref)
            detail = Message("both", "{found} {advice}", found=attribute.comparison, advice=attribute.advice)
            yield Step(f"profile:{key}", "profile", title, detail, Reach.PAST, change)


def followed_as(account: Account) -> frozenset[str]:
    """What a follow list may call an account."""
    names = (name.partition(":")[2] for name in own_contacts(account))
    return frozenset(filter(None, (account.profile.account_id, *names)))


def _circle(account: Account) -> frozenset[str]:
    return (account.profile.following or frozenset()) | (account.profile.followers or frozenset())


def _geotagged(account: Account) -> frozenset[tuple[str, int]]:
    tables = {"posts": account.posts, "once_public": account.once_public}
    return frozenset(
        (name, row) for name, table in tables.items() for row in table.index[table["latitude"].notna()]
    )
