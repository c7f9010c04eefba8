"""Checking an audit's arguments once, at the public edge."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from itertools import combinations
from numbers import Real
from pathlib import Path

from linkaudit.auditing.settings import Settings
from linkaudit.crowds.catalogue import Crowd, find_crowd
from linkaudit.importers import limits
from linkaudit.importers.load import check_total
from linkaudit.model.account import Account, Role
from linkaudit.profiles.assumptions import DEFAULT_NETWORK_SIZE
from linkaudit.profiles.check import LARGEST_NETWORK
from linkaudit.style.paper.naive_bayes import PAPER_MODELS
from linkaudit.support.errors import ArchiveError, LinkAuditError
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message, Public

MODELS = (*PAPER_MODELS, "style")
DEFAULT_AR_SIZES = (5, 10, 20, 50, 100)

_MOST_AR_SIZES = 20
_LARGEST_AR = 5_000


class ArgumentError(LinkAuditError, ValueError):
    """An audit was asked for something that it cannot do."""


def checked_settings(
    models: Iterable[str] | None = None,
    ar_sizes: Iterable[int] | None = None,
    network_size: int | None = None,
    seed: int = 0,
    crowd: Crowd | str | Path | None = None,
    identifying_words: Iterable[str] = (),
    since: date | str | None = None,
    common_terms: Iterable[str] = (),
) -> Settings:
    """Return the settings that `audit`'s arguments stand for, or raise `ArgumentError`."""
    network_size = DEFAULT_NETWORK_SIZE if network_size is None else network_size
    return Settings(
        models=MODELS if models is None else _models(_strings(models)),
        ar_sizes=DEFAULT_AR_SIZES if ar_sizes is None else _ar_sizes(ar_sizes),
        network_size=_whole_number(network_size, N_("The network size"), 1, LARGEST_NETWORK),
        seed=_whole_number(seed, N_("The seed"), 0, 2**64 - 1),
        crowd=crowd if crowd is None or isinstance(crowd, Crowd) else find_crowd(crowd),
        identifying_words=_terms(identifying_words),
        since=None if since is None else _day(since),
        common_terms=_terms(common_terms),
    )


def check_accounts(accounts: Sequence[Account], roles: Sequence[Role]) -> None:
    """Raise unless these are distinct accounts with a role each, and every pair can hold an export."""
    if not all(isinstance(account, Account) for account in accounts):
        raise ArgumentError(Message("not_accounts", N_("An audit takes accounts from load_account.")))
    if not 1 <= len(accounts) <= limits.ACCOUNTS:
        template = N_("An audit takes from 1 to {limit} accounts, not {count:,}.")
        raise ArgumentError(Message("account_count", template, limit=limits.ACCOUNTS, count=len(accounts)))
    if len(roles) != len(accounts) or not all(isinstance(role, Role) for role in roles):
        raise ArgumentError(Message("role_count", N_("Give one Role for each account, or none at all.")))
    if not any(account.official for account in accounts):
        template = N_("Added writing is only compared with an export of your own. Add one.")
        raise ArgumentError(Message("no_export", template))
    if any(role.secret and not account.official for account, role in zip(accounts, roles, strict=True)):
        template = N_("Added writing stands for what is known to be yours, so it cannot be the secret side.")
        raise ArgumentError(Message("secret_writing", template))
    check_total(accounts)
    for (first, one), (second, other) in combinations(enumerate(accounts, 1), 2):
        named = one.profile.account_id or one.screen_name
        if one is other or (named and one.ref == other.ref):
            template = N_("Accounts {first} and {second} are the same account. Give it once.")
            raise ArchiveError(Message("same_account", template, first=first, second=second))


def check_secret_is_named(settings: Settings, roles: Sequence[Role]) -> None:
    """Raise if a setting applies to secret accounts and none is secret, as it would silently do nothing."""
    if any(isinstance(role, Role) and role.secret for role in roles):
        return
    if settings.identifying_words:
        template = N_("Identifying words are looked for in secret accounts. Give one a secret Role.")
        raise ArgumentError(Message("words_without_secret", template))
    if settings.since:
        template = N_("Only the posts of secret accounts are cut off at a date. Mark one account as secret.")
        raise ArgumentError(Message("since_without_secret", template))


def _terms(values: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, _strings(values))))


def _day(value: date | str) -> date:
    if isinstance(value, date):
        return value.date() if isinstance(value, datetime) else value
    try:
        return date.fromisoformat(value)
    except (TypeError, ValueError):
        template = N_("Give the date as year, month and day, such as 2026-03-25.")
        raise ArgumentError(Message("bad_date", template)) from None


def _strings(values: Iterable[str]) -> list[str]:
    return [values] if isinstance(values, str) else list(map(str, values))


def _models(names: Sequence[str]) -> tuple[str, ...]:
    for name in names:
        if name not in MODELS:
            template = N_("There is no model called “{name}”. Choose from {models}.")
            raise ArgumentError(
                Message("unknown_model", template, name=name, models=Public(", ".join(MODELS)))
            )
    return tuple(model for model in MODELS if model in names)


def _ar_sizes(sizes: Iterable[int]) -> tuple[int, ...]:
    distinct = {_whole_number(size, N_("An AR size"), 1, _LARGEST_AR) for size in sizes}
    if len(distinct) > _MOST_AR_SIZES:
        raise ArgumentError(
            Message("many_ar_sizes", N_("Give at most {limit} AR sizes."), limit=_MOST_AR_SIZES)
        )
    return tuple(sorted(distinct))


def _whole_number(value: float, name: str, least: int, most: int) -> int:
    given: object = value
    if not isinstance(given, Real) or isinstance(given, bool) or not least <= value <= most or value % 1:
        template = N_("{argument} must be a whole number from {least:,} to {most:,}.")
        argument = Message("argument", name)
        raise ArgumentError(Message("bad_number", template, argument=argument, least=least, most=most))
    return int(value)
