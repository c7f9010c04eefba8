"""Saving the report, or the list of posts to review."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QRadioButton, QVBoxLayout, QWidget

from linkaudit.auditing.results import Report
from linkaudit.gui import dialogs
from linkaudit.gui.export.saving import save_in_background
from linkaudit.gui.jobs import with_curves
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import STRETCH, Button, Label, column, note, row
from linkaudit.importers.destination import check_destination
from linkaudit.report.html import write_report
from linkaudit.report.review import has_posts_to_review, write_review
from linkaudit.support.i18n import N_, _
from linkaudit.support.progress import Progress

_WIDTH = 560
_CURVES_SHARE = 0.3
_REVEALING = N_(
    "It will name your accounts, and may quote your posts. Whoever gets hold of it has proof that the "
    "accounts are one person's."
)


@dataclass(frozen=True)
class Export:
    """One kind of file that the user can save."""

    title: str
    description: str
    file_name: str  # says nothing of the app, as a file's name shows in backups and search indexes
    file_type: str
    write: Callable[..., None]
    revealing: bool  # it names the accounts
    has_curves: bool = False


_REDACTED = Export(
    N_("Report without names"),
    N_(
        "Verdicts, evidence and plan, with “Account A” and “Account B”. It holds no handle, post, place, "
        "date or time zone. This is the one to hand to a security trainer."
    ),
    "report.html",
    N_("Web page"),
    write_report,
    revealing=False,
    has_curves=True,
)
_FULL = Export(
    N_("Report in full detail"),
    N_("The same with your handles, profiles, words, posts and times of posting. For your eyes only."),
    "report-full.html",
    N_("Web page"),
    partial(write_report, full_detail=True),
    revealing=True,
    has_curves=True,
)
_REVIEW = Export(
    N_("Posts to review"),
    N_("A spreadsheet of the posts that show a slip, with their addresses. It cannot be made without names."),
    "posts.csv",
    N_("Spreadsheet"),
    write_review,
    revealing=True,
)


class ExportDialog(QDialog):
    """A dialog that asks which file to save. It always opens on the report without names."""

    def __init__(self, parent: QWidget, report: Report) -> None:
        super().__init__(parent)
        self.setWindowTitle("LinkAudit")
        self.setAccessibleName(_("Save a report"))
        offered = [_REDACTED, _FULL, *([_REVIEW] if has_posts_to_review(report) else [])]
        self._buttons = {export: QRadioButton(_(export.title)) for export in offered}
        self._buttons[_REDACTED].setChecked(True)
        save = Button(_("Save…"), self.accept, kind="primary")
        save.setDefault(True)
        layout = column(
            Label(_("Save a report"), "heading"),
            *(_option(button, _(export.description)) for export, button in self._buttons.items()),
            note(_("Keep the file on an encrypted disk, outside any folder that is synced."), "lock"),
            row(STRETCH, Button(_("Cancel"), self.reject), save),
            spacing=16,
        )
        layout.setContentsMargins(24, 22, 24, 20)
        self.setLayout(layout)
        self.ensurePolished()
        self.setFixedSize(_WIDTH, layout.totalHeightForWidth(_WIDTH))

    def ask(self) -> Export | None:
        """Return the kind of file that the user chose, or None if they cancel."""
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return (
            next(export for export, button in self._buttons.items() if button.isChecked())
            if accepted
            else None
        )


def save_report(window: QWidget, state: AppState) -> None:
    """Ask which file to save and where, and save it."""
    if state.report and (export := ExportDialog(window, state.report).ask()):
        save_as(window, state, export)


def save_posts_to_review(window: QWidget, state: AppState) -> None:
    """Ask where to save the spreadsheet of posts to review, and save it."""
    save_as(window, state, _REVIEW)


def save_as(window: QWidget, state: AppState, export: Export) -> None:
    """Save one kind of file, after a warning if it would give the user away."""
    report, concern, accounts = state.report, state.concern, state.accounts
    question = _("Save a file that gives you away?")
    if report is None or (
        export.revealing and not dialogs.confirm(window, question, _(_REVEALING), _("Save it…"))
    ):
        return

    def write(path: Path, progress: Progress) -> None:
        check_destination(path, [part.source for each in accounts for part in each.parts])
        whole = with_curves(report, progress.part(0, _CURVES_SHARE)) if export.has_curves else report
        export.write(whole, path, concern=concern, progress=progress.part(_CURVES_SHARE, 1))

    if path := dialogs.choose_save_path(window, _(export.title), export.file_name, _(export.file_type)):
        save_in_background(window, partial(write, path))


def _option(button: QRadioButton, description: str) -> QVBoxLayout:
    button.setAccessibleDescription(description)
    button.setStyleSheet("font-weight: 600")
    explanation = Label(description, "muted")
    explanation.setIndent(26)
    return column(button, explanation, spacing=2)
