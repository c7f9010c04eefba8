from dataclasses import replace

import numpy as np
import pytest
from msgspec import structs

from linkaudit.crowd_building.build import Recipe, build_crowd
from linkaudit.crowd_building.corpus import CorpusPost
from linkaudit.extract.text.views import FLAT, VIEWS
from linkaudit.extract.text.words import whole_hashes
from linkaudit.model.evidence import FOUND, Verdict
from linkaudit.research.benchmark.style.verdicts import by_unseen_source, without_crowd
from linkaudit.research.fit.style.calibration import fit_calibration
from linkaudit.research.fit.style.disguises import DISGUISES
from linkaudit.research.fit.style.folds import FOLDS, Fold, folds
from linkaudit.research.fit.style.jargon import JargonFitter
from linkaudit.research.fit.style.populations import HALVES, Group
from linkaudit.research.fit.style.regression import fit_regression
from linkaudit.research.fit.style.trials import Trial, run_trials, surface_fitter
from linkaudit.research.tasks import Case, scrubbed, stranger_cases, task_cases
from linkaudit.style.assessment import assess
from linkaudit.style.comparison import Comparison, CrowdTerms, Measures
from linkaudit.support.errors import LinkAuditError
from linkaudit.support.progress import SILENT
from tests.crowds import corpus_of


def invented_trials(seed, owners=300):
    """In each of three sources, owners score 6 deviations above strangers."""
    rng = np.random.default_rng(seed)

    def trial(source, number, same):
        own, drift, listed, likeness, surroundings = rng.normal([[6 * same], [0], [0], [0], [0]])
        crowd = CrowdTerms(likeness, surroundings, 1 if same else 500, 0.9)
        measures = tuple(Measures(view, (1000, 1000), own, drift, listed, crowd) for view in VIEWS)
        names = f"{source}{number}", f"{source}{number + (not same)}"
        ranks = dict.fromkeys(VIEWS, 1 if number % 50 == 0 else crowd.rank)
        return Trial(source, HALVES, names, "fold 1", True, Comparison(measures, 100, 7000), ranks)

    trials = [trial(source, n, same) for source in "abc" for n in range(owners) for same in (True, False)]
    return [*trials, *map(without_crowd, trials)]


def test_thresholds_keep_their_promises_on_fresh_trials():
    calibration = fit_calibration(invented_trials(0))
    verdicts = np.array([assess(each.comparison, calibration).verdict for each in invented_trials(1)])
    owners, strangers = verdicts[::2], verdicts[1::2]
    assert np.mean(owners == Verdict.LINKED) > 0.95
    assert np.mean(owners == Verdict.NO_LINK_FOUND) < 0.025
    assert np.mean(strangers == Verdict.LINKED) < 0.02
    assert np.isin(strangers, FOUND).mean() < 0.1


def test_a_source_is_judged_without_itself_and_without_a_crowd_that_has_it():
    trials = invented_trials(0, owners=60)
    # One source has its labels the wrong way round, which only its own trials could teach.
    trials = [
        replace(each, owners=("x", "xy"[each.same_owner])) if each.source == "a" else each for each in trials
    ]
    judged = [each for each in by_unseen_source(trials, SILENT)[0] if each.trial.source == "a"]
    assert all(each.assessment.rank is None for each in judged)
    assert np.mean([each.verdict in FOUND for each in judged if not each.trial.same_owner]) > 0.9


@pytest.mark.parametrize("crowd_size", [120, 7000])
def test_a_crowd_that_lacks_most_of_the_words_neither_fits_nor_counts(crowd_size):
    calibration, trial = fit_calibration(invented_trials(0, owners=60)), invented_trials(1, owners=1)[0]
    measures = tuple(
        replace(each, crowd=replace(each.crowd, coverage=0.2)) for each in trial.comparison.measures
    )
    assessment = assess(Comparison(measures, 100, crowd_size), calibration)
    assert not assessment.crowd_fits
    assert assessment.score == assess(without_crowd(trial).comparison, calibration).score


def test_a_term_cannot_count_against_the_way_it_points():
    rng = np.random.default_rng(0)
    labels, noise = rng.random(2000) < 0.5, rng.normal(size=2000)
    terms, sizes = np.column_stack([labels + noise, 0.3 * labels + noise]), np.full((2000, 2), 1000.0)
    free, bounded = (
        fit_regression(terms, sizes, labels, np.ones(2000), ridge=3e-4, free=each) for each in (2, 0)
    )
    assert np.min(free.weights) < -1
    assert np.min(bounded.weights) == 0 < np.max(bounded.weights)


def test_a_corpus_with_few_owners_is_refused():
    with pytest.raises(LinkAuditError, match="too few owners"):
        fit_calibration(invented_trials(0, owners=10))


@pytest.mark.parametrize("disguise", DISGUISES)
def test_a_disguise_changes_all_but_the_bare_words(disguise):
    post = "Well, that's it - @ann was RIGHT! #tea"
    assert disguise(post) != post
    assert "".join(FLAT.pieces([disguise(post)])).replace(" ", "") == "wellthatsitwasright"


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


def test_trials_pair_each_owner_with_themselves_and_with_strangers(tmp_path):
    crowd = build_crowd(corpus_of(range(30)), tmp_path / "crowd", Recipe())
    groups = [
        Group(
            source,
            HALVES,
            [Case(each.owner, source, each.posts[:50], each.posts[50:]) for each in accounts],
            "en",
        )
        for source, accounts in (("one", corpus_of(range(100, 112))), ("two", corpus_of(range(200, 212))))
    ]
    fold = Fold("fold 1", "low-en", frozenset(), [], [])
    trials = run_trials(groups[:1], [(fold, crowd)], surface_fitter(groups), JargonFitter([]), SILENT)
    assert [sum(each.same_owner == same for each in trials) for same in (True, False)] == [12, 36]
    assert all(min(each.ranks.values()) == 1 for each in trials if each.same_owner)


def test_jargon_is_what_many_of_a_source_write_and_goes_when_the_source_is_left_out():
    accounts = [
        structs.replace(
            each, posts=[*each.posts, CorpusPost("Off to the zorbing now" if n else "Quuxly off")]
        )
        for n, each in enumerate(corpus_of(range(20), source="club"))
    ]
    fitter, words = JargonFitter(accounts), whole_hashes(["zorbing", "quuxly"])
    shared, one_writers = fitter.fit().frequencies("en", words)
    assert shared > 4
    assert one_writers == 0
    assert not fitter.fit("club").frequencies("en", words).any()
