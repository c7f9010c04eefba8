import json
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from linkaudit.importers.demo import demo_paths
from linkaudit.importers.load import load_account
from linkaudit.importers.platforms import PLATFORMS
from linkaudit.model.account import Role, public_texts
from linkaudit.signals.find import find_signals
from linkaudit.signals.slips import slips_in
from linkaudit.support.messages import Redaction
from tests.accounts import account, day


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


PIECES = [
    *(
        "@ann",
        "@bo",
        "u/bo",
        "r/leat",
        "#Leat",
        "https://leat.example/a?tag=leat-21",
        "x.com/bo",
        "bo@leat.example",
    ),
    *("in Todmorden", "Zorblat", "Ann Quillow", "RT @bo:", "\n> ", "ß", "東京", "\0", "\ud800", "", "{0}"),
    "the goat ate every tulip beside the shed",
]
TEXT = st.lists(st.sampled_from(PIECES), max_size=5).map(" ".join)
TIME = st.none() | st.integers(0, 9).map(day)
ROWS = st.lists(st.fixed_dictionaries({"text": TEXT, "attached_text": TEXT, "time": TIME}), max_size=3)


def accounts(handle):
    profile = dict.fromkeys(("name", "bio", "location", "website"), st.none() | st.sampled_from(PIECES[:-4]))
    tables = dict.fromkeys(("reposts", "once_public"), ROWS)
    return st.builds(
        account, st.just(handle), ROWS, platform=st.sampled_from(list(PLATFORMS)), **tables, **profile
    )


@settings(max_examples=25)
@given(accounts("ann"), accounts("bo"), TEXT, TEXT)
def test_any_two_accounts_give_sound_evidence_in_either_order(ann, bo, word, common):
    options = (Role(secret=True),) * 2, [word], [common]
    signals = find_signals(ann, bo, *options)
    assert [each.to_dict() for each in signals] == [
        each.to_dict() for each in find_signals(bo, ann, *options)
    ]
    for post in (post for signal in signals for item in signal.evidence for post in item.posts):
        text = public_texts(getattr(ann if post.account == ann.ref else bo, post.table))[post.row]
        assert all(0 <= start < end <= len(text) for start, end in post.spans)
    assert all(0 <= mark.span[0] < mark.span[1] <= len(word) for mark in slips_in(word, [ann, bo], [common]))
