"""For the speed benchmark: `python -m linkaudit.gui.timed_tour EXPORT ...` uses the window without a display.

It prints how many seconds each step took, as JSON. "First paint" is a time of day, in seconds since 1970.
"""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QTabBar, QWidget

from linkaudit.gui.application import create_application
from linkaudit.gui.tasks import all_idle, stop_all
from linkaudit.gui.window import MainWindow
from linkaudit.privacy import close_leaks

_TICK_MILLISECONDS = 5
_CANCELS = 5
_DRAFT = "Honestly, I can't wait for the weekend... who else is going? :-)"


class Tour:
    def __init__(self, paths: Sequence[Path]) -> None:
        self._paths, self._window, self._longest_freeze = paths, MainWindow(), 0.0

    def steps(self) -> Iterator[tuple[str, float]]:
        window, loop = self._window, QEventLoop()
        window.painted.connect(loop.quit)
        window.show()
        loop.exec()
        yield "First paint", time.time()
        yield "Loading the libraries and crowd meanwhile", self._time(lambda: None)
        opening = self._time(partial(window.workflow.open_exports, self._paths))
        yield "From files to the overview and its plan", opening
        self._time(partial(window.show_screen, "accounts"))
        switches = list(self._switches(self._open("link")))
        yield "Slowest switch of pair or tab", max(shown for shown, _ in switches)
        yield "Slowest switch, with its charts drawn", max(drawn for _, drawn in switches)
        boxes = self._open("fix").findChildren(QCheckBox)
        yield "What-if", self._time(lambda: list(map(QCheckBox.click, boxes)))
        editor: Any = self._open("draft").findChild(QPlainTextEdit)
        yield "Draft check", self._time(partial(editor.insertPlainText, _DRAFT))
        self._open("overview")
        yield "Longest freeze", self._longest_freeze
        yield (
            "Slowest cancel",
            max(self._cancel(opening * step / (2 * _CANCELS)) for step in range(1, _CANCELS + 1)),
        )

    def _open(self, key: str) -> QWidget:
        self._time(partial(self._window.show_screen, key))
        return self._window.screens[key]

    def _switches(self, screen: QWidget) -> Iterator[tuple[float, float]]:
        """Every tab of every link: the time until it is painted, and until its charts are there too."""
        state = self._window.state
        tabs: Any = screen.findChild(QTabBar)
        for link in state.report.links if state.report else ():
            changes = [partial(tabs.setCurrentIndex, tab) for tab in range(tabs.count())]
            for change in partial(state.select, link.identified, link.anonymous), *changes:
                shown = self._time(change, until=lambda: True)
                yield shown, shown + self._time(lambda: None)

    def _cancel(self, after: float) -> float:
        """The time until the thread that reads and audits has really stopped."""
        workflow = self._window.workflow
        self._time(workflow.forget)
        moment = time.perf_counter() + after
        self._time(partial(workflow.open_exports, self._paths), until=lambda: time.perf_counter() > moment)
        start = time.perf_counter()
        workflow.cancel()
        stop_all()
        return time.perf_counter() - start

    def _time(self, act: Callable[[], object], until: Callable[[], bool] = all_idle) -> float:
        """From the act until a moment when the window has painted and `until` holds."""
        loop, ticks = QEventLoop(), [time.perf_counter()]

        def tick() -> None:
            ticks.append(time.perf_counter())
            # Layout and painting follow the act in later turns of the loop.
            if len(ticks) > 2 and until():
                loop.quit()

        timer = QTimer(interval=_TICK_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(tick)
        timer.start()
        act()
        loop.exec()
        timer.stop()
        if problems := self._window.state.problems:
            sys.exit(str(problems[0]))
        self._longest_freeze = max(self._longest_freeze, *(end - start for start, end in pairwise(ticks)))
        return ticks[-1] - ticks[0]


if __name__ == "__main__":
    close_leaks()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = create_application()
    print(json.dumps(dict(Tour(list(map(Path, sys.argv[1:]))).steps())))
