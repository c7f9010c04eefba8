"""The Summary screen: the page as it will print, beside its notes and the ways to save."""

from functools import partial

from linkaudit.auditing.results import Report
from linkaudit.gui.choices import attacker_choice
from linkaudit.gui.export.report import Export, save_as
from linkaudit.gui.report_page import ReportPage
from linkaudit.gui.state import AppState
from linkaudit.gui.summary.sheet import Sheet
from linkaudit.gui.tasks import TaskRunner
from linkaudit.gui.widgets import (
    STRETCH,
    Button,
    Card,
    Divider,
    ElidedLabel,
    Item,
    Label,
    Reflow,
    Sticky,
    Switch,
    TextArea,
    column,
    note,
    page_title,
    row,
)
from linkaudit.report.one_page import one_page_html, write_one_page
from linkaudit.report.wording import account_alias
from linkaudit.support.i18n import N_, _

_NOTES_HEIGHT = 110


class SummaryScreen(ReportPage):
    """The screen of the one-page summary. It saves what its preview shows, and starts without names."""

    def __init__(self, state: AppState) -> None:
        super().__init__(state, "summary")

    def build_for(self, report: Report) -> None:
        state = self._state
        self._sheet = Sheet(_("Preview of the summary"))
        self._writer = TaskRunner(self._sheet)
        self._writer.failed.connect(lambda problem: state.set_problems([problem]))
        self._names = Switch(_("Name the accounts"))
        self._names.setEnabled(not state.hide_names)
        self._names.toggled.connect(self._preview)
        explanation = _("One page to print or hand over, for a client, a trainer or yourself.")
        self.add(
            page_title(_("Summary"), explanation, attacker_choice(state)),
            Reflow((column(self._sheet, STRETCH), 2), (Sticky(self._controls()), 1)),
            STRETCH,
        )
        self._preview()

    def _controls(self) -> Card:
        card = Card(_("Notes"))
        card.body.setSpacing(10)
        card.add(
            *self._notes_editor(),
            self._names,
            *self._aliases(),
            Button(_("Save the summary…"), self._save, kind="primary", icon_name="save"),
            Label(_("It opens in any browser, offline, and prints from there."), "caption"),
            Divider(),
            row(Button(_("Save the full report…"), self._state.save_requested.emit, kind="quiet"), STRETCH),
        )
        return card

    def _aliases(self) -> list[Item]:
        """Return which account each alias stands for. That is on the screen only, and never on the page."""
        if self._state.hide_names:
            return []
        line = _("{alias} is {account}")
        lines = (
            ElidedLabel(line.format(alias=account_alias(index), account=account.ref.name), "caption")
            for index, account in enumerate(self._state.accounts)
        )
        return [column(*lines, spacing=0)]

    def _notes_editor(self) -> list[Item]:
        if self._state.hide_names:
            return [note(_("Notes are hidden with the names, and left out of the page."), "hide")]
        hint = _("What you agreed to do, and by when…")
        editor = TextArea(_("Notes"), self._notes(), hint=hint, least_height=_NOTES_HEIGHT)
        editor.textChanged.connect(lambda: self._take_notes(editor.typed))
        return [editor, Label(_("Notes are printed as you type them, with any names in them."), "caption")]

    def _notes(self) -> str:
        return "" if self._state.hide_names else self._state.scratchpad.summary_notes

    def _take_notes(self, notes: str) -> None:
        self._state.scratchpad.summary_notes = notes
        self._preview()

    def _preview(self) -> None:
        if report := self._state.report:
            names, notes = self._names.isChecked(), self._notes()
            page = partial(
                one_page_html, report, self._state.concern, full_detail=names, notes=notes, preview=True
            )
            self._writer.start(lambda progress: page(progress=progress), self._sheet.show_page)

    def _save(self) -> None:
        names = self._names.isChecked()
        write = partial(write_one_page, full_detail=names, notes=self._notes())
        export = Export(N_("Summary"), "", "summary.html", N_("Web page"), write, revealing=names)
        save_as(self.window(), self._state, export)
