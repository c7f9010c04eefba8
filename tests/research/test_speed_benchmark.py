import sys

import pytest

from linkaudit.crowd_building.corpus import CorpusPost, read_corpus
from linkaudit.importers.load import load_account
from linkaudit.research.benchmark.paper.experiments import Split, owner_ranks
from linkaudit.research.benchmark.speed import run as speed_benchmark
from linkaudit.research.benchmark.speed.baselines import bigram_ranks, json_and_strptime
from linkaudit.research.benchmark.speed.clock import Run, Timing, run_python
from linkaudit.research.benchmark.speed.imports import FORMATS
from linkaudit.research.benchmark.speed.inputs import add_media, write_corpus, write_exports, write_zip
from linkaudit.research.benchmark.speed.rows import Row
from linkaudit.style.paper.naive_bayes import PAPER_MODELS
from linkaudit.support.progress import SILENT

POSTS = [
    CorpusPost("@bo tea & toast #breakfast", "2022-03-03T08:05:09Z", "Tweetbot"),
    CorpusPost("The tides, explained https://example.org/tides", "2022-03-04T09:00:00Z", "Web"),
]


def test_the_importer_and_its_baseline_read_the_same_posts(tmp_path):
    (export,) = write_exports(tmp_path / "exports", [POSTS])
    add_media(export, pictures=1, gigabytes=0)
    posts = load_account(export).posts

    assert posts["text"].tolist() == [post.text for post in POSTS]
    assert posts["reply_to_user"].tolist() == ["bo", ""]
    assert list(map(len, posts["media"])) == [1, 0]
    assert sorted(time for time, _ in json_and_strptime(export)) == posts["time"].tolist()


@pytest.mark.parametrize("kind", FORMATS)
def test_every_format_holds_the_same_posts_for_the_importer_and_the_baseline(tmp_path, kind):
    files, baseline, _ = FORMATS[kind]
    export = write_zip(tmp_path / "export.zip", files(POSTS))
    posts = load_account(export).posts

    assert posts["text"].tolist() == [post.text for post in POSTS]
    assert posts["reply_to_post"].astype(bool).tolist() == [True, False]
    assert sorted(time for time, _ in baseline(export)) == posts["time"].tolist()


def test_a_generated_corpus_reads_back(tmp_path):
    corpus = write_corpus(tmp_path / "corpus.jsonl", POSTS, accounts=3, posts=2, seed=0)

    assert [sorted(post.client for post in each.posts) for each in read_corpus([corpus])] == [
        ["Tweetbot", "Web"]
    ] * 3


def test_the_bigram_baseline_does_the_same_experiment():
    owners = [
        Split("a", ["banana bandana"] * 9, ["a banana"]),
        Split("b", ["little kitten"] * 9, ["sooty moon"]),
        Split("c", ["moon soon noon"] * 9, ["spoon"]),
    ]
    ours = owner_ranks(PAPER_MODELS["bigram"], owners, [1])[1]

    assert ours.tolist() == bigram_ranks(owners).tolist()
    assert (ours == 1).tolist() == [True, False, True]


def test_a_row_sets_its_time_beside_the_baseline():
    run, baseline = Run(2.0, 2.5, 0, 700, ""), ("counting", Timing(5.0, 5.0))

    assert Row("Audit", run, baseline).cells() == [
        "Audit",
        "2.5 times as fast as counting (5 s)",
        "2 s",
        "2.5 s",
        "700 MB",
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no getrusage")
def test_a_process_is_charged_its_own_memory_alone():
    run = run_python("-c", "held = b'x' * 2**27; print(input())", typed="hello")

    assert run.output == "hello\n"
    assert 128 < run.megabytes < 170


def test_a_corpus_without_long_accounts_is_said_to_be_so(tmp_path):
    speed_benchmark.run(tmp_path, tmp_path, 0, SILENT)

    assert "too few long accounts" in (tmp_path / "speed.md").read_text()
