import json
from itertools import combinations

import numpy as np
import pytest

from linkaudit.crowd_building.corpus import CorpusAccount, CorpusPost
from linkaudit.research.benchmark.signals import populations
from linkaudit.research.benchmark.signals.plants import PLANTS, planted
from linkaudit.research.benchmark.signals.run import findings_of
from linkaudit.research.fit.signals.rarity import count_rarity, usage_of
from linkaudit.research.fit.signals.refit import refit
from linkaudit.signals.rarity import UNSEEN, bundled_rarity, rarities, term_keys
from linkaudit.support.progress import SILENT
from tests.accounts import FILLER, waking_times


def test_nothing_that_fewer_than_ten_owners_use_is_kept():
    def usage(owner, text):
        posts = [CorpusPost(text, "2020-01-01T00:00:00Z", text)]
        return usage_of(CorpusAccount("a", "en", posts, owner=str(owner), source="made"))

    rarity = count_rarity([usage(n, "@ten") for n in range(10)] + [usage(n % 9, "@nine") for n in range(30)])
    assert (len(rarity.terms.keys), len(rarity.app_settled.keys)) == (2, 1)
    found = rarities(rarity.terms, term_keys(["contact:ten", "contact:nine"]))
    assert found == pytest.approx([np.log(11), UNSEEN], abs=0.07)


def test_refit_leaves_the_whole_timelines_out(tmp_path):
    (tmp_path / "corpora").mkdir()
    for source in ("pan16-en", "whole"):
        lines = (
            json.dumps({"author": str(n), "lang": "en", "posts": [{"text": f"#{source}"}]}) for n in range(12)
        )
        (tmp_path / "corpora" / f"{source}.jsonl").write_text("\n".join(lines))
    refit(tmp_path, tmp_path, 0, SILENT)
    assert len(np.load(tmp_path / "signals" / "rarity.npz")["terms_values"]) == 1


def invented(seed, **fields):
    posts = [
        CorpusPost(f"{'RT @cy: ' * (n % 9 == 0)}{FILLER[n % 5]} {seed}{n}", time.isoformat())
        for n, time in enumerate(waking_times(seed))
    ]
    return CorpusAccount(str(seed), "en", posts, **{"owner": str(seed), **fields})


@pytest.mark.parametrize("plant", PLANTS.values(), ids=PLANTS)
def test_every_planted_slip_is_found(plant):
    secret, known = (populations.timeline(invented(seed), 300, f"side_{seed}") for seed in (1, 2))
    findings = findings_of(*planted(plant, secret, known), bundled_rarity())
    assert plant.code in [
        item.message.code for each in findings if each.strength >= 0.5 for item in each.evidence
    ]


def test_politicians_are_paired_by_owner_and_by_state_and_party():
    roles = enumerate(("office", "campaign"))
    accounts = [
        invented(10 * side + n, owner=str(n), role=role, state=str(n // 2))
        for side, role in roles
        for n in range(3)
    ]
    pairs = [
        each.population
        for each in populations.politician_pairs(accounts, np.random.default_rng(0))
        if each.size == 100
    ]
    assert [pairs.count(name) for name in populations.POPULATIONS[-3:]] == [3, 2, 6]


def test_merged_accounts_keep_owners_who_name_each_other_on_one_side():
    accounts = [invented(n, screen_name=f"owner{n}") for n in range(4)]
    accounts[0].posts.append(CorpusPost("hello @Owner2", "2022-01-01T00:00:00Z"))
    sides = populations._strangers(accounts)
    assert [[each.screen_name for each in side] for side in sides] == [
        ["owner0", "owner2"],
        ["owner1", "owner3"],
    ]


def test_unrelated_real_timelines_are_hardly_ever_suspects(real_data):
    english = [each for each in populations.read_source(real_data, "whole", SILENT) if each.lang == "en"]
    accounts = [
        populations.timeline(each, 300, each.screen_name)
        for each in {each.owner: each for each in english}.values()
    ]
    strongest = [
        max((each.strength for each in findings_of(first, second, bundled_rarity())), default=0)
        for first, second in combinations(accounts[-16:], 2)
    ]
    assert max(strongest) < 0.9
    assert np.mean(np.array(strongest) >= 0.5) < 0.06
