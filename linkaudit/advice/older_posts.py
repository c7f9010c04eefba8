"""Steps for the posts that keep an account's old habits, whatever it writes from now on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import pandas as pd

from linkaudit.advice.changes import Change
from linkaudit.advice.forecast import Forecast
from linkaudit.advice.results import Effect, Reach, Step, Urgency
from linkaudit.advice.timeline import LATEST_POSTS
from linkaudit.auditing.results import Report
from linkaudit.extract.text.own_words import account_words
from linkaudit.model.evidence import FOUND, Verdict
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message

_DELETE_OLD_VOICE = Nn_(
    "Delete the post of {account} from before {day}",
    "Delete the {count:,} posts of {account} from before {day}",
)
_WHY_OLD_VOICE = Message(
    "why_delete_old_voice",
    N_(
        "Its later posts already read like someone else's, so keep writing that way. The earlier ones still "
        "have your old style. Delete a few each day."
    ),
)


def old_voice_step(
    report: Report, target: int, others: Sequence[int], forecast: Callable[[int], Forecast]
) -> Step | None:
    """Return a step to delete the earlier posts, if only those read like `others`; otherwise None."""
    account = report.accounts[target].account
    rows, times = account_words(account).rows, account.posts["time"]
    if len(rows) <= LATEST_POSTS or times.isna().any():
        return None
    day = times.iat[rows[-LATEST_POSTS - 1]].normalize() + pd.Timedelta(days=1)
    count = int((times < day).sum())
    title = Message("delete_old_voice", _DELETE_OLD_VOICE, account=account.ref, count=count, day=day.date())
    change = Change(account.ref, first_kept=count)
    step = Step("style:old_voice", "style", Urgency.THIS_MONTH, title, _WHY_OLD_VOICE, Reach.PAST, change)
    for other in others:
        judged = forecast(other).style([step])
        if not (judged and judged.detail and judged.detail.finding.verdict is Verdict.NO_LINK_FOUND):
            return None
    deleted = frozenset(("posts", row) for row in range(count))
    return replace(step, others=tuple(others), change=replace(change, deleted=deleted))


def older_posts_step(report: Report, target: int, steps: Sequence[Step]) -> Iterator[Step]:
    """Yield a step to delete the older posts, if their style or times link the account as they stand."""
    habits = [step for step in steps if step.reach is Reach.FUTURE and step.can_try]
    others = [
        other
        for step in habits
        for other in step.others
        if any(
            finding.source == step.source and finding.verdict in FOUND
            for finding in report.pair(other, target).findings_today
        )
    ]
    if not others:
        return
    account = report.accounts[target].account.ref
    title = N_("Delete the older posts of {account}, a few at a time")
    detail = N_(
        "New habits protect only new posts. All that is up now keeps its style and its times, so in the end "
        "it all has to go. Begin with the posts that the other steps name."
    )
    effect = N_("Until you do, the steps under “From now on” change no verdict.")
    yield Step(
        "older_posts",
        habits[0].source,
        Urgency.THIS_MONTH,
        Message("delete_older", title, account=account),
        Message("why_delete_older", detail),
        Reach.PAST,
        Change(account),
        tuple(dict.fromkeys(others)),
        effect=Effect(Message("unlocks_habits", effect)),
    )
