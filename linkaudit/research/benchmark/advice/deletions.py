"""Whether the forecast for deleting posts agrees with a new audit after they are really deleted."""

from collections.abc import Sequence

from linkaudit.advice.checklist import checklist
from linkaudit.advice.concern import Attacker
from linkaudit.advice.forecast import Forecast
from linkaudit.advice.what_if import tried
from linkaudit.auditing import audit
from linkaudit.crowd_building.corpus import CorpusAccount, as_account
from linkaudit.model.account import Role
from linkaudit.model.evidence import FOUND, Verdict
from linkaudit.support.progress import Progress

_POSTS = 1000
_ROLES = Role(), Role(secret=True)


def forecasts_and_audits(
    writers: Sequence[CorpusAccount], progress: Progress
) -> list[tuple[Verdict, Verdict]]:
    """Return the two verdicts for each writer whose halves point to a link without style.

    The halves are the writer's last 1,000 posts and those before, with their real contacts, tags and links.
    """
    verdicts = []
    for writer, _ in progress.each(writers):
        posts = writer.own_posts[-2 * _POSTS :]
        known, secret = as_account(posts[: len(posts) // 2]), as_account(posts[len(posts) // 2 :])
        report = audit([known, secret], [], roles=_ROLES)
        steps = [step for step in checklist(report, 1).steps if step.change.deleted]
        if report.pair(0, 1).verdict.verdict not in FOUND or not steps:
            continue
        cleaned = [
            account.revised(
                posts=account.posts.drop(
                    [
                        row
                        for step in steps
                        if step.change.account == account.ref
                        for _table, row in step.change.deleted
                    ]
                ).reset_index(drop=True)
            )
            for account in (known, secret)
        ]
        forecast = tried(Forecast(report, 0, 1, Attacker.STRANGERS), steps).after.verdict
        verdicts.append((forecast, audit(cleaned, [], roles=_ROLES).pair(0, 1).verdict.verdict))
    return verdicts
