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
from linkaudit.model.evidence import FOUND, Verdict
from linkaudit.signals.find import find_own_signals
from linkaudit.style.judge import StyleJudgement, judge_style
from linkaudit.style.results import ModelResult
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message
from linkaudit.support.progress import Progress

# By the style verdict on the two halves: the answer, and its reason.
_BY_VERDICT = {
    Verdict.LINKED: (
        N_("You are easy to recognise."),
        N_("Style alone links your later posts to your earlier ones."),
    ),
    Verdict.AT_RISK: (
        N_("You can be recognised."),
        N_("Your later posts are more like your earlier ones than most look-alike strangers' are."),
    ),
    Verdict.CANNOT_TELL: (
        N_("LinkAudit cannot tell how recognisable you are."),
        N_(
            "Style does not clearly link your later posts to your earlier ones. More posts, or a stronger "
            "attacker, could."
        ),
    ),
    Verdict.NO_LINK_FOUND: (
        N_("Your writing has changed."),
        N_(
            "Your later posts are written differently from your earlier ones. Another account that you write "
            "today could still be matched with the later ones."
        ),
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
    answer, why = _answer(ranking.models, style)
    return SelfAudit(**vars(ranking), early=early, late=late, answer=answer, why=why, signals=signals)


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


def _answer(
    models: Mapping[str, ModelResult], style: StyleJudgement | None
) -> tuple[Message | None, Message]:
    """Return the answer in a few words, if style gives one, and what it rests on.

    That is style's rank where the crowd fits, or else its verdict, or else another model's rank.
    """
    if style and style.score is not None:
        result, verdict = models["style"], style.finding.verdict
        if result.crowd_fits and verdict not in FOUND and (result.rank == 1 or result.posts_needed):
            verdict = Verdict.AT_RISK
        answer, why = _BY_VERDICT[verdict]
        is_ranked = result.crowd_fits and verdict in FOUND
        reason = _rank_summary([result]) if is_ranked else Message("own_verdict", why)
        return Message("own_answer", answer), reason
    if ranked := [result for name, result in models.items() if result.rank and name != "style"]:
        return None, Message("by_paper_model", _BY_PAPER_MODEL, summary=_rank_summary(ranked))
    reasons = (result.reason for result in reversed(list(models.values())) if result.reason)
    return None, style.finding.why if style else next(reasons, _NO_MODELS)


def _rank_summary(ranked: list[ModelResult]) -> Message:
    """Return the result of the attacker who does best: a weaker one's failure is no comfort."""
    quickest = min(ranked, key=lambda result: (result.posts_needed or inf, -result.crowd_size))
    if quickest.posts_needed:
        return Message("recognisable", _ENOUGH, count=quickest.posts_needed, crowd=quickest.crowd_size + 1)
    best = min(ranked, key=lambda result: (result.rank, -result.crowd_size))
    return Message("own_rank", _OWN_RANK, rank=best.rank or 0, crowd=best.crowd_size + 1)
