"""The verdict on a pair, for each of the two attackers."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from linkaudit.gui.widgets import STRETCH, HelpButton, Icon, Label, add, column, led_by
from linkaudit.gui.widgets.badges import fill_soft
from linkaudit.report.sides import Ruling
from linkaudit.report.wording import VERDICT_ICONS, verdict_name


class VerdictPanel(QWidget):
    """One attacker's verdict on its own colour."""

    def __init__(self, ruling: Ruling, term: str) -> None:
        super().__init__()
        verdict, attacker, why, notes = ruling
        self.verdict = verdict
        self.setAccessibleName(f"{attacker}: {verdict_name(verdict)}")
        words = column(Label(attacker, "caption"), Label(verdict_name(verdict), "display"), spacing=0)
        words.addSpacing(4)
        add(words, Label(why), *(Label(text, "muted") for text in notes), STRETCH)
        layout = led_by(Icon(VERDICT_ICONS[verdict], verdict, 34), words)
        layout.addWidget(HelpButton(term), 0, Qt.AlignmentFlag.AlignTop)
        layout.setContentsMargins(18, 14, 14, 14)
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            fill_soft(painter, self.rect(), self.verdict, 12)
