from hypothesis import given
from hypothesis import strategies as st

from linkaudit.extract.text.hashing import code_points
from linkaudit.extract.text.ngrams import joined, occurrences, post_features

POSTS = st.lists(st.text("abAB 1.!é😀", min_size=1, max_size=12), max_size=6)


def spelled(text, kind):
    found = next(each for each in occurrences(code_points(text)) if each.kind == kind)
    return [
        (key, text[start:end]) for key, start, end in zip(found.keys, found.starts, found.ends, strict=True)
    ]


def test_each_view_cuts_a_post_its_own_way():
    text = joined(["Hi there !"])
    assert [part for _, part in spelled(text, ("words", 1))] == ["Hi", "there", "!"]
    assert [part for _, part in spelled(text, ("words", 2))] == ["\0Hi", "Hi there", "there !", "!\0"]
    assert [part for _, part in spelled(text, ("shape", 5))] == [
        "\0Hi there",
        "Hi there ",
        "i there !",
        " there !\0",
    ]


def test_handles_and_hashtags_count_for_nothing_but_their_place():
    one, other = post_features(["hi @ann #tea"]), post_features(["hi @bobby_7 #coffee"])
    assert one[0].tolist() == other[0].tolist()


@given(POSTS)
def test_equal_letters_and_only_those_get_equal_keys(posts):
    pairs = set(spelled(joined(posts), ("characters", 3)))
    expected = {f"\0{post}\0"[start : start + 3] for post in posts for start in range(len(post))}
    assert {part for _, part in pairs} == expected
    assert len({key for key, _ in pairs}) == len(pairs) == len(expected)


@given(POSTS)
def test_a_posts_features_do_not_depend_on_its_neighbours(posts):
    keys, rows = post_features(posts)
    assert keys.tolist() == sorted(keys.tolist())
    for row, post in enumerate(posts):
        assert keys[rows == row].tolist() == post_features([post])[0].tolist()
