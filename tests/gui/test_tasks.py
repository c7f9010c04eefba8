from threading import Event, current_thread, main_thread

import pytest
import shiboken6

from linkaudit.gui.tasks import TaskRunner, stop_all
from linkaudit.support.errors import ArchiveError
from linkaudit.support.messages import Message


@pytest.fixture
def runner(qapp):
    yield TaskRunner()
    stop_all()


def test_work_runs_elsewhere_and_its_result_arrives_on_the_main_thread(qtbot, runner):
    seen = []
    runner.start(lambda progress: current_thread(), lambda worker: seen.extend([worker, current_thread()]))
    qtbot.waitUntil(lambda: not runner.busy)
    assert [thread is main_thread() for thread in seen] == [False, True]


def test_a_result_already_on_its_way_is_dropped_when_newer_work_starts(qtbot, runner):
    results, finished = [], Event()
    runner.start(lambda progress: finished.set() or "old", results.append)
    finished.wait()
    runner.start(lambda progress: "new", results.append)
    qtbot.waitUntil(lambda: not runner.busy)
    assert results == ["new"]


@pytest.mark.parametrize("stop", [TaskRunner.cancel, lambda runner: stop_all(), shiboken6.delete])
def test_stopping_ends_the_work_without_result_or_error(qapp, runner, stop):
    started, ended, heard = Event(), Event(), []

    def endless(progress):
        try:
            while True:
                started.set()
                progress.update(0.5)
        finally:
            ended.set()

    runner.failed.connect(heard.append)
    runner.start(endless, heard.append)
    started.wait()
    stop(runner)
    assert ended.wait(60)
    qapp.processEvents()
    assert heard == []


def test_progress_is_reported_only_when_the_percentage_moves(qtbot, runner):
    reports = []
    runner.progressed.connect(reports.append)
    runner.start(lambda progress: [progress.update(step / 100_000) for step in range(2_001)], len)
    qtbot.waitUntil(lambda: not runner.busy)
    assert (len(reports), reports[-1]) == (3, 2)


@pytest.mark.parametrize(
    ("error", "code"),
    [
        (ArchiveError(Message("cut", "Cut short.")), "cut"),
        (KeyError("a secret post"), "internal_error"),
        (MemoryError(), "out_of_memory"),
    ],
)
def test_a_failure_is_a_sentence_without_content(qtbot, runner, error, code):
    def fail(progress):
        raise error

    with qtbot.waitSignal(runner.failed) as failure:
        runner.start(fail, pytest.fail)
    assert failure.args[0].code == code
    assert "secret" not in failure.args[0].text()
