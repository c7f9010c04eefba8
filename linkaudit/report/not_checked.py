"""What an audit could not compare, said once for all of its pairs."""

from collections.abc import Sequence

from linkaudit.advice.listing import listed
from linkaudit.auditing.results import Report
from linkaudit.report.wording import roughly
from linkaudit.support.i18n import N_
from linkaudit.support.messages import AccountRef, Message

_ACCOUNTS_NAMED = 5


def not_checked(report: Report, *, rounded: bool = False) -> list[Message]:
    """Return one sentence for each kind of gap, after the accounts that have it.

    The counts of several accounts are added up. With `rounded` they keep one significant digit, since a
    profile shows how many pictures it has.
    """
    accounts = [summary.account for summary in report.accounts]
    groups: dict[object, list[tuple[AccountRef, Message]]] = {}
    for account in accounts:
        for gap in account.not_checked:
            groups.setdefault(gap.code if gap.fields.keys() == {"count"} else gap, []).append(
                (account.ref, gap)
            )
    named = {sentence for account in accounts for sentence in account.named_not_checked}
    of_checks = [sentence for pair in report.pairs for sentence in pair.not_checked if sentence not in named]
    return [*dict.fromkeys(of_checks), *(_sentence(group, rounded) for group in groups.values())]


def _sentence(group: Sequence[tuple[AccountRef, Message]], rounded: bool) -> Message:
    gap = group[0][1]
    if gap.fields.keys() == {"count"}:
        total = sum(count for _ref, each in group if isinstance(count := each.fields["count"], int))
        gap = Message(gap.code, gap.template, count=roughly(total) if rounded else total)
    if "account" in gap.fields:
        return gap
    accounts = listed((ref for ref, _gap in group), _ACCOUNTS_NAMED)
    return Message(gap.code, N_("{account}: {gap}"), account=accounts, gap=gap)
