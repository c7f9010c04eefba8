"""With one account loaded: how well do its early posts identify its late ones?"""

from collections.abc import Mapping
from dataclasses import replace
from math import inf

from linkaudit.auditing.crowd_choice import choose_crowd
from linkaudit.auditing.ranking import OrderedPair, rank_one
from linkaudit.auditing.results import SelfAudit
from linkaudit.auditing.settings import Settings
from linkaudit.extract.text.own_words import account_words
from linkaudit.model.account import Account, Role, per_account, post_table
from linkaudit.model.evidence import Verdict
from linkaudit.signals.find import find_own_signals
from linkaudit.style.judge import StyleJudgement, judge_style
from linkaudit.style.results import ModelResult
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message
from linkaudit.support.progress import Progress

_BY_VERDICT = {
    Verdict.LINKED: N_(
        "You are easy to recognise: style alone links your later posts to your earlier ones, with a likeness "
        "that look-alike strangers hardly ever reach."
    ),
    Verdict.AT_RISK: N_(
        "You can be recognised: your later posts are more like your earlier ones than most look-alike "
        "strangers' are."
    ),
    Verdict.CANNOT_TELL: N_(
        "Style does not clearly link your later posts to your earlier ones. More posts, or a stronger "
        "attacker, could."
    ),
    Verdict.NO_LINK_FOUND: N_(
        "Your later posts are written differently from your earlier ones. Another account that you write "
        "today could still be matched with the later ones."
    ),
}
_ENOUGH = Nn_(
    "{count:,} of your later posts is enough to rank your earlier ones first among {crowd:,}.",
    "{count:,} of your later posts are enough to rank your earlier ones first among {crowd:,}.",
)
_OWN_RANK = N_(
    "All your later posts together put your earlier ones in place {rank:,} of {crowd:,}. "
    "A stronger attacker could do better."
)
_BY_PAPER_MODEL = N_("{summary} This is by one of the paper's models, which count only letters or hashtags.")
_NO_MODELS = Message("no_models", N_("No text model was chosen, so this account was not ranked."))


def audit_alone(account: Account, role: Role, settings: Settings, progress: Progress) -> SelfAudit:
    """Return how recognisable one account is, and the identifying words in it."""
    early, late = _halves(account)
    choice = choose_crowd(account, account, settings.crowd)
    ranking = rank_one(OrderedPair(early, late, choice), settings, progress)
    style = judge_style(early, late, choice.style_crowd) if "style" in settings.models else None
    signals = find_own_signals(account, role, settings.identifying_words)
    summary = _summary(ranking.models, style)
    return SelfAudit(**vars(ranking), early=early, late=late, summary=summary, signals=signals)


@per_account
def _halves(account: Account) -> tuple[Account, Account]:
    """Return two accounts, each with half of the live posts that are fit to measure style."""
    rows, posts = account_words(account).rows, account.posts
    middle = rows[len(rows) // 2] if len(rows) else 0
    early, late = (
        replace(account, posts=half.reset_index(drop=True), once_public=post_table())
        for half in (posts[:middle], posts[middle:])
    )
    return early, late


def _summary(models: Mapping[str, ModelResult], style: StyleJudgement | None) -> Message:
    """Return the headline: style's rank where the crowd fits, else its verdict, else another rank."""
    if style and models["style"].crowd_fits:
        return _rank_summary([models["style"]])
    if style and style.score is not None:
        return Message("own_verdict", _BY_VERDICT[style.finding.verdict])
    if ranked := [result for name, result in models.items() if result.rank and name != "style"]:
        return Message("by_paper_model", _BY_PAPER_MODEL, summary=_rank_summary(ranked))
    reasons = (result.reason for result in reversed(list(models.values())) if result.reason)
    return style.finding.why if style else next(reasons, _NO_MODELS)


def _rank_summary(ranked: list[ModelResult]) -> Message:
    """Return the result of the attacker who does best: a weaker one's failure is no comfort."""
    quickest = min(ranked, key=lambda result: (result.posts_needed or inf, -result.crowd_size))
    if quickest.posts_needed:
        return Message("recognisable", _ENOUGH, count=quickest.posts_needed, crowd=quickest.crowd_size + 1)
    best = min(ranked, key=lambda result: (result.rank, -result.crowd_size))
    return Message("own_rank", _OWN_RANK, rank=best.rank or 0, crowd=best.crowd_size + 1)
