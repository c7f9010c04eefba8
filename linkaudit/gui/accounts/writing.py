"""Adding text that is known to be the user's, such as a blog, as the known side of an audit."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from linkaudit.gui import dialogs
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import STRETCH, Button, Field, Label, column, note, row
from linkaudit.gui.widgets.fields import text_as_typed
from linkaudit.support.i18n import _, ngettext

_SIZE = (620, 520)


class WritingDialog(QDialog):
    """A dialog that takes files, pasted text or both, as one body of writing under the real name."""

    def __init__(self, parent: QWidget, state: AppState) -> None:
        super().__init__(parent)
        self._state = state
        self._paths: list[Path] = []
        self.setWindowTitle("LinkAudit")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        title = _("Writing under my real name")
        self.setAccessibleName(title)
        self._text = QPlainTextEdit(placeholderText=_("Paste it here, or choose files below."))
        self._text.setAccessibleName(title)
        self._text.setTabChangesFocus(True)
        self._text.setInputMethodHints(Qt.InputMethodHint.ImhSensitiveData | Qt.InputMethodHint.ImhMultiLine)
        self._name = Field(
            _("The name that it was published under"), lambda text: None, masked=state.hide_names
        )
        self._chosen = Label("", "muted")
        self._add = Button(_("Add"), self._submit, kind="primary")
        explanation = _(
            "A blog, articles, or e-mails to an employer: anything that is known to be yours. LinkAudit "
            "checks whether your secret accounts can be linked to it. The more there is, the surer the "
            "result."
        )
        files = row(
            Button(_("Choose files…"), partial(self._choose, dialogs.choose_writing)),
            Button(_("Choose a folder…"), partial(self._choose, dialogs.choose_folder)),
            self._chosen,
        )
        files.setStretch(2, 1)
        layout = column(
            Label(title, "heading"),
            Label(explanation),
            self._text,
            files,
            column(Label(self._name.accessibleName(), "caption"), self._name, spacing=2),
            note(_("It is compared only with the exports of your own accounts, and is never saved."), "lock"),
            row(STRETCH, Button(_("Cancel"), self.reject), self._add),
            spacing=12,
        )
        layout.setContentsMargins(24, 22, 24, 20)
        self.setLayout(layout)
        self.resize(*_SIZE)
        self._text.textChanged.connect(self._show_what_is_given)
        self._show_what_is_given()

    def _choose(self, ask: Callable[[QWidget], list[Path]]) -> None:
        self._paths += [path for path in ask(self) if path not in self._paths]
        self._show_what_is_given()

    def _show_what_is_given(self) -> None:
        count = len(self._paths)
        chosen = ngettext("{count:,} file or folder chosen", "{count:,} files or folders chosen", count)
        self._chosen.setText(chosen.format(count=count) if count else "")
        self._add.setEnabled(bool(count) or not self._text.document().isEmpty())

    def _submit(self) -> None:
        self._state.writing_requested.emit(
            tuple(self._paths), text_as_typed(self._text), self._name.text().strip()
        )
        self.accept()
