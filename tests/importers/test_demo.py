import pytest

import linkaudit
from linkaudit.importers.demo import DEMO_ROLES, demo_paths


@pytest.fixture(scope="module")
def result():
    accounts = [linkaudit.load_account(path) for path in demo_paths()]
    return linkaudit.audit(accounts, roles=DEMO_ROLES).to_dict()


def test_the_exports_load_like_any_other(result):
    assert [(each["screen_name"], each["own_posts"], each["reposts"]) for each in result["accounts"]] == [
        ("tamsinquillowby", 145, 6),
        ("quillow_moans", 142, 6),
        ("RookAndOrbit64", 142, 7),
    ]


def test_only_the_careless_alt_can_be_linked(result):
    verdicts = {(link["identified"], link["anonymous"]): link["verdict"] for link in result["links"]}
    assert [verdicts[0, 1], verdicts[0, 2], verdicts[1, 2]] == ["linked", "no_link_found", "no_link_found"]


def test_the_careless_alt_shows_its_slips(result):
    link = next(link for link in result["links"] if (link["identified"], link["anonymous"]) == (0, 1))
    kinds = {signal["kind"] for signal in link["signals"]}
    assert kinds >= {"cross_reference", "shared_interests", "personal_detail", "co_activity", "identifier"}
    assert link["models"]["style"]["rank"] == 1
