import json
from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from linkaudit.importers import json_files, limits
from linkaudit.importers.members import DiskFile
from linkaudit.support.errors import ArchiveError
from linkaudit.support.progress import SILENT

# Text that looks like the places where a file is cut into batches.
TRICKY = st.lists(st.sampled_from(["}", ",", "{", '"', "\\", "a", "]", '},{"a', "é😀", ";"]), max_size=6).map(
    "".join
)
VALUES = st.recursive(
    TRICKY | st.integers(0, 9),
    lambda inner: st.lists(st.dictionaries(st.sampled_from("ab"), inner, min_size=1), max_size=3),
    max_leaves=8,
)
RECORDS = st.lists(st.fixed_dictionaries({"text": TRICKY, "more": VALUES}), max_size=40)


@pytest.fixture
def batches(saved, monkeypatch):
    monkeypatch.setattr("linkaudit.importers.members.PIECE_BYTES", 64)
    monkeypatch.setattr(json_files, "_BATCH_BYTES", 200)
    monkeypatch.setattr(json_files, "_CUT_WINDOW", 100)
    return lambda data, key="": list(
        json_files.read_batches(DiskFile("a", saved("a", data)), dict, SILENT, Counter(), key)
    )


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(RECORDS, st.sampled_from([None, 2]), st.sampled_from(["", "items"]))
def test_batches_add_up_to_what_json_reads(batches, records, indent, key):
    document = {"before": [{"a": 1}, {"a": 2}], key: records, "after": 1} if key else records
    data = json.dumps(document, indent=indent, ensure_ascii=False).encode()
    assert [record for batch in batches(data, key) for record in batch] == records


def test_a_long_file_comes_in_small_batches(batches):
    records = [{"text": ":-}", "links": [{"a": 1}, {"a": 2}]}] * 100
    assert max(map(len, batches(json.dumps(records).encode()))) < 20


@pytest.mark.parametrize("fault", [b"{,}", b" " * 5000])
def test_a_fault_early_in_a_long_file_is_refused_in_bounded_memory(batches, monkeypatch, fault):
    monkeypatch.setattr(limits, "RECORD_BYTES", 1000)
    with pytest.raises(ArchiveError, match="cut short or damaged"):
        batches(b"[" + fault + b'{"a":1},' * 1000 + b'{"a":1}]')
