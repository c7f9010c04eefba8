"""Small pieces that the tabs share."""

from dataclasses import dataclass

from PySide6.QtWidgets import QHBoxLayout

from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    Card,
    Label,
    VerdictBadge,
    side_by_side,
)
from linkaudit.model.evidence import Finding
from linkaudit.support.i18n import _


@dataclass
class View:
    """What the user is looking at. It outlasts the widgets, which are made anew for each pair and report."""

    tab: int = 0
    model: str = "style"
    feature_kind: str = ""


def finding_line(state: AppState, finding: Finding) -> QHBoxLayout:
    """What one kind of evidence says by itself."""
    return side_by_side((VerdictBadge(finding.verdict), 0), (Label(state.say(finding.why)), 1), spacing=12)


def cannot_run(reason: str) -> Card:
    card = Card(_("This model cannot run"))
    card.add(Label(reason), Label(_("That says nothing about whether the accounts can be linked."), "muted"))
    return card
