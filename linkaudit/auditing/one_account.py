"""With one account loaded: how well do its early posts identify its late ones?"""

from collections.abc import Mapping
from dataclasses import replace
from math import inf

from linkaudit.auditing.crowd_choice import choose_crowd
from linkaudit.auditing.ranking import Way, rank_one
from linkaudit.auditing.results import SelfAudit
from linkaudit.auditing.settings import Settings
from linkaudit.extract.text.own_words import account_words
from linkaudit.model.account import Account, Role, per_account
from linkaudit.signals.find import find_own_signals
from linkaudit.style.results import ModelResult
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message
from linkaudit.support.progress import Progress


def audit_alone(account: Account, role: Role, settings: Settings, progress: Progress) -> SelfAudit:
    early, late = _halves(account)
    ranking = rank_one(Way(early, late, choose_crowd(account, account, settings.crowd)), settings, progress)
    signals = find_own_signals(account, role, settings.identifying_words)
    summary = _summary(ranking.models)
    return SelfAudit(**vars(ranking), early=early, late=late, summary=summary, signals=signals)


@per_account
def _halves(account: Account) -> tuple[Account, Account]:
    """Each with half of the posts that are fit to measure style."""
    rows, posts = account_words(account).rows, account.posts
    middle = rows[len(rows) // 2] if len(rows) else 0
    return replace(account, posts=posts[:middle]), replace(
        account, posts=posts[middle:].reset_index(drop=True)
    )


def _summary(models: Mapping[str, ModelResult]) -> Message:
    """By the attacker who does best: a weaker one's failure is no comfort."""
    ranked = [result for result in models.values() if result.rank]
    if not ranked:
        unasked = Message("no_models", N_("No text model was chosen, so this account was not ranked."))
        return next((result.reason for result in reversed(list(models.values())) if result.reason), unasked)
    quickest = min(ranked, key=lambda result: (result.posts_needed or inf, -result.crowd_size))
    if quickest.posts_needed:
        enough = Nn_(
            "{count:,} of your later posts is enough to rank your earlier ones first among {crowd:,}.",
            "{count:,} of your later posts are enough to rank your earlier ones first among {crowd:,}.",
        )
        return Message("recognisable", enough, count=quickest.posts_needed, crowd=quickest.crowd_size + 1)
    best = min(ranked, key=lambda result: (result.rank, -result.crowd_size))
    template = N_(
        "All your later posts together put your earlier ones in place {rank:,} of {crowd:,}. "
        "A stronger attacker could do better."
    )
    return Message("own_rank", template, rank=best.rank or 0, crowd=best.crowd_size + 1)
