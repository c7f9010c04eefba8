from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linkaudit.crowd_building.build import Recipe, build_crowd
from linkaudit.crowds.catalogue import CrowdError, open_crowd
from linkaudit.crowds.style_index import FILE_NAMES, load_style_index
from linkaudit.extract.text.views import PLAIN, VIEWS
from linkaudit.style.account_samples import sample_of
from linkaudit.style.counting import per_post
from linkaudit.style.curves import draw_rows
from linkaudit.style.model import StyleRanker
from linkaudit.style.scoring import MARKS, as_anonymous, contributions
from linkaudit.style.writing import Search, writing_of
from linkaudit.support.progress import Cancelled, Progress
from tests.accounts import account, day
from tests.crowds import account_of, corpus_of, posts_by


@pytest.fixture(scope="module")
def crowd(tmp_path_factory):
    return build_crowd(
        corpus_of(range(80), hashtags=0), tmp_path_factory.mktemp("crowds") / "invented", Recipe()
    )


def writing(posts, index):
    return writing_of(sample_of(account_of(posts), "en"), index)


def ranked(crowd, identified, anonymous, ar_sizes=(), seed=0):
    return StyleRanker(anonymous, crowd, ar_sizes, seed).rank(identified)


def test_owners_rank_first_and_strangers_do_not(crowd):
    known = [account_of(posts_by(writer, 100)) for writer in range(100, 110)]
    unknown = [account_of(posts_by(writer, 40, batch=1)) for writer in range(100, 110)]
    assert [ranked(crowd, one, other).rank for one, other in zip(known, unknown, strict=True)] == [1] * 10
    strangers = [ranked(crowd, one, other).rank for one in known for other in unknown]
    assert 20 <= np.median(strangers) <= 55  # of 81, and the better of two views


def test_a_long_record_gives_a_stranger_no_head_start(crowd):
    long = account_of(posts := posts_by(100, 2000))
    ranks = [ranked(crowd, long, account_of(posts_by(writer, 40))).rank for writer in range(101, 131)]
    assert np.median(ranks) >= 15
    assert len(writing(posts, load_style_index(crowd)).identified.marks) <= MARKS[PLAIN]


@settings(max_examples=15)
@given(st.integers(100, 200), st.integers(100, 200), st.integers(1, 60), st.sampled_from(VIEWS))
def test_the_features_parts_add_up_to_the_score(crowd, writer, other, size, view):
    index = load_style_index(crowd, view)
    attempt = Search(writing(posts_by(writer, 50), index), writing(posts_by(other, size, batch=1), index))
    scored = attempt.anonymous.anonymous
    parts = contributions(index, scored, attempt.identified.identified)
    assert parts.sum() == pytest.approx(attempt.score, abs=0.01)
    assert scored.crowd_scores.mean() == pytest.approx(0, abs=1e-4)


@pytest.mark.parametrize("size", [1, 300])
def test_draws_scored_together_score_as_each_does_alone(crowd, size):
    index, posts = load_style_index(crowd), posts_by(100, 400)
    known = writing(posts_by(100, 50, batch=1), index).identified
    draws = draw_rows(len(posts), size, [0], draws=3)
    together = as_anonymous(index, per_post(index.vocabulary, posts).records(draws))
    for row, draw in enumerate(draws):
        alone = writing([posts[each] for each in draw], index).anonymous
        assert together.crowd_scores[row] == pytest.approx(alone.crowd_scores[0], abs=1e-3)
        assert together.scores(known)[row] == pytest.approx(alone.scores(known)[0], abs=1e-3)


def test_curves_never_draw_more_posts_than_there_are_and_follow_the_seed(crowd):
    known, unknown = account_of(posts_by(100, 100)), account_of(posts_by(100, 30, batch=1))
    result = ranked(crowd, known, unknown, (1, 20, 50))
    assert [point.ar_size for point in result.curve] == [1, 20]
    assert result.curve[0].top1 < result.curve[1].top1
    assert ranked(crowd, known, unknown, (1, 20, 50)).curve == result.curve
    assert ranked(crowd, known, unknown, (1, 20, 50), seed=1).curve != result.curve


def test_an_old_account_is_also_tried_in_the_period_nearest_the_other(crowd):
    voices = [text for writer in range(100, 106) for text in posts_by(writer, 250)]
    old = account("old", [{"text": text, "time": day(number)} for number, text in enumerate(voices)])

    def rank_at(first_day):
        texts = posts_by(102, 10, batch=1)
        return ranked(crowd, old, account("new", [{"text": text, "time": day(first_day)} for text in texts]))

    assert rank_at(600).rank == 1
    assert [notice.code for notice in rank_at(600).notices] == ["nearest_period"]
    assert "nearest_period" not in [notice.code for notice in rank_at(1400).notices]


def test_an_account_without_words_gives_a_reason(crowd):
    result = ranked(crowd, account_of(posts_by(100, 20)), account_of(["https://example.org"]))
    assert (result.rank, result.reason.code) == (None, "no_words")


@settings(max_examples=20)
@given(st.lists(st.text(max_size=30), min_size=1, max_size=5))
def test_any_text_gives_a_finite_result(crowd, texts):
    odd = account_of(texts)
    result = ranked(crowd, odd, replace(odd), (1,))
    assert result.reason or 1 <= result.rank <= crowd.size + 1
    assert np.isfinite([result.score, *(feature.contribution for feature in result.features)]).all()


def test_counting_can_be_cancelled(crowd):
    one = account_of(posts_by(100, 20))
    with pytest.raises(Cancelled):
        StyleRanker(one, crowd, (), 0).rank(one, Progress(cancelled=lambda: True))


def test_no_feature_of_fewer_than_ten_accounts_is_stored(crowd):
    assert [load_style_index(crowd, view).vocabulary.users.min() for view in VIEWS] == [10, 10]


def test_a_change_of_case_and_punctuation_cannot_lower_the_rank(crowd):
    known, posts = account_of(posts_by(100, 100)), posts_by(100, 40, batch=1)
    result = ranked(
        crowd, known, account_of([post.upper().replace(" ", " - ") + "!! ✨" for post in posts]), (20,)
    )
    assert result.rank == 1
    assert result.curve[0].top1 > 0.8


def test_a_short_list_is_made_of_look_alikes(crowd):
    result = ranked(crowd, account_of(posts_by(100, 100)), account_of(posts_by(100, 200, batch=1)), (2,))
    short_list, everyone = result.shrink
    assert (short_list.crowd_size, everyone.crowd_size) == (30, 81)
    assert everyone.top1 == result.curve[0].top1 <= short_list.top1 < 1


def test_a_damaged_index_is_named(crowd, tmp_path):
    (tmp_path / "crowd.json").write_bytes((crowd.folder / "crowd.json").read_bytes())
    (tmp_path / FILE_NAMES[PLAIN]).write_bytes((crowd.folder / FILE_NAMES[PLAIN]).read_bytes()[:5000])
    with pytest.raises(CrowdError, match="damaged"):
        load_style_index(open_crowd(tmp_path))
