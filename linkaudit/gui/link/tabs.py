"""Tabs that are built only when they are shown."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QTabBar, QWidget

from linkaudit.gui.icons import icon
from linkaudit.gui.link.parts import View
from linkaudit.gui.state import AppState
from linkaudit.gui.theme import theme
from linkaudit.gui.widgets import GAP, STRETCH, Choice, Divider, Label, Slot, column, row
from linkaudit.model.evidence import Verdict
from linkaudit.report.sides import Sides
from linkaudit.report.wording import VERDICT_ICONS, model_name, verdict_name
from linkaudit.support.i18n import _

_TITLES_HEIGHT = 42
_NARROWEST_CHOICE = 110


class Tab(QWidget):
    """`controls` stand beside the tabs' titles."""

    def __init__(self, *controls: QWidget) -> None:
        super().__init__()
        self.controls = controls


class ModelTab(Tab):
    """A tab about one attacker's model at a time."""

    def __init__(self, state: AppState, comparison: Sides, view: View) -> None:
        self.state, self.comparison, self.view = state, comparison, view
        names = {
            model: _("{model}: cannot run").format(model=model_name(model)) for model in comparison.models
        }
        names |= {model: model_name(model) for model in comparison.ranked_models}
        self.choice = Choice(
            _("Attacker's model"), [(name, model) for model, name in names.items()], view.model
        )
        super().__init__(Label(_("Attacker"), "muted", wrap=False), self.choice)
        self.choice.setMinimumWidth(_NARROWEST_CHOICE)
        self.choice.currentIndexChanged.connect(self._follow)

    @property
    def model(self) -> str:
        return self.choice.currentData()

    def show_model(self) -> None:
        raise NotImplementedError

    def _follow(self) -> None:
        self.view.model = self.model
        self.show_model()


class Tabs(QWidget):
    def __init__(self, titles: Sequence[str], view: View) -> None:
        super().__init__()
        self._view = view
        self._makers: Sequence[Callable[[], Tab]] = ()
        self._warnings: Mapping[int, Verdict] = {}
        self._bar, self._controls, self._content = QTabBar(expanding=False), Slot(), Slot()
        self._bar.setAccessibleName(_("Kind of evidence"))
        for title in titles:
            self._bar.addTab(title)
        self._bar.setCurrentIndex(view.tab)
        self._bar.currentChanged.connect(self._show)
        theme().changed.connect(self._mark)
        self._controls.setContentsMargins(0, 0, 0, 6)
        top = row(self._bar, STRETCH, self._controls)
        top.setAlignment(self._bar, Qt.AlignmentFlag.AlignBottom)
        top.addStrut(_TITLES_HEIGHT)
        self.setLayout(column(column(top, Divider(), spacing=0), self._content, spacing=GAP))

    def fill(self, makers: Sequence[Callable[[], Tab]], warnings: Mapping[int, Verdict]) -> None:
        """`warnings` puts a verdict's icon on the titles of some tabs."""
        self._makers, self._warnings = makers, warnings
        self._mark()
        self._show(self._bar.currentIndex())

    def _mark(self) -> None:
        for index in range(self._bar.count()):
            mark, meaning = QIcon(), ""
            if verdict := self._warnings.get(index):
                # As a fixed picture, since a themed icon takes the accent colour on the current tab.
                themed = icon(VERDICT_ICONS[verdict], verdict)
                mark = QIcon(themed.pixmap(self._bar.iconSize(), self.devicePixelRatioF()))
                meaning = verdict_name(verdict)
            self._bar.setTabIcon(index, mark)
            self._bar.setTabToolTip(index, meaning)

    def _show(self, index: int) -> None:
        self._view.tab = index
        tab = self._makers[index]()
        self._controls.fill(row(*tab.controls))
        self._content.fill(tab)
