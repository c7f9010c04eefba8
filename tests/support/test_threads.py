import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Barrier, BrokenBarrierError, get_ident

import numpy  # noqa: F401  (it loads the matrix library)
import pytest
from threadpoolctl import threadpool_info

from linkaudit.model.account import (
    Account,
    Profile,
    per_account,
    per_live_posts,
    per_posts,
    per_writing,
    post_table,
)
from linkaudit.support.progress import SILENT, Cancelled, Progress, run_watched
from linkaudit.support.threads import THREADS, loaded_once, run_jobs


def library_threads():
    return {each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"}


def test_the_callers_own_thread_setting_comes_back_when_the_last_user_is_done():
    # In a process of its own, as the setting is the process's.
    script = """
from concurrent.futures import ThreadPoolExecutor
from linkaudit.support.threads import without_library_threads
from tests.support.test_threads import library_threads
before = library_threads()
users = [(ThreadPoolExecutor(1), without_library_threads()) for _ in range(2)]
for thread, limit in users:
    thread.submit(limit.__enter__).result()
for thread, limit in users:
    assert library_threads() == {1}
    thread.submit(limit.__exit__, None, None, None).result()
assert library_threads() == before
"""
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "2"}
    subprocess.run([sys.executable, "-c", script], env=environment, cwd=Path(__file__).parents[2], check=True)


def test_cancelled_work_starts_nothing_slow_and_leaves_it_for_the_next_caller():
    account, calls = Account("x", Profile(), post_table()), []
    slow = per_account(lambda account: calls.append(1) or "done")
    with pytest.raises(Cancelled):
        run_watched(lambda progress: slow(account), Progress(cancelled=lambda: True))
    assert not calls
    assert slow(account) == "done"


def test_jobs_report_progress_only_in_the_callers_thread():
    calls, done = [], []

    def job(progress):
        progress.update(0.5)
        done.append(get_ident())

    run_jobs([job] * 5, Progress(lambda share: calls.append((get_ident(), share))))
    assert len(done) == 5
    assert {thread for thread, _ in calls} == {get_ident()} != set(done)
    assert calls[-1][1] == 1


def _until_cancelled(progress):
    while True:
        progress.update(0)


def test_a_jobs_error_stops_the_others_and_reaches_the_caller():
    def failing(progress):
        raise KeyError("the cause")

    with pytest.raises(KeyError, match="the cause"):
        run_jobs([_until_cancelled, failing, _until_cancelled], SILENT)


def test_a_cancel_stops_running_jobs_and_drops_the_rest():
    started = []

    def job(progress):
        started.append(progress)
        _until_cancelled(progress)

    with pytest.raises(Cancelled):
        run_jobs([job] * 9, Progress(cancelled=lambda: len(started) == THREADS))
    assert len(started) == THREADS


@pytest.mark.parametrize("remember", [loaded_once(1), per_account, per_posts])
def test_two_threads_that_ask_at_once_share_one_result(remember):
    account, both_inside = Account("x", Profile(), post_table()), Barrier(2)

    @remember
    def load(account):
        with suppress(BrokenBarrierError):
            both_inside.wait(timeout=0.1)
        return object()

    results = []
    run_jobs([lambda progress: results.append(load(account))] * 2, SILENT)
    assert results[0] is results[1]


def test_a_version_shares_a_result_only_while_the_tables_that_it_reads_are_the_same():
    live, written = per_live_posts(lambda account: object()), per_writing(lambda account: object())
    account = Account("x", Profile(), post_table())
    versions = [account.revised(**{name: post_table().copy()}) for name in ("likes", "once_public", "posts")]
    assert [live(each) is live(account) for each in versions] == [True, True, False]
    assert [written(each) is written(account) for each in versions] == [True, False, False]
