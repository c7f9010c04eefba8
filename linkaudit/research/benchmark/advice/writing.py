"""Trying the list's changes of writing, and random ones, on posts that the list never saw."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from linkaudit.advice.changes import with_new_habits
from linkaudit.advice.checklist import checklist
from linkaudit.advice.commoner import baseline_for
from linkaudit.advice.concern import Attacker
from linkaudit.advice.draft import check_draft
from linkaudit.advice.forecast import Forecast
from linkaudit.advice.rewrites import Rewrite
from linkaudit.advice.usage import usages
from linkaudit.advice.what_if import tried
from linkaudit.auditing import audit
from linkaudit.auditing.crowd_choice import choose_crowd
from linkaudit.crowd_building.corpus import CorpusAccount, as_account
from linkaudit.extract.text.flattening import flattened
from linkaudit.extract.text.language import account_language
from linkaudit.extract.text.own_words import account_words
from linkaudit.model.account import Account, Role
from linkaudit.model.evidence import Verdict
from linkaudit.research.tasks import scrubbed
from linkaudit.style.judge import StyleJudgement, judge_style
from linkaudit.support.progress import Progress

FEWEST_POSTS = 90

_MOST_IN_A_PART = 100
_DRAFTS = 10
_ROLES = Role(), Role(secret=True)


@dataclass(frozen=True)
class Falls:
    """How far some rewrites lower two scores on the writer's later posts."""

    disguised: float  # the style check's, for an attacker who expects a disguise; at risk to linked is 1
    cosine: float  # of TF-IDF vectors, which the advice never consults, as a share of its value


@dataclass(frozen=True, eq=False)
class WriterResult:
    """What the list did for one writer whose two accounts style had linked or put at risk."""

    before: Verdict
    after: Verdict  # the forecast, with every step taken
    later: Verdict  # by style, on the later posts with the same changes
    chosen: Falls  # with the list's words and subjects
    random: Falls  # with as many of the writer's other changeable words
    punctuation: Falls
    own_drafts_marked: float
    stranger_drafts_marked: float


def writer_results(writers: Sequence[CorpusAccount], seed: int, progress: Progress) -> list[WriterResult]:
    """Return a result for each writer of one source who gets advice on style.

    A writer's first third is the known account, the second the secret one, and the last their later posts.
    """
    rng = np.random.default_rng(seed)
    thirds = [_thirds(writer, rng) for writer in writers]
    vectorizer = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 4), sublinear_tf=True)
    vectorizer.fit(_bare(known) for known, _secret, _later in thirds)
    found = (
        _result(*thirds[row], thirds[row - 1][2], vectorizer, rng)
        for row, _ in progress.each(range(len(thirds)))
    )
    return [result for result in found if result]


def _thirds(writer: CorpusAccount, rng: np.random.Generator) -> tuple[Account, Account, Account]:
    posts = writer.own_posts
    third = len(posts) // 3
    known, secret, later = (
        as_account(scrubbed(posts[start : start + min(third, _MOST_IN_A_PART)], rng))
        for start in (0, third, 2 * third)
    )
    return known, secret, later


def _bare(account: Account) -> str:
    return " ".join(flattened(account_words(account).texts))


def _result(
    known: Account,
    secret: Account,
    later: Account,
    stranger: Account,
    vectorizer: TfidfVectorizer,
    rng: np.random.Generator,
) -> WriterResult | None:
    report = audit([known, secret], ["style"], [], roles=_ROLES)
    steps = checklist(report, 1).steps
    rewrites = {step.key: step.change.rewrites for step in steps if step.change.rewrites}
    if not rewrites:
        return None
    words = rewrites.get("style:words", ()) + rewrites.get("style:subjects", ())
    used = usages(secret, baseline_for(account_language(secret))).values()
    pool = [each.rewrite for each in used if isinstance(each.what, str) and each.rewrite]
    drawn = [pool[row] for row in rng.permutation(len(pool))[: len(words)]]

    def judged(changes: Sequence[Rewrite]) -> tuple[Account, StyleJudgement]:
        writer = with_new_habits(later, changes)
        return writer, judge_style(known, writer, choose_crowd(known, writer, None).style_crowd)

    def scores(changes: Sequence[Rewrite]) -> tuple[float, float]:
        writer, judgement = judged(changes)
        first, second = vectorizer.transform([_bare(known), _bare(writer)])
        return judgement.disguised_score or 0.0, float(first.multiply(second).sum())

    score, cosine = scores([])
    changed = map(scores, (words, drawn, rewrites.get("style:punctuation", ())))
    chosen, random, punctuation = (Falls(score - each[0], 1 - each[1] / cosine) for each in changed)
    forecast = tried(Forecast(report, 0, 1, Attacker.STRANGERS), steps)
    marked = _share_marked(later, known), _share_marked(stranger, known)
    real = judged([each for group in rewrites.values() for each in group])[1].finding.verdict
    return WriterResult(
        forecast.before.verdict, forecast.after.verdict, real, chosen, random, punctuation, *marked
    )


def _share_marked(writer: Account, known: Account) -> float:
    """Return the share of a writer's posts that get a mark for a habit, phrase or subject of `known`."""
    # Nearly every post of one corpus has no-break spaces, which its writers did not type.
    drafts = (text[:280].replace("\u00a0", " ") for text in writer.posts["text"][:_DRAFTS])
    checks = (check_draft(text, [known], [Role()]) for text in drafts)
    return float(np.mean([any(mark.kind not in ("slip", "fact") for mark in each.marks) for each in checks]))
