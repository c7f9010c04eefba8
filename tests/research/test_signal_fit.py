import json

import numpy as np
import pytest
from linkaudit.signals.tables import UNSEEN, term_keys

from linkaudit.crowd_building.corpus import CorpusAccount, CorpusPost
from linkaudit.research.benchmark.signals import run as signal_benchmark
from linkaudit.research.fit.signals import refit as signal_fit
from linkaudit.research.fit.signals.rarity import count_rarity, usage_of
from linkaudit.support.progress import SILENT
from tests.accounts import waking_times


def test_nothing_that_fewer_than_ten_owners_use_is_kept():
    def usage(owner, text):
        return usage_of(CorpusAccount("a", "en", [CorpusPost(text)], owner=str(owner), source="made"))

    usages = [usage(n, "@ten") for n in range(10)] + [usage(n % 9, "@nine") for n in range(30)]
    terms = count_rarity(usages).terms
    assert len(terms.keys) == 1
    assert terms.of(term_keys(["contact:ten", "contact:nine"])) == pytest.approx([np.log(11), UNSEEN])


@pytest.fixture
def data(tmp_path):
    """Each owner has friends of their own, and everybody names a few of the same people."""

    def line(owner, seed, **fields):
        rng = np.random.default_rng(seed)
        posts = [
            {
                "text": f"hello @friend{owner}x{rng.integers(30)} and @star{rng.integers(9)}",
                "time": time.isoformat(),
            }
            for time in waking_times(seed, 600 if not fields else 300)
        ]
        return json.dumps({"author": str(seed), "owner": str(owner), "lang": "en", "posts": posts, **fields})

    (tmp_path / "corpora").mkdir()
    roles = enumerate(("office", "campaign"))
    politicians = [
        line(n, 100 * step + n, role=role, state=str(n)) for step, role in roles for n in range(16)
    ]
    (tmp_path / "corpora" / "congress-1.jsonl").write_text("\n".join(politicians))
    (tmp_path / "corpora" / "pan16-en.jsonl").write_text("\n".join(line(n, n) for n in range(200, 216)))
    return tmp_path


def test_refit_writes_the_tables_and_scales(data):
    signal_fit.refit(data, data, 0, SILENT)
    calibration = json.loads((data / "signals" / "calibration.json").read_text())
    assert calibration["rare_words"]["at_risk"] > 0
    assert calibration["rhythm_percentiles"] == sorted(calibration["rhythm_percentiles"])
    assert len(np.load(data / "signals" / "rarity.npz")["terms_rarities"]) == 9


def test_the_benchmark_tells_owners_from_strangers(data):
    signal_benchmark.run(data, data, 0, SILENT)
    page = (data / "signals.md").read_text()
    assert "| Office and campaign accounts | one owner | 16 | 100.0% (100.0-100.0) |" in page
    assert (
        next(row for row in page.splitlines() if "campaign accounts | strangers" in row).count("| 0.0% (")
        == 2
    )
