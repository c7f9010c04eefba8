from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from linkaudit.support.deferred import Deferred


def test_items_are_made_once_and_only_when_read():
    calls = []
    items = Deferred(lambda: calls.append(1) or "abc")
    assert not calls
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(list, [items] * 8)) == [["a", "b", "c"]] * 8
    assert (calls, items[1:], len(items)) == ([1], "bc", 3)


def test_two_instances_do_not_wait_for_each_other():
    both_inside = Barrier(2, timeout=30)
    with ThreadPoolExecutor(2) as pool:
        places = pool.map(list, [Deferred(lambda: [both_inside.wait()]) for _ in range(2)])
        assert sorted(places) == [[0], [1]]
