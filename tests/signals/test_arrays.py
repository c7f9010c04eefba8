import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from linkaudit.signals.arrays import hash_order, offsets_of, runs


@given(st.lists(st.builds(int.__add__, st.sampled_from([0, 2**40, 2**64 - 64]), st.integers(0, 63))))
def test_hash_order_is_stable_where_only_the_last_bits_differ(values):
    assert hash_order(np.array(values, np.uint64)).tolist() == sorted(
        range(len(values)), key=values.__getitem__
    )


@given(st.lists(st.tuples(st.integers(0, 50), st.integers(0, 5))))
def test_runs(pairs):
    starts, lengths = np.array(pairs, np.intp).reshape(-1, 2).T
    assert runs(starts, lengths).tolist() == [start + step for start, size in pairs for step in range(size)]


def test_offsets():
    assert offsets_of(["ab", "", "c"]).tolist() == [1, 4, 5, 7]
    assert offsets_of([]).tolist() == [1]
