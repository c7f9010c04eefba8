import math

import numpy as np
import pytest

from linkaudit.profiles.check import check_profiles
from linkaudit.profiles.model import ProfileModel, profile_model
from linkaudit.profiles.names import NameFeatures
from linkaudit.research.fit.profiles.data import Pair, Record, like, read_people
from linkaudit.research.fit.profiles.rates import calibrate
from linkaudit.research.fit.profiles.scores import Answers, top_match
from linkaudit.research.fit.profiles.search import search
from linkaudit.research.fit.profiles.trees import as_forest, fit_trees
from linkaudit.support.errors import LinkAuditError
from linkaudit.support.progress import SILENT
from tests.profiles.people import account


def test_exported_trees_score_as_scikit_learn_does():
    rng = np.random.default_rng(0)
    rows = rng.random((600, len(NameFeatures._fields)))
    matches = rows[:, 0] + rows[:, 1] + rng.normal(0, 0.2, 600) > 1
    rows[rng.random(rows.shape) < 0.2] = np.nan
    trees = fit_trees(rows, matches, seed=0)
    np.testing.assert_allclose(as_forest(trees).score(rows), trees.decision_function(rows), atol=1e-9)


def test_calibration_finds_a_known_likelihood_ratio():
    rng = np.random.default_rng(0)
    curve = calibrate(rng.normal(2, 1, 50_000), rng.normal(0, 1, 500_000))
    assert curve([0, 1, 2, 3]) == pytest.approx([-2, 0, 2, 4], abs=0.2)


def test_a_model_survives_saving(tmp_path):
    profile_model().save(tmp_path)
    loaded = ProfileModel.load(tmp_path)
    assert (loaded.linker, loaded.guard) == (profile_model().linker, profile_model().guard)
    assert loaded.tables.letter_runs.by_hash == profile_model().tables.letter_runs.by_hash


def test_no_spelling_word_or_site_of_fewer_than_ten_users_is_bundled():
    tables = profile_model().tables
    for table in (tables.letter_runs, tables.bio_words, tables.sites):
        # `unlisted` stands for a third of ten users.
        assert max(table.by_hash.values()) <= table.unlisted - math.log(3) + 0.01


def test_recall_at_95_percent_precision_takes_ties_together():
    answers = Answers(
        np.array([0.9] * 19 + [0.8, 0.5, 0.5]), np.array([True] * 19 + [False, True, False]), 40
    )
    assert answers.reliable_recall() == 19 / 40


def test_calibration_error():
    answers = Answers(np.array([0.95, 0.95, 0.15, 0.15]), np.array([True, True, True, False]), 3)
    assert answers.calibration_error() == pytest.approx((0.05 + 0.35) / 2)


def test_each_query_is_asked_with_and_without_its_match():
    answers = top_match([[0.9, 0.2, 0.4], [0.3, 0.3]], [[9, 2, 4], [3, 1]])
    assert answers.confidence.tolist() == [9, 4, 1, 1]
    assert answers.right.tolist() == [True, False, False, False]


def test_the_search_finds_namesakes_and_similar_handles():
    crowd = [Record("x", f"Marta Lind{letter}", f"h{letter}") for letter in "abcdefghijkl"]
    crowd += [Record("x", "Harbour Fox", "vortlezanq2"), Record("x", "Marta Lindqvist", "seaswim")]
    wanted = Record("x", "Marta Lindqvist", "vortlezanq")
    (query,) = search([Pair("test", 1, wanted, wanted)], crowd, np.random.default_rng(0), SILENT)
    assert (query.namesakes[0], len(query.shortlist)) == (crowd[-1], 8)
    assert crowd[-2] in query.look_alikes


def test_missing_data_is_a_clear_error(tmp_path):
    with pytest.raises(LinkAuditError, match=r"pairs\.jsonl\.xz is missing"):
        read_people(tmp_path, held_out=True)


def test_the_bundled_guard_is_reliable_on_held_out_people(real_data):
    people, rng = read_people(real_data / "profiles", held_out=True), np.random.default_rng(0)
    pairs = [pair for pair in people.pairs if pair.complete and pair.handles_differ]

    def as_account(record):
        return account(record.name, record.screen_name, location=record.location, bio=record.bio)

    probabilities, guards = [], []
    for query in search(pairs, people.crowd, rng, SILENT):
        a, b = as_account(query.pair.a), query.pair.b
        results = [check_profiles(a, as_account(like(other, b)), 150_000) for other in (b, *query.shortlist)]
        probabilities.append([result.match_probability for result in results])
        guards.append([result.guard for result in results])
    answers = top_match(probabilities, guards)
    assert answers.reliable_recall() > 0.69
    assert answers.calibration_error() < 0.05
