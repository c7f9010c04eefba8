"""The first screen: where exports go, what the app does, and how to get exports without making a link."""

from PySide6.QtCore import Qt

from linkaudit.gui.drop import DropZone
from linkaudit.gui.help.how_linking_works import show_how_linking_works
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    STRETCH,
    Button,
    Card,
    Choice,
    Divider,
    Icon,
    Label,
    Page,
    column,
    halves,
    page_title,
    point,
    row,
)
from linkaudit.importers.platforms import EXPORTED
from linkaudit.support.i18n import _


class StartScreen(Page):
    """The first screen. It imports nothing heavy, so that the window paints at once."""

    def __init__(self, state: AppState) -> None:
        super().__init__(state.accounts_changed)
        self._state = state

    def build(self) -> None:
        purpose = _("See what an attacker would see, what gives you away, and what to change.")
        help_button = Button(
            _("How linking works"), lambda: show_how_linking_works(self.window()), kind="quiet"
        )
        opening = Button(
            _("I am about to open an alt"), lambda: self._state.screen_requested.emit("new_account")
        )
        title = page_title(_("Can your accounts be linked?"), purpose, help_button, opening)
        self.add(title, self._drop_zone(), halves(_what_it_does(), _getting_exports()), STRETCH)
        self.body.setStretch(1, 20)

    def _drop_zone(self) -> DropZone:
        state = self._state
        buttons = [
            Button(_("Choose files…"), state.files_requested.emit, kind="primary"),
            Button(_("Choose a folder…"), state.folder_requested.emit),
        ]
        if state.demo or not state.accounts:
            buttons.append(Button(_("Try the demo"), state.demo_requested.emit))
        title = Label(_("Drop the exports of your own accounts here"), "heading")
        formats = Label(" · ".join(platform.title for platform in EXPORTED), "muted")
        for label in (title, formats):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        layout = column(
            STRETCH,
            row(STRETCH, Icon("import", "accent", 52, tile=True), STRETCH),
            column(title, formats, spacing=2),
            row(STRETCH, *buttons, STRETCH),
            STRETCH,
            spacing=12,
        )
        layout.setContentsMargins(20, 18, 20, 18)
        zone = DropZone()
        zone.setLayout(layout)
        zone.setMaximumHeight(360)
        return zone


def _what_it_does() -> Card:
    card = Card(_("What LinkAudit does, and does not"))
    card.add(
        point(
            "overview",
            _("It tests your accounts as an attacker would"),
            _("Style, profiles, timing, slips and the facts that you give away."),
        ),
        point(
            "offline",
            _("It stays on this computer"),
            _("It has no network code, and saves nothing unless you ask."),
        ),
        point(
            "person",
            _("It looks nobody up"),
            _("It compares only your own exports, and skips direct messages."),
        ),
        point(
            "warning",
            _("It cannot promise that you are hidden"),
            _("Finding no link does not prove that there is none."),
        ),
        STRETCH,
    )
    return card


def _getting_exports() -> Card:
    card = Card(_("Get exports without creating a link"))
    where = Label("", "muted")
    platform = Choice(_("Platform"), [(each.title, _(each.how_to_export)) for each in EXPORTED])
    platform.currentIndexChanged.connect(lambda: where.setText(platform.currentData()))
    where.setText(platform.currentData())
    places = row(platform, where, spacing=12)
    places.setStretch(1, 1)
    card.add(
        point(
            "clock",
            _("Ask for each one separately, days ahead"),
            _("Use each account's own connection, and a different day."),
        ),
        point(
            "lock",
            _("Keep them on your own machine"),
            _("Outside any folder that is synced or backed up."),
        ),
        point(
            "trash", _("Delete them afterwards"), _("Side by side, they prove that the accounts are yours.")
        ),
        Divider(),
        places,
        STRETCH,
    )
    return card
