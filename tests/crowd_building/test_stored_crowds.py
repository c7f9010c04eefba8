"""Crowds hold hashes and no text, so they can never be rebuilt from themselves."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from linkaudit import audit
from linkaudit.crowds.catalogue import CrowdError, crowd_for, open_crowd
from linkaudit.crowds.style_index import has_style_index, load_style_index
from linkaudit.extract.text.ngrams import key_counts, kinds_of
from linkaudit.extract.text.views import FLAT, PLAIN, VIEWS
from linkaudit.style.counting import places_in
from linkaudit.style.habits import HABITS
from tests.crowds import account_of, posts_by

# `linkaudit crowd build` of version 0.1 made it from `corpus_of(range(30), 40, hashtags=0)`.
RELEASED = Path(__file__).parent / "built-by-0.1"
EVERYDAY = {
    "en": "Thank you for the help.",
    "es": "Gracias por todo lo que hay.",
    "ar": "لا حول ولا قوة إلا بالله",
}


def test_a_crowd_from_the_first_release_opens_and_ranks():
    crowd = open_crowd(RELEASED)
    assert [has_style_index(crowd, view) for view in (PLAIN, FLAT)] == [True, False]
    accounts = [
        account_of(posts_by(writer, 100, batch=batch)) for writer, batch in ((100, 0), (100, 1), (101, 0))
    ]
    report = audit(accounts, ["bigram", "style"], [20], crowd=RELEASED)
    owner, stranger = report.link(0, 1).models, report.link(0, 2).models
    assert [(each.rank, each.crowd_size, each.curve[0].ar_size) for each in owner.values()] == [
        (1, 30, 20)
    ] * 2
    assert stranger["style"].score < owner["style"].score
    assert owner["style"].features
    assert "no_flat_index" in [notice.code for notice in owner["style"].notices]
    assert report.pair(0, 1).style.score > report.pair(0, 2).style.score


def test_an_unknown_part_is_skipped_and_a_missing_one_is_damage(tmp_path):
    folder = shutil.copytree(RELEASED, tmp_path / "crowd")
    manifest = json.loads((folder / "crowd.json").read_text())
    (folder / "crowd.json").write_text(
        json.dumps(manifest | {"parts": ["style.npz", "flat.npz", "future.npz"]})
    )
    assert load_style_index(open_crowd(folder)).vocabulary.accounts == 30
    with pytest.raises(CrowdError, match="damaged"):
        load_style_index(open_crowd(folder), FLAT)


@pytest.mark.parametrize("language", EVERYDAY)
@pytest.mark.parametrize("view", VIEWS, ids=lambda view: view.name)
def test_the_bundled_crowds_match_the_code_that_hashes_posts(language, view):
    index = load_style_index(crowd_for(language), view)
    keys = key_counts(view.pieces([EVERYDAY[language]]), view.kinds)[0]
    known = places_in(index.vocabulary, keys)[1]
    assert set(kinds_of(keys)) == set(kinds_of(index.vocabulary.keys))
    assert min(np.mean(known[kinds_of(keys) == kind]) for kind in set(kinds_of(keys))) > 0.8
    assert index.norms.habit_codes == tuple(habit.code for habit in HABITS)
