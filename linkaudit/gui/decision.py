"""The decision on a secret account: carry on, change these things, or retire it."""

from PySide6.QtWidgets import QWidget

from linkaudit.advice.checklist import Checklist
from linkaudit.advice.results import Decision
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import Icon, Label, Reflow, Tinted, column, row

DECISION_ICONS = {
    Decision.RETIRE: "retire",
    Decision.CHANGE: "fix",
    Decision.UNSURE: "question",
    Decision.CARRY_ON: "unlink",
}


class DecisionBanner(Tinted):
    """The decision in a sentence, with its reason. `buttons` lead on from it."""

    def __init__(self, state: AppState, checklist: Checklist, *buttons: QWidget) -> None:
        decision = self.decision = checklist.decision
        words = column(
            Label(state.say(checklist.headline), "display"), Label(state.say(checklist.reason)), spacing=2
        )
        said = row(Icon(DECISION_ICONS[decision], decision.tone, 34), words, spacing=14)
        said.setStretch(1, 1)
        super().__init__(decision.tone, Reflow((said, 1), (row(*buttons), 0)))
        self.setAccessibleName(decision.label.text())
