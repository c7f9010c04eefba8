import re
from string import ascii_lowercase, digits

import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB

from linkaudit.style.highlight import spans_in
from linkaudit.style.paper.naive_bayes import PAPER_MODELS
from linkaudit.style.paper.ranker import PaperRanker
from tests.crowds import account_of, corpus_of, even_corpus, even_posts, letter_crowd, posts_by


@pytest.fixture(scope="module")
def crowd(tmp_path_factory):
    return letter_crowd(tmp_path_factory.mktemp("crowd"), corpus_of(range(100)))


def rank(model, identified, anonymous, crowd, ar_sizes=(), seed=0):
    ranker = PaperRanker(PAPER_MODELS[model], account_of(anonymous, "alt"), crowd, ar_sizes, seed)
    return ranker.rank(account_of(identified, "ann"))


def scikit_scores(model, records, anonymous):
    def scores(vocabulary, read=" ".join):
        size = len(vocabulary[0])
        counter = CountVectorizer(analyzer="char", ngram_range=(size, size), vocabulary=vocabulary)
        bayes = MultinomialNB(alpha=1).fit(counter.transform(map(read, records)), range(len(records)))
        return bayes.predict_joint_log_proba(counter.transform([read(anonymous)]))[0] - bayes.class_log_prior_

    letters = scores(list(ascii_lowercase))
    pairs = scores([one + other for one in ascii_lowercase for other in ascii_lowercase])
    tags = scores(
        list(ascii_lowercase + digits + "_"), lambda posts: " ".join(re.findall(r"#\w+", " ".join(posts)))
    )
    return {"unigram": letters, "bigram": pairs, "hashtag": tags, "combined": 0.6 * letters + 0.4 * tags}[
        model
    ]


@pytest.mark.parametrize("model", PAPER_MODELS)
def test_scores_and_ranks_are_those_of_multinomial_nb(model, tmp_path):
    # Records of 700 letters and 100 hashtag characters are used whole, so both get the very same posts.
    corpus = even_corpus(range(40), 10, letters=70)
    identified, anonymous = even_posts(100, 10, letters=70), posts_by(101, 9, hashtags=1)
    result = rank(model, identified, anonymous, letter_crowd(tmp_path, corpus, min_posts=5), [9])

    records = [identified, *([post.text for post in account.posts] for account in corpus)]
    own, *others = scikit_scores(model, records, anonymous)
    assert result.score == pytest.approx(own, rel=1e-5)
    assert np.sort(result.crowd_scores) == pytest.approx(np.sort(others), rel=1e-5)
    assert result.lead == pytest.approx(own - np.mean(others), abs=0.01)
    assert result.rank == result.curve[0].median_rank == 1 + sum(score > own for score in others)


def test_a_twin_in_the_crowd_is_a_tie_and_counts_towards_exposure(tmp_path):
    crowd = letter_crowd(tmp_path, even_corpus(range(40), 30), min_posts=5)
    results = [rank("bigram", even_posts(n, 30), even_posts(n, 30), crowd) for n in range(10)]
    assert [result.rank for result in results] == [1] * 10


@pytest.mark.parametrize("model", PAPER_MODELS)
def test_an_owner_ranks_first(model, crowd):
    result = rank(model, posts_by(500, 300, hashtags=0.5), posts_by(500, 200, batch=1, hashtags=0.5), crowd)
    assert result.rank == 1


@pytest.mark.parametrize("posts", [5, 30, 77, 1000])
def test_strangers_stay_in_the_middle_whatever_the_size_of_the_ir(posts, crowd):
    results = [rank("bigram", posts_by(200 + n, posts), posts_by(300 + n, 50), crowd) for n in range(30)]
    assert all(0.4 * min(posts, 100) <= result.ir_size <= min(posts, 100) for result in results)
    assert 30 <= np.median([result.rank for result in results]) <= 70


