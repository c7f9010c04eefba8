"""The column of screens, with the switch that hides names."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QButtonGroup, QFrame, QWidget

from linkaudit.gui.icons import icon
from linkaudit.gui.screens import SCREENS
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import STRETCH, Button, Divider, Icon, Label, Switch, column, row, set_tooltip
from linkaudit.support.i18n import _

_COMPACT_WIDTH = 68


class NavButton(Button):
    def __init__(self, state: AppState, key: str) -> None:
        super().__init__("", lambda: state.screen_requested.emit(key))
        self.setAccessibleName(_(SCREENS[key].title))
        self.setIcon(icon(key))
        self.setIconSize(QSize(20, 20))
        self.setCheckable(True)


class Sidebar(QFrame):
    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state = state
        self.setAccessibleName(_("Screens"))
        self.buttons = {key: NavButton(state, key) for key in SCREENS}
        group = QButtonGroup(self)
        for button in self.buttons.values():
            group.addButton(button)

        self._demo = Label("", "caption")
        self._hide_names = Switch("")
        self._hide_names.setAccessibleName(_("Hide names"))
        set_tooltip(self._hide_names, _("Hide handles, pictures, places and the text of posts"))
        self._hide_names.toggled.connect(state.set_hide_names)

        name = Label("LinkAudit", "heading", wrap=False)
        brand = row(Icon("linkaudit", size=30), name, STRETCH, spacing=10)
        brand.setContentsMargins(7, 8, 0, 16)
        self._brand = QWidget()
        self._brand.setLayout(brand)
        foot = column(self._demo, Divider(), self._hide_names, spacing=8)
        foot.setContentsMargins(3, 0, 0, 0)
        layout = column(self._brand, *self.buttons.values(), STRETCH, foot, spacing=2)
        layout.setContentsMargins(12, 12, 12, 12)
        self.setLayout(layout)

        state.redaction_changed.connect(self._follow_state)
        state.accounts_changed.connect(self._follow_state)
        self._follow_state()

    def set_compact(self, compact: bool) -> None:
        """In a narrow window, show icons only. It may be low too, so the logo makes room."""
        self.setFixedWidth(_COMPACT_WIDTH if compact else self.fontMetrics().height() * 11)
        self._brand.setVisible(not compact)
        self._hide_names.setText("" if compact else _("Hide names"))
        fictional = _("Demo: these accounts are fictional. Add your own to replace them.")
        self._demo.setText(_("Demo") if compact else fictional)
        for button in self.buttons.values():
            button.setText("" if compact else f"  {button.accessibleName()}")
            set_tooltip(button, button.accessibleName() if compact else "")

    def _follow_state(self) -> None:
        self._hide_names.setChecked(self._state.hide_names)
        self._demo.setVisible(self._state.demo and bool(self._state.accounts))
