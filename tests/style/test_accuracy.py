"""Floors for the bundled model on real writers whom no bundled crowd holds."""

from itertools import islice

import numpy as np
import pytest

from linkaudit.crowd_building.corpus import CorpusPost, as_account, read_corpus
from linkaudit.crowds.catalogue import crowd_for
from linkaudit.model.evidence import Verdict
from linkaudit.research.fit.style.disguises import disguised
from linkaudit.style.judge import judge_style
from linkaudit.style.model import StyleRanker

OWNERS = 20


def halves(real_data, source):
    accounts = (each.own_posts for each in read_corpus([real_data / "corpora" / f"{source}.jsonl.xz"]))
    long = islice((posts for posts in accounts if len(posts) >= 100), OWNERS)
    early, late = zip(*((posts[: len(posts) // 2], posts[len(posts) // 2 :]) for posts in long), strict=True)
    return [
        [[CorpusPost(post.text) for post in half[:: len(half) // 100 + 1]] for half in side]
        for side in (early, late)
    ]


@pytest.mark.parametrize(
    ("source", "linked"), [("hackernews", 0.8), ("bundestag-de", 0.6), ("makers-zh", 0.6)]
)
def test_owners_are_linked_and_strangers_are_not(real_data, source, linked):
    early, late = (list(map(as_account, side)) for side in halves(real_data, source))
    owners, strangers = (
        np.array(
            [
                judge_style(one, other, crowd_for("en")).finding.verdict
                for one, other in zip(early, others, strict=True)
            ]
        )
        for others in (late, late[1:] + late[:1])
    )
    assert np.mean(owners == Verdict.LINKED) >= linked
    assert np.sum(owners == Verdict.NO_LINK_FOUND) <= 1
    assert np.sum(strangers == Verdict.LINKED) <= 1


def test_disguised_owners_rank_first_in_a_crowd_that_is_said_not_to_fit(real_data):
    early, late = (side[:10] for side in halves(real_data, "hackernews"))
    results = [
        StyleRanker(as_account(disguised(unknown, number)), crowd_for("en"), (), 0).rank(as_account(known))
        for number, (known, unknown) in enumerate(zip(early, late, strict=True))
    ]
    assert np.mean([each.rank == 1 for each in results]) >= 0.9
    assert np.mean([each.crowd_fits for each in results]) <= 0.3
