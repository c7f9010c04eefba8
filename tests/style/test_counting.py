from collections import Counter

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from linkaudit.crowds.style_index import Vocabulary
from linkaudit.extract.text.ngrams import post_features
from linkaudit.extract.text.views import PLAIN
from linkaudit.style.counting import find_rows, per_post

POSTS = st.lists(st.text("abAB 1.!é😀", min_size=1, max_size=12), min_size=1, max_size=8)
FEATURES = st.sets(st.integers(0, 30)).map(lambda places: np.array(sorted(places), np.int32))

_KEYS = np.unique(post_features(["a b. Ab 1!", "é😀 ab"])[0])
VOCABULARY = Vocabulary(_KEYS, np.full(len(_KEYS), 10, np.uint32), 100, PLAIN)


def posts_with_each_feature(posts):
    places = {key: place for place, key in enumerate(_KEYS.tolist())}
    keys = (key for post in posts for key in post_features([post])[0].tolist())
    return Counter(places[key] for key in keys if key in places)


def counted(records, column=0):
    return +Counter(dict(zip(records.features.tolist(), records.counts[:, column].tolist(), strict=True)))


@given(POSTS, st.data())
def test_a_draw_counts_as_its_posts_alone_would(posts, data):
    rows = st.lists(st.integers(0, len(posts) - 1), unique=True).map(lambda rows: np.array(rows, np.intp))
    draws = data.draw(st.lists(rows, min_size=1, max_size=3))
    records = per_post(VOCABULARY, posts).records(draws)
    assert records.posts.tolist() == list(map(len, draws))
    for column, draw in enumerate(draws):
        assert counted(records, column) == posts_with_each_feature([posts[row] for row in draw])


@given(FEATURES, FEATURES)
def test_finding_features_among_others(features, wanted):
    rows, found = find_rows(features, wanted)
    assert features[rows].tolist() == wanted[found].tolist() == sorted({*features} & {*wanted})
