import json
from itertools import combinations

from linkaudit.importers.demo import demo_paths
from linkaudit.importers.load import load_account
from linkaudit.model.account import Role
from linkaudit.signals.find import find_signals
from linkaudit.support.messages import Redaction
from tests.accounts import account


def test_empty_accounts_share_nothing():
    assert find_signals(account("ann"), account(None), (Role(secret=True), Role()), ["leat"]) == ()


def test_the_demo_in_either_order_and_redacted():
    found = []
    for a, b in combinations(map(load_account, demo_paths()), 2):
        signals = find_signals(a, b)
        assert [each.to_dict() for each in signals] == [each.to_dict() for each in find_signals(b, a)]
        plain = json.dumps([each.to_dict() for each in signals], ensure_ascii=False)
        assert not any(identifier.value in plain for identifier in a.identifiers + b.identifiers)
        hidden = json.dumps([each.to_dict(Redaction()) for each in signals], ensure_ascii=False)
        assert not any(item.value in hidden for each in signals for item in each.evidence if item.value)
        found += [each.kind for each in signals]
    assert {"identifier", "co_activity", "cross_reference"} <= set(found)


def test_real_exports_are_linked_only_where_one_person_owns_both(real_data):
    folder = real_data / "exports"
    exports = json.loads((folder / "INDEX.json").read_text())["exports"]
    loaded = [(each["answers"]["screen_name"], load_account(folder / each["file"])) for each in exports]
    for (first, a), (second, b) in combinations(loaded, 2):
        strongest = max((each.strength for each in find_signals(a, b)), default=0)
        assert strongest >= 0.5 if first and first == second else strongest < 0.9
