import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import linkaudit
from linkaudit.signals.find import find_signals
from tests.accounts import account, marked, posts

CIRCLE = [f"hello @leat_friend{n}" for n in range(10)]
NAMES = [f"Zorblat{letter} again" for letter in "abcdef"]
PASSAGES = [
    "battered copper kettle whistling loudly",
    "muddy shortcut beside the brewery",
    "stubborn ferns behind the chapel",
    "borrowed bicycle with crooked pedals",
    "rainy allotment committee meetings drag",
    "lukewarm porridge before choir rehearsal",
    "noisy geese guarding the canal",
    "secondhand piano nobody ever tunes",
    "dusty attic full of puzzles",
    "crooked orchard gate swinging open",
]
FRAMES = {
    "ann": "well {} and then we all went home for a long and quiet evening in",
    "bo": "you will not believe what I saw on my way to work this morning, {}",
}


def writers(passages, shared=CIRCLE):
    return [account(name, [*shared, *map(frame.format, passages)]) for name, frame in FRAMES.items()]


def passages_of(ann, bo, **options):
    findings = (finding for signal in find_signals(ann, bo, **options) for finding in signal.findings)
    return next((finding for finding in findings if finding.why.code == "same_passages"), None)


def verdict(ann, bo):
    return linkaudit.audit([ann, bo], models=[]).pairs[0].verdict.verdict


def test_passages_are_quoted_and_marked_in_both_accounts():
    ann, bo = writers(PASSAGES)
    found = passages_of(ann, bo)
    assert (found.strength, found.circle_wide) == (0.89, False)
    assert {item.value for item in found.evidence} == set(PASSAGES)
    assert all(marked(item, ann, bo) == [item.value] * 2 for item in found.evidence)


def test_a_habit_of_passages_and_rare_names_link_but_a_few_slogans_do_not():
    assert verdict(*writers(PASSAGES, CIRCLE + NAMES)) == "linked"
    assert verdict(*writers(PASSAGES)) == "at_risk"
    assert verdict(*writers(PASSAGES[:4] * 10, CIRCLE + NAMES)) == "at_risk"


def test_passages_count_only_within_a_circle_and_in_separate_posts():
    assert passages_of(*writers(PASSAGES[4:7], ())) is None
    assert passages_of(*writers(PASSAGES[:1] * 5)) is None


def test_what_the_circle_reposts_or_the_user_marks_is_no_passage():
    ann, bo = writers(PASSAGES)
    reposts = posts(*({"text": f"RT @cy: {text}", "source_user": "cy"} for text in PASSAGES))
    assert passages_of(ann.revised(reposts=reposts), bo) is None
    left = passages_of(ann, bo, common_terms=[PASSAGES[0].upper(), "shortcut", f"those {PASSAGES[2]}!"])
    assert {item.value for item in left.evidence} == set(PASSAGES[3:])


@pytest.mark.parametrize("ending", [" #MyTwitterAnniversary", " via @leatnews https://leat.example/1"])
def test_what_a_service_or_a_page_wrote_is_no_passage(ending):
    rows = [*CIRCLE, *(text + ending for text in PASSAGES)]
    assert passages_of(account("ann", rows), writers(PASSAGES)[1]) is None


def test_a_post_that_is_copied_whole_is_a_copy_and_no_passage():
    rows = [*CIRCLE, *(f"{one} and {other}" for one, other in zip(PASSAGES[:2], PASSAGES[2:4], strict=True))]
    ann, bo = account("ann", rows), account("bo", rows)
    assert passages_of(ann, bo) is None
    assert "duplicate_content" in [signal.kind for signal in find_signals(ann, bo)]


PIECES = st.sampled_from(
    [*PASSAGES[:4], "陈晓雯和朋友", "ポンヌフィ", "#tag", "https://a.example", "\n", "😀", "and"]
)
TEXTS = st.lists(st.lists(PIECES, max_size=5).map(" ".join), max_size=6)


@settings(max_examples=40)
@given(TEXTS, TEXTS)
def test_every_passage_is_marked_in_both_accounts_whatever_their_order(first, second):
    ann, bo = account("ann", CIRCLE + first), account("bo", CIRCLE + second)
    found, reverse = passages_of(ann, bo), passages_of(bo, ann)
    assert found == reverse
    for item in found.evidence if found else ():
        assert item.accounts == {ann.ref, bo.ref}
        assert item.value in [" ".join(text.split()) for text in marked(item, ann, bo)]
