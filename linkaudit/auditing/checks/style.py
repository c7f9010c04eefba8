"""The style check: do the two accounts write alike? It is the only one that can clear a pair."""

from dataclasses import replace

from linkaudit.auditing.checks.interface import Check, CheckInput, CheckResult
from linkaudit.auditing.crowd_choice import choose_crowd
from linkaudit.auditing.settings import Settings
from linkaudit.crowds.style_index import load_style_indexes
from linkaudit.model.account import Account
from linkaudit.model.evidence import Ground
from linkaudit.style.account_samples import sort_by_language
from linkaudit.style.judge import StyleJudgement, judge_style
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message
from linkaudit.support.progress import Progress

_NOT_ASKED_FOR = Message("style_not_asked_for", N_("Writing style was not compared, as it was switched off."))


def _compare(pair: CheckInput) -> CheckResult[StyleJudgement | None]:
    if "style" not in pair.settings.models:
        return CheckResult((), None, (_NOT_ASKED_FOR,))
    one, other = pair.accounts
    choice = choose_crowd(one, other, pair.settings.crowd)
    if choice.style_crowd:
        # First, since unpacking hardly needs the interpreter, and the other lane is keeping that busy.
        load_style_indexes(choice.style_crowd)
    judgement = judge_style(
        one, other, choice.style_crowd, (pair.roles[0].several_writers, pair.roles[1].several_writers)
    )
    return CheckResult((replace(judgement.finding, read=(one.ref, other.ref)),), judgement)


def _prepare(account: Account, settings: Settings, progress: Progress) -> None:
    if "style" in settings.models:
        sort_by_language(account, progress)


STYLE = Check("style", _compare, _prepare, Ground.WRITING)
