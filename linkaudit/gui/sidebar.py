"""The column of screens, with the switch that hides names."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QButtonGroup, QFrame, QScrollArea, QSizePolicy, QWidget

from linkaudit.gui.icons import icon
from linkaudit.gui.screens import GROUPS, SCREENS
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import STRETCH, Button, Divider, Icon, Label, Switch, add, column, row, set_tooltip
from linkaudit.support.i18n import _

_COMPACT_WIDTH = 68


class NavButton(Button):
    """The button that opens one screen."""

    def __init__(self, state: AppState, key: str) -> None:
        super().__init__("", lambda: state.screen_requested.emit(key))
        self.setAccessibleName(_(SCREENS[key].title))
        self.setIcon(icon(key))
        self.setIconSize(QSize(20, 20))
        self.setCheckable(True)


class Sidebar(QFrame):
    """The screens under their headings. `buttons` holds them by their keys in `SCREENS`."""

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
        brand.setContentsMargins(7, 6, 7, 10)
        self._brand = QWidget()
        self._brand.setLayout(brand)
        foot = column(self._demo, Divider(), self._hide_names, spacing=8)
        foot.setContentsMargins(3, 0, 0, 0)
        self._headings = {group: Label(_(title), "section", wrap=False) for group, title in GROUPS.items()}
        layout = column(self._brand, self._list_of_screens(), foot, spacing=2)
        layout.setStretch(1, 1)
        layout.setContentsMargins(12, 10, 12, 10)
        self.setLayout(layout)

        state.redaction_changed.connect(self._follow_state)
        state.accounts_changed.connect(self._follow_state)
        self._follow_state()

    def set_compact(self, compact: bool) -> None:
        """In a narrow window, show icons only. It may be low too, so the logo makes room."""
        self.setFixedWidth(_COMPACT_WIDTH if compact else self.fontMetrics().height() * 12)
        for words in (self._brand, *self._headings.values()):
            words.setVisible(not compact)
        self._hide_names.setText("" if compact else _("Hide names"))
        fictional = _("Demo: these accounts are fictional.")
        self._demo.setText(_("Demo") if compact else fictional)
        for button in self.buttons.values():
            button.setText("" if compact else f"  {button.accessibleName()}")
            set_tooltip(button, button.accessibleName() if compact else "")

    def _list_of_screens(self) -> QScrollArea:
        """Return the buttons under their headings. They scroll only in a very low window."""
        entries = column(spacing=1)
        for group in (None, *GROUPS):
            if group:
                entries.addWidget(self._headings[group])
            add(entries, *(self.buttons[key] for key, screen in SCREENS.items() if screen.group == group))
        add(entries, STRETCH)
        content, area = QWidget(), QScrollArea(widgetResizable=True)
        content.setLayout(entries)
        area.setWidget(content)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for surface in (area.viewport(), content):
            surface.setAutoFillBackground(False)
        content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        return area

    def _follow_state(self) -> None:
        self._hide_names.setChecked(self._state.hide_names)
        self._demo.setVisible(self._state.demo and bool(self._state.accounts))
