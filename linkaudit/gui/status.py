"""The strips above and below a screen: what went wrong, and what is being done."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import STRETCH, Button, Icon, IconButton, Label, add, clear, column, note, row
from linkaudit.gui.widgets.badges import fill_soft
from linkaudit.gui.workflow import Workflow
from linkaudit.model.evidence import Verdict
from linkaudit.support.i18n import N_, _
from linkaudit.support.messages import Message

_PROBLEMS_AT_A_TIME = 3


class ProblemBar(QWidget):
    """A strip of problems that stays until dismissed. It shows a few at a time, to leave room."""

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state = state
        self._lines = column(spacing=6)
        dismiss = IconButton("close", _("Dismiss"), self._dismiss)
        layout = row(self._lines, dismiss, spacing=12)
        layout.setAlignment(dismiss, Qt.AlignmentFlag.AlignTop)
        layout.setContentsMargins(28, 12, 16, 12)
        self._lines.setContentsMargins(0, 3, 0, 3)
        self.setLayout(layout)
        state.problems_changed.connect(self.refresh)
        state.redaction_changed.connect(self.refresh)

    def refresh(self) -> None:
        """Show the state's problems, or hide the strip if there are none."""
        clear(self._lines)
        texts = [self._state.say(problem) for problem in self._state.problems]
        add(self._lines, *(note(text, "warning", Verdict.AT_RISK) for text in texts[:_PROBLEMS_AT_A_TIME]))
        if rest := texts[_PROBLEMS_AT_A_TIME:]:
            more = Button(_("Show the next ({count} left)").format(count=len(rest)), self._next, kind="quiet")
            add(self._lines, row(more, STRETCH))
        self.setVisible(bool(texts))
        if texts:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, texts[0]))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            fill_soft(painter, self.rect(), Verdict.AT_RISK, 0)

    def _next(self) -> None:
        self._state.set_problems(self._state.problems[_PROBLEMS_AT_A_TIME:])

    def _dismiss(self) -> None:
        self._state.set_problems(())


class SinceBar(QWidget):
    """A strip above every screen while older posts are left out, so that no verdict misleads."""

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state, self._text = state, Label()
        everything = Button(_("Audit all posts"), lambda: state.change_options(since=None), kind="quiet")
        layout = row(Icon("clock", "accent"), self._text, everything, spacing=10)
        layout.setStretch(1, 1)
        layout.setContentsMargins(28, 0, 20, 0)
        self.setLayout(layout)
        for change in (state.options_changed, state.accounts_changed, state.redaction_changed):
            change.connect(self.refresh)

    def refresh(self) -> None:
        """Show the strip, or hide it, as the state now is."""
        if since := self._state.options.since:
            template = N_("Secret accounts are audited only from {day} on. Older posts may still link them.")
            self._text.setText(self._state.say(Message("only_since", template, day=since)))
        self.setVisible(since is not None)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            fill_soft(painter, self.rect(), "accent", 0)


class TaskBar(QFrame):
    """The progress of reading or auditing, with the button that cancels it."""

    def __init__(self, state: AppState, workflow: Workflow) -> None:
        super().__init__()
        self._state = state
        self._doing = Label(wrap=False)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(_("Progress"))
        layout = row(self._doing, self._bar, Button(_("Cancel"), workflow.cancel), spacing=18)
        layout.setContentsMargins(28, 8, 28, 8)
        self.setLayout(layout)
        # Queued, since a progress bar repaints the window at once.
        workflow.runner.progressed.connect(self._bar.setValue, Qt.ConnectionType.QueuedConnection)
        state.activity_changed.connect(self.refresh)

    def refresh(self) -> None:
        """Say what is being done, or hide the strip if nothing is."""
        reading = self._state.activity == "reading"
        self._doing.setText(_("Reading your exports…") if reading else _("Auditing your accounts…"))
        self.setVisible(self._state.activity != "idle")
