"""One signal with its evidence, each item opening to its posts."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    Button,
    Card,
    Divider,
    Label,
    PostList,
    Rows,
    Slot,
    VerdictBadge,
    column,
    side_by_side,
)
from linkaudit.model.evidence import Evidence, PostRef
from linkaudit.report.posts import in_time_order, in_turns
from linkaudit.report.sides import signal_lead, signal_weight
from linkaudit.report.wording import audience, post_count
from linkaudit.signals.results import Signal

_EVIDENCE_AT_A_TIME = 4


class SignalCard(Card):
    def __init__(self, state: AppState, signal: Signal) -> None:
        super().__init__(signal.title.text())
        tone, weight = signal_weight(signal)
        badge = VerdictBadge(tone)
        badge.setText(weight)
        self.header.addWidget(Label(audience(signal.visible_to), "caption", wrap=False))
        self.header.addSpacing(6)
        self.header.addWidget(badge)
        self.body.setSpacing(8)
        self.add(*(Label(state.say(sentence)) for sentence in signal_lead(signal)))
        order = partial(in_time_order, state.accounts) if signal.kind == "co_activity" else in_turns
        rows = [partial(EvidenceRow, state, item, order) for item in signal.evidence]
        self.add(Rows(rows, _EVIDENCE_AT_A_TIME, spacing=4))


class EvidenceRow(QWidget):
    def __init__(
        self, state: AppState, evidence: Evidence, order: Callable[[Sequence[PostRef]], list[PostRef]]
    ) -> None:
        super().__init__()
        self._state, self._evidence, self._order = state, evidence, order
        self._posts = Slot()
        self._posts.hide()
        text = Label(state.say(evidence.message))
        text.setMinimumHeight(32)
        line = side_by_side((text, 1))
        if count := len(evidence.posts):
            opener = Button(post_count(count), kind="quiet", icon_name="down")
            opener.setCheckable(True)
            opener.toggled.connect(self._open)
            line.addWidget(opener)
        self.setLayout(column(Divider(), line, self._posts, spacing=4))

    def _open(self, opened: bool) -> None:
        self._posts.fill(*([PostList(self._state, self._order(self._evidence.posts))] if opened else []))
        self._posts.setVisible(opened)
