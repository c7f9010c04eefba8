"""Uses the window without a display, and prints how many seconds each step took, as JSON.

Run it as `python -m linkaudit.research.benchmark.speed.window_tour EXPORT ...`. The first export is taken to
be under the real name. "First paint" is a time of day, in seconds since 1970.
"""

import json
import os
import sys
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path

from linkaudit.gui.application import create_application
from linkaudit.gui.tasks import all_idle, stop_all
from linkaudit.gui.widgets import Button, ListOption, TextArea
from linkaudit.gui.window import MainWindow
from linkaudit.privacy import close_leaks
from linkaudit.support.i18n import _

# A step that waits for turns of the window's event loop, and then gives its seconds.
Timed = Generator[None, None, float]

_TICK_MILLISECONDS = 5
_CANCELS = 5
_DRAFT = "Honestly, I can't wait for the weekend... who else is going? :-)"


class TouringWindow(MainWindow):
    """A window that takes one turn of its tour at each tick of a timer, and fills in `seconds`."""

    def __init__(self, paths: Sequence[Path]) -> None:
        super().__init__()
        self.seconds: dict[str, float] = {}
        self._paths, self._longest_freeze = paths, 0.0
        self._turns = self._tour()
        self.painted.connect(self._begin)

    def timerEvent(self, event: object) -> None:
        try:
            next(self._turns)
        except StopIteration:
            self.close()
        except Exception:
            # Qt would print the error and go on waiting.
            self.seconds.clear()
            self.close()
            raise

    def _begin(self) -> None:
        self.seconds["First paint"] = time.time()
        self.startTimer(_TICK_MILLISECONDS)

    def _tour(self) -> Iterator[None]:
        seconds, state = self.seconds, self.state
        seconds["Loading the libraries and crowd meanwhile"] = yield from self._time(lambda: None)
        opening = yield from self._time(partial(self.workflow.open_exports, self._paths))
        seconds["From files to the verdicts"] = opening
        state.set_real_names([0])
        seconds["From the answers to the decision"] = yield from self._visit("overview")
        yield from self._visit("evidence")
        yield from self._switches()
        seconds["Curves, on request"] = yield from self._visit("papers")
        seconds["Over time"] = yield from self._visit("progress")
        yield from self._visit("fix")
        yield from self._press(_("What if?"))
        seconds["What-if"] = yield from self._press(_("Switch all on"))
        yield from self._visit("draft")
        (editor,) = self.screens["draft"].findChildren(TextArea)
        seconds["Draft check"] = yield from self._time(partial(editor.insertPlainText, _DRAFT))
        seconds["Longest freeze"] = self._longest_freeze
        cancels = []
        for step in range(1, _CANCELS + 1):
            cancels.append((yield from self._cancel(opening * step / (_CANCELS + 1))))
        seconds["Slowest cancel"] = max(cancels)

    def _visit(self, key: str) -> Timed:
        return self._time(partial(self.show_screen, key))

    def _press(self, text: str) -> Timed:
        """Time a click on the screen's button with this text. A list with nothing to try has none."""
        buttons = [each for each in self.screens[self.current].findChildren(Button) if each.text() == text]
        return self._time(buttons[-1].click if buttons else lambda: None)

    def _switches(self) -> Iterator[None]:
        """Time each kind of evidence of each pair: until it is painted, and until its charts are drawn."""
        report, shown, drawn = self.state.report, [0.0], [0.0]

        def changes() -> Iterator[Callable[[], object]]:
            for pair in report.pairs if report else ():
                yield partial(self.state.select, pair.first, pair.second)
                options = self.screens["evidence"].findChildren(ListOption)
                yield from [option.click for option in options if option.isVisible()]

        for change in changes():
            shown.append((yield from self._time(change, until=lambda: True)))
            drawn.append(shown[-1] + (yield from self._time(lambda: None)))
        self.seconds["Slowest switch of pair or evidence"] = max(shown)
        self.seconds["Slowest switch, with its charts drawn"] = max(drawn)

    def _cancel(self, after: float) -> Timed:
        """Time how long the thread that reads and audits takes to stop."""
        yield from self._time(self.workflow.forget)
        moment = time.perf_counter() + after
        opening = partial(self.workflow.open_exports, self._paths)
        yield from self._time(opening, until=lambda: time.perf_counter() > moment)
        start = time.perf_counter()
        self.workflow.cancel()
        stop_all()
        return time.perf_counter() - start

    def _time(self, act: Callable[[], object], until: Callable[[], bool] = all_idle) -> Timed:
        """Time from the act until a moment when the window has painted and `until` holds."""
        ticks = [time.perf_counter()]
        act()
        # Layout and painting follow the act in later turns of the loop.
        while len(ticks) < 3 or not until():
            yield
            ticks.append(time.perf_counter())
        if problems := self.state.problems:
            raise RuntimeError(str(problems[0]))
        self._longest_freeze = max(self._longest_freeze, *(end - start for start, end in pairwise(ticks)))
        return ticks[-1] - ticks[0]


if __name__ == "__main__":
    close_leaks()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = create_application()
    window = TouringWindow(list(map(Path, sys.argv[1:])))
    window.show()
    application.exec()
    print(json.dumps(window.seconds))
    sys.exit(0 if window.seconds else 1)
