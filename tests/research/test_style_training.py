import numpy as np
import pytest

from linkaudit.crowd_building.build import Recipe, build_crowd
from linkaudit.research.fit.style import refit as style_fit
from linkaudit.research.fit.style.folds import FOLDS, NO_POLITICIANS, Fold, folds
from linkaudit.research.fit.style.trials import Trial, fold_trials
from linkaudit.research.tasks import scrubbed, stranger_cases, task_cases
from linkaudit.style.comparison import Comparison
from linkaudit.support.errors import LinkAuditError
from linkaudit.support.messages import AccountRef
from linkaudit.support.progress import SILENT
from tests.crowds import corpus_of


def invented_trials(seed, sizes=(5, 12, 30, 100, 300)):
    """Owners score 6 deviations above strangers. So does a missing circle, with a tell-tale term."""
    rng = np.random.default_rng(seed)

    def trial(fold, same, posts):
        missing = fold == NO_POLITICIANS
        terms = np.array([1, rng.normal(6 * (same or missing)), rng.normal(5 * missing)])
        comparison = Comparison(terms, 1, 7000, posts, AccountRef("a", "@a"), None, None)
        return Trial(fold, "later", ("a", "a" if same else "b"), comparison)

    kinds = [("fold 1", True)] * 300 + [("fold 1", False)] * 1000 + [(NO_POLITICIANS, False)] * 50
    return [trial(fold, same, posts) for posts in sizes for fold, same in kinds]


def test_thresholds_keep_their_promises_on_fresh_trials():
    calibration = style_fit.fit(invented_trials(0))
    cleared, _, linked = calibration.thresholds(100)
    fresh = invented_trials(1)

    def share(fold, same, holds):
        chosen = (each for each in fresh if (each.fold, each.same_owner) == (fold, same))
        return np.mean([holds(each.comparison.terms) for each in chosen])

    assert share("fold 1", False, lambda terms: calibration.log_odds(terms) >= linked) < 0.01
    assert share("fold 1", True, lambda terms: calibration.log_odds(terms) >= linked) > 0.95
    assert share("fold 1", True, lambda terms: calibration.log_odds(terms) < cleared) < 0.025
    assert share(NO_POLITICIANS, False, calibration.suggests_missing_circle) > 0.9
    assert share("fold 1", True, calibration.suggests_missing_circle) < 0.06


def test_a_corpus_without_long_records_is_refused():
    with pytest.raises(LinkAuditError, match="records of 300 posts"):
        style_fit.fit(invented_trials(0, sizes=(5, 12, 30, 100)))


def test_every_long_owner_is_tested_once_and_outside_the_crowd():
    accounts = corpus_of(range(7), posts=600, source="pan16-en")
    english = folds(accounts, 0)[:FOLDS]
    assert sorted(each.owner for fold in english for each in fold.tested) == [f"writer{n}" for n in range(7)]
    assert all(each.owner in fold.excluded for fold in english for each in fold.tested)


def test_tasks_keep_the_two_records_apart():
    rng = np.random.default_rng(0)
    accounts = corpus_of(range(3), posts=600, source="pan16-en")
    cases = task_cases("later-20", accounts, rng)
    assert cases[0].identified == accounts[0].posts[:200]
    assert len(cases[0].anonymous) == 20
    assert all(post in accounts[0].posts[400:] for post in cases[0].anonymous)
    assert [case.anonymous for case in stranger_cases(cases)] == [cases[n].anonymous for n in (1, 2, 0)]
    tags = [
        {post.text.partition("#")[2] for post in posts}
        for posts in (cases[0].identified, scrubbed(cases[0].identified, rng))
    ]
    assert tags[0] & tags[1] == {""}


def test_trials_pair_owners_and_strangers_at_several_sizes(tmp_path):
    crowd = build_crowd(corpus_of(range(30)), tmp_path / "crowd", Recipe())
    held_out = corpus_of(range(100, 103), source="pan17-en")
    trials = fold_trials(Fold("fold 1", "low-en", frozenset(), [], held_out), crowd, 0, SILENT)
    assert sum(trial.same_owner for trial in trials) == 3 * 4 * 3
    assert {trial.comparison.posts for trial in trials if not trial.same_owner} == {5, 12, 30, 70}
