"""The names by which posts, profiles and follow lists point to an account."""

from itertools import chain

from linkaudit.extract.record import profiles_of
from linkaudit.importers.platforms import platform_of
from linkaudit.model.account import Account, per_account


@per_account
def handles_of(account: Account) -> frozenset[str]:
    """Return the account's current and former handles, in lower case and without a host."""
    names = (name for each in profiles_of(account) for name in (each.screen_name, *each.former_screen_names))
    return frozenset(name.lower().lstrip("@") for name in names if name)


@per_account
def whole_names(account: Account) -> frozenset[str]:
    """Return the names that mean this account on any platform, such as "ann@example.org"."""
    return frozenset().union(*map(platform_of(account).spellings, profiles_of(account)))


@per_account
def list_names(account: Account) -> frozenset[str]:
    """Return what stands for this account in a follow list or a declared move: its id and its names."""
    account_id = account.profile.account_id
    return whole_names(account) | ({account_id, account_id.lower()} if account_id else set())


@per_account
def own_terms(account: Account) -> frozenset[str]:
    """Return the terms that mean this account wherever they are written."""
    platform = platform_of(account)
    linked = whole_names(account) | (frozenset() if platform.has_hosts else handles_of(account))
    return frozenset(
        [f"contact:{name}" for name in whole_names(account)]
        + [f"account:{platform.network}/{name}" for name in linked]
    )


@per_account
def follow_list_names(account: Account) -> dict[str, tuple[str, ...]]:
    """Return what the user may call each entry of the account's follow lists, the plainest name first.

    That is its address and the entry itself, after the handle that a reply reveals for an id.
    """
    replies = zip(
        *(account.posts[name].tolist() for name in ("reply_to_user_id", "reply_to_user")), strict=True
    )
    handles = {entry: (f"@{name}",) for entry, name in replies if name and entry != name}
    address = platform_of(account).followed_as
    lists = (
        getattr(each, name) or () for each in profiles_of(account) for name in ("following", "followers")
    )
    return {entry: (*handles.get(entry, ()), address.format(entry), entry) for entry in chain(*lists)}


def terms_for(target: Account, writer: Account) -> frozenset[str]:
    """Return the terms that mean `target` in what `writer` posts.

    A bare "@ann" is the Ann of the writer's own platform and server. A name that both accounts have held
    tells nothing about which of them is meant.
    """
    local = bare_terms(target) - bare_terms(writer) if share_handles(target, writer) else frozenset()
    return own_terms(target) - own_terms(writer) | local


def bare_terms(account: Account) -> frozenset[str]:
    """Return the terms for this account's handles with no host or ending."""
    return frozenset(f"contact:{handle}" for handle in handles_of(account))


def share_network(a: Account, b: Account) -> bool:
    """Return whether the two accounts' ids, follow lists and posts' ids can be compared."""
    return platform_of(a).network == platform_of(b).network


def share_handles(a: Account, b: Account) -> bool:
    """Return whether a bare handle means the same account to both."""
    return share_network(a, b) and a.profile.host == b.profile.host
