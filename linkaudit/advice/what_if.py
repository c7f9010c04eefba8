"""What a set of steps would do to a pair's verdict."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from linkaudit.advice.concern import Attacker
from linkaudit.advice.exposure import linking_findings, pair_verdict
from linkaudit.advice.forecast import Forecast
from linkaudit.advice.results import COSMETIC, Outcome, Reach, Step, WhatIf
from linkaudit.advice.verdict_words import VERDICT_LABELS
from linkaudit.auditing.crowd_choice import choose_crowd
from linkaudit.auditing.ranking import OrderedPair, rank_one
from linkaudit.auditing.results import Report
from linkaudit.auditing.verdict import PairVerdict
from linkaudit.model.evidence import FOUND
from linkaudit.style.judge import StyleJudgement
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message
from linkaudit.support.progress import SILENT, Progress
from linkaudit.support.threads import without_library_threads

_STAYS = N_("For someone who starts looking today, the verdict stays “{after}”.")
_BECOMES = N_("For someone who starts looking today, “{before}” becomes “{after}”.")
_ON_RECORD = Message(
    "platform_keeps", N_("The platform keeps what you delete or change, so its verdict stays as it is.")
)
_LOWER_BOUND = Message("lower_bound", N_("Another attacker may still find a link."))
_OLD_POSTS = Message("old_posts", N_("This assumes that the posts with your old habits are deleted."))
_BOTH_CHANGED = Message("both_changed", N_("This changes both accounts. Do not change them on the same day."))
_MORE_SHOWS = Message(
    "more_shows",
    N_("With those posts gone, other evidence stands out. Audit a new export afterwards, to get its steps."),
)
_WORSE = N_(
    "It is worse because the changed posts, without the older ones, read more like {other}. Leave these "
    "changes of writing out."
)


@without_library_threads()
def what_if(
    report: Report,
    other: int,
    target: int,
    actions: Sequence[Step],
    progress: Progress = SILENT,
    *,
    curve: bool = True,
    attacker: Attacker = Attacker.STRANGERS,
) -> WhatIf:
    """Return the verdict on two accounts before and after some steps from the list of `target`.

    Both outcomes have the style model's rank, and with `curve` also its curve by AR size.
    """
    progress.update(0)
    forecast = Forecast(report, other, target, attacker, progress.part(0, 0.5))
    result = tried(forecast, actions)
    links = report.links_of(forecast.pair)
    before = after = next((each.models.get("style") for each in links if each.anonymous == target), None)
    if before and (writer := forecast.writer(actions)) is not forecast.secret:
        settings = replace(report.settings, models=("style",), ar_sizes=report.settings.ar_sizes * curve)
        ordered = OrderedPair(forecast.known, writer, choose_crowd(forecast.known, writer, settings.crowd))
        after = rank_one(ordered, settings, progress.part(0.5, 1)).models["style"]
    return replace(
        result, before=replace(result.before, style=before), after=replace(result.after, style=after)
    )


def tried(forecast: Forecast, steps: Sequence[Step]) -> WhatIf:
    """Return the verdicts before and after the steps, without ranks."""
    attacker = forecast.attacker
    now = pair_verdict(forecast.pair, attacker)
    before = _outcome(now, attacker, forecast.pair.style)
    if attacker is Attacker.PLATFORM:
        return WhatIf(before, before, _ON_RECORD, ())
    later = forecast.confirmed(steps)
    rewritten = forecast.style(steps)
    after = _outcome(later, attacker, rewritten.detail if rewritten else forecast.pair.style)
    is_worse = later.verdict.rank < now.verdict_today.rank
    notes = list(_notes(steps, after, forecast))
    if later.verdict is not forecast.verdict(steps).verdict:
        notes.insert(0, _MORE_SHOWS)
    if is_worse and rewritten:
        notes.insert(0, Message("worse", _WORSE, other=forecast.known.ref))
    elif is_worse:
        # Today's posts are too few to judge, but they are part of what was judged.
        after = replace(after, verdict=now.verdict_today, why=now.why_today)
    labels = {"before": VERDICT_LABELS[now.verdict_today], "after": VERDICT_LABELS[after.verdict]}
    sentence = Message("what_if", _STAYS if after.verdict is now.verdict_today else _BECOMES, **labels)
    return WhatIf(before, after, sentence, tuple(notes))


def _outcome(verdict: PairVerdict, attacker: Attacker, style: StyleJudgement | None) -> Outcome:
    sources = dict.fromkeys(finding.source for finding in linking_findings(verdict, attacker))
    score = style.disguised_score if style else None
    is_worse = style is not None and score is not None and score == style.score
    return Outcome(verdict.verdict, verdict.why, verdict.strength, tuple(sources), None, score, is_worse)


def _notes(steps: Sequence[Step], after: Outcome, forecast: Forecast) -> Iterator[Message]:
    found = {each.source for each in forecast.pair.findings_today if each.verdict in FOUND}
    habits = [step for step in steps if step.reach is Reach.FUTURE and step.can_try]
    if steps and after.verdict not in FOUND:
        yield _LOWER_BOUND
    if steps and all(step.is_cosmetic for step in steps):
        yield COSMETIC.sentence
    elif any(step.change.rewrites or step.source in found for step in habits):
        yield _OLD_POSTS
    if len({step.change.account for step in steps}) > 1:
        yield _BOTH_CHANGED