@pytest.mark.parametrize("letters", [25, 80])
def test_terse_and_wordy_writers_are_compared_at_the_same_number_of_letters(letters, crowd):
    results = [
        rank("bigram", even_posts(200 + n, 4000 // letters, letters), posts_by(n, 50), crowd)
        for n in range(3)
    ]
    assert {result.ir_size for result in results} == {3600 // letters}


def test_a_draw_without_letters_is_no_hit(crowd):
    wordless = [chr(0x1F600 + number) * 3 for number in range(60)]
    assert rank("bigram", posts_by(1, 50), wordless + posts_by(2, 1), crowd, [1]).curve[0].top10 < 0.1


def test_the_curve_rises_and_stops_at_the_accounts_size(crowd):
    result = rank("bigram", posts_by(500, 90), posts_by(500, 60, batch=1), crowd, [1, 5, 50, 100])
    assert [point.ar_size for point in result.curve] == [1, 5, 50]
    assert result.curve[0].top1 < result.curve[1].top1 <= result.curve[2].top1 == 1
    assert result.posts_needed == 5


def test_the_seed_decides_the_draws(crowd):
    def curve(seed):
        return rank("unigram", posts_by(500, 200), posts_by(500, 60, batch=1), crowd, [5], seed).curve

    assert curve(1) == curve(1) != curve(2)


def test_contributions_add_up_to_the_lead(crowd):
    records = posts_by(500, 200), posts_by(500, 60, batch=1)
    unigram, bigram = rank("unigram", *records, crowd), rank("bigram", *records, crowd)
    assert sum(feature.contribution for feature in unigram.features) == pytest.approx(unigram.lead)
    assert bigram.letter_map.sum() == pytest.approx(bigram.lead)
    assert bigram.lead == pytest.approx(bigram.score - bigram.crowd_scores.mean(dtype=float), abs=0.05)


def test_a_pet_word_is_traced_to_its_letters(crowd):
    identified, anonymous = ([f"{post} Qxqx" for post in posts_by(writer, 50)] for writer in (500, 501))
    result = rank("bigram", identified, anonymous, crowd)
    feature = result.features[0]
    assert (feature.text, feature.words, feature.crowd_rate) == ("qx", ("qxqx",), 0)
    assert feature.anonymous_rate == 100 / sum(len(word) - 1 for post in anonymous for word in post.split())
    assert result.letter_map[16, 23] == feature.contribution
    assert spans_in("a Qxqx", feature.pattern) == ((2, 4), (4, 6))


def test_a_hashtag_character_is_marked_in_hashtags_only(crowd):
    identified, anonymous = ([f"{post} #x_x_x" for post in posts_by(writer, 30)] for writer in (500, 501))
    feature = rank("hashtag", identified, anonymous, crowd).features[0]
    assert (feature.text, feature.words) == ("#x", ("#x_x_x",))
    assert spans_in("x #aXe a#x box", feature.pattern) == ((4, 5),)


def test_links_change_nothing(crowd):
    identified, anonymous = even_posts(500, 30), posts_by(501, 20)
    linked = [[f"{post} https://qxqx.example/zz" for post in posts] for posts in (identified, anonymous)]
    assert rank("bigram", *linked, crowd).score == pytest.approx(
        rank("bigram", identified, anonymous, crowd).score
    )


@pytest.mark.parametrize(
    ("model", "identified", "anonymous", "reason"),
    [
        ("bigram", even_posts(1, 4), [], "@ann hold 200 letters from a to z, and this model needs 250."),
        ("unigram", posts_by(1, 9), [], "@alt hold 0 letters from a to z, and this model needs 20."),
        ("hashtag", posts_by(1, 90), [], "@ann has 0 posts with a hashtag, and this model needs 5."),
        ("hashtag", even_posts(1, 9), [], "@ann hold 90 characters, and this model needs 100."),
        (
            "combined",
            even_posts(1, 10),
            posts_by(2, 1, hashtags=1),
            "@alt has 1 post with a hashtag, and this model needs 5.",
        ),
        (
            "bigram",
            posts_by(1, 9),
            ["доброе утро", "спокойной ночи"],
            "@alt hold 0 letters from a to z, and this model needs 20.",
        ),
    ],
)
def test_thin_data_gives_a_reason_and_no_number(model, identified, anonymous, reason, crowd):
    result = rank(model, identified, anonymous, crowd, [5])
    assert (result.rank, result.curve) == (None, ())
    assert str(result.reason).endswith(reason)


def test_accounts_with_few_hashtags_leave_the_hashtag_crowd(tmp_path):
    corpus = even_corpus(range(35), 30) + corpus_of(range(35, 60), 30, hashtags=0.05)
    records = even_posts(500, 40), even_posts(501, 9)
    result = rank("hashtag", *records, letter_crowd(tmp_path / "some", corpus, min_posts=5))
    assert (result.crowd_size, result.ir_size, result.notices[0].code) == (35, 20, "hashtag_crowd")
    without = letter_crowd(tmp_path / "none", corpus[20:], min_posts=5)
    assert rank("hashtag", *records, without).reason.code == "crowd_too_thin"
