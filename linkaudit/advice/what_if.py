"""What a set of actions would do: the real audit, run again on changed copies of the two accounts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from linkaudit.advice.changes import changed
from linkaudit.advice.results import Outcome, Reach, Step, WhatIf
from linkaudit.advice.second_scorer import bundled_strangers, likeness, second_finding
from linkaudit.auditing import audit_with
from linkaudit.auditing.crowd_choice import choose_crowd
from linkaudit.auditing.ranking import Way, rank_one
from linkaudit.auditing.results import Report
from linkaudit.auditing.verdict import decide
from linkaudit.model.evidence import FOUND, Verdict
from linkaudit.style.crowd_match import misfit, shared_second_language
from linkaudit.style.judge import CALIBRATED_CROWD, POSTS_TO_LINK
from linkaudit.style.results import ModelResult
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message
from linkaudit.support.progress import SILENT, Progress
from linkaudit.support.threads import without_library_threads

_LOWER_BOUND = N_("An attacker who expects a disguise may still find a link.")
_OLD_POSTS = N_("This assumes that the posts with your old habits are deleted.")
_BOTH_CHANGED = N_("This changes both accounts. Leave weeks between the two, or the clean-up links them.")


@without_library_threads()
def what_if(
    report: Report,
    other: int,
    target: int,
    actions: Sequence[Step],
    progress: Progress = SILENT,
    *,
    curve: bool = True,
) -> WhatIf:
    """`actions` come from the plan for that pair."""
    before = _outcome(report, other, target, report.link(other, target).models.get("style"))
    if not actions:
        return WhatIf(before, before, ())
    summaries = report.accounts[other], report.accounts[target]
    changes = [action.change for action in actions]
    known, unknown = (
        changed(each.account, changes, part) for each, part in progress.part(0, 0.3).each(summaries)
    )
    # The paper's models have no say in a verdict, and only one direction's curve is shown.
    settings = replace(report.settings, models=("style",) if before.style else ())
    roles = [each.role for each in summaries]
    again = audit_with(replace(settings, ar_sizes=()), [known, unknown], roles, progress.part(0.3, 0.8))
    models = again.link(0, 1).models
    if curve:
        choice = choose_crowd(known, unknown, settings.crowd)
        models = rank_one(Way(known, unknown, choice), settings, progress.part(0.8, 1)).models
    after = _outcome(again, 0, 1, models.get("style"))
    return WhatIf(before, after, tuple(_notes(actions, after)))


def _outcome(report: Report, other: int, target: int, style: ModelResult | None) -> Outcome:
    pair, score = report.pair(other, target), _second_score(report, other, target)
    verdict = pair.verdict
    if score is not None and (finding := second_finding(score, bundled_strangers())):
        second = decide([finding, *(each for each in pair.findings if not each.can_clear)])
        verdict = min(verdict, second, key=lambda each: list(Verdict).index(each.verdict))
    found = [
        each.source for each in verdict.findings if each.verdict in FOUND and each.source != "identifier"
    ]
    evidence = tuple(dict.fromkeys(found))
    return Outcome(
        verdict.verdict, verdict.why, verdict.strength, evidence, style, score, verdict is not pair.verdict
    )


def _second_score(report: Report, other: int, target: int) -> float | None:
    """None where the crowd does not fit, as strangers then look alike to any scorer."""
    link, summaries = report.link(other, target), (report.accounts[other], report.accounts[target])
    crowd, style = link.crowd, link.models.get("style")
    if not (crowd and style and style.rank) or crowd.size < CALIBRATED_CROWD:
        return None
    known, unknown = (each.account for each in summaries)
    doubt = misfit(known, crowd) or misfit(unknown, crowd) or shared_second_language(known, unknown)
    if doubt or min(each.style_posts for each in summaries) < POSTS_TO_LINK:
        return None
    return likeness(known, unknown, crowd).score(bundled_strangers())


def _notes(actions: Sequence[Step], after: Outcome) -> Iterator[Message]:
    if after.verdict not in FOUND:
        yield Message("lower_bound", _LOWER_BOUND)
    if any(action.reach is Reach.FUTURE for action in actions):
        yield Message("old_posts", _OLD_POSTS)
    if len({action.change.account for action in actions}) > 1:
        yield Message("both_changed", _BOTH_CHANGED)
