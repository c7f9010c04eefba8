import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from linkaudit.extract.arrays import offsets_of, runs


@given(st.lists(st.tuples(st.integers(0, 50), st.integers(0, 5))))
def test_runs(pairs):
    starts, lengths = np.array(pairs, np.intp).reshape(-1, 2).T
    assert runs(starts, lengths).tolist() == [start + step for start, size in pairs for step in range(size)]


def test_offsets():
    assert offsets_of(["ab", "", "c"]).tolist() == [1, 4, 5, 7]
    assert offsets_of([]).tolist() == [1]
