import numpy as np
import pytest
from msgspec.structs import replace

from linkaudit.research.benchmark.paper import run as paper_benchmark
from linkaudit.research.benchmark.paper.experiments import Split, linkability, owner_ranks
from linkaudit.research.benchmark.paper.sets import paper_sets
from linkaudit.style.paper.naive_bayes import PAPER_MODELS
from linkaudit.support.progress import SILENT
from tests.crowds import corpus_of, write_corpus


def politician(writer):
    (account,) = corpus_of([writer], 640)
    office = replace(account, role="office", posts=account.posts[:330])
    return office, replace(account, author=f"campaign{writer}", role="campaign", posts=account.posts[330:])


def test_ranks_use_the_first_posts_of_each_ar():
    owners = [
        Split("a", ["aaaa"], ["b", "aaaa"]),
        Split("b", ["bbbb"], ["b", "b"]),
        Split("c", ["abbc"], ["a"]),
    ]
    ranks = owner_ranks(PAPER_MODELS["unigram"], owners, [1, 2])
    assert {size: each.tolist() for size, each in ranks.items()} == {1: [3, 1, 2], 2: [1, 1, 2]}


def test_linkability_among_fewer_users():
    ranks = np.array([1, 2, 7, 11])
    assert linkability(ranks, 11) == pytest.approx([0.25, 0.5, 0.75])
    assert linkability(ranks, 11, among=2)[0] == pytest.approx((1 + 0.9 + 0.4 + 0) / 4)


def test_sets_have_one_account_an_owner_and_keep_records_apart():
    sets = paper_sets([*politician(1), *corpus_of([2])], 0, SILENT)
    assert [len(owners) for owners in (sets.short, sets.low, sets.dual, sets.prol)] == [2, 1, 1, 0]
    assert all(
        not set(owner.identified) & set(owner.anonymous) for owner in sets.short + sets.low + sets.dual
    )


def test_every_experiment_is_written_beside_the_published_figures(tmp_path):
    (tmp_path / "corpora").mkdir()
    for name, accounts in {
        "pan17-en": corpus_of(range(60)),
        "pan16-en": corpus_of(range(60, 68), 600) + corpus_of([70, 71], 2000),
        "congress": [*politician(80), *politician(81)],
    }.items():
        write_corpus(tmp_path / "corpora" / f"{name}.jsonl", accounts)
    paper_benchmark.run(tmp_path, tmp_path, 0, SILENT)

    page = (tmp_path / "paper.md").read_text("utf-8")
    assert "| 100 / 100 / 100 | Top-5 at 20: 75; Top-10 at 20: 80; Top-1 at 100: 87 |" in page
    assert "| Owners first, short task | 50% or more | 100.0% (" in page
    assert sorted(path.stem for path in tmp_path.glob("*.png")) == [
        "paper-ar-size",
        "paper-beta",
        "paper-dual",
        "paper-hashtags",
        "paper-users",
    ]
