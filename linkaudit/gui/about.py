"""The two dialogs of the Help menu."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

import linkaudit
from linkaudit.gui import dialogs
from linkaudit.gui.glossary import GLOSSARY
from linkaudit.gui.widgets import STRETCH, Button, Label, Page, column, row
from linkaudit.support.i18n import _


class _Glossary(Page):
    def build(self) -> None:
        for title, text in sorted((_(title), _(text)) for title, text in GLOSSARY.values()):
            self.add(column(Label(title, "strong"), Label(text, "muted"), spacing=2))


def show_glossary(parent: QWidget) -> None:
    dialog = QDialog(parent)
    dialog.setWindowTitle(_("Glossary"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    terms = _Glossary()
    buttons = row(STRETCH, Button(_("Close"), dialog.accept, kind="primary"))
    buttons.setContentsMargins(20, 6, 20, 14)
    dialog.setLayout(column(terms, buttons))
    dialog.resize(640, min(620, parent.height()))
    terms.setFocus()
    dialog.open()


def show_about(parent: QWidget) -> None:
    text = _(
        "Finds out, offline, whether your own accounts can be linked, and what to change.\n\n"
        "It cannot clear swap, backups, screenshots or the exports themselves. Use an encrypted disk, Tails "
        "or a disposable qube.\n\n"
        "Free software under the MIT licence. It uses Qt and PySide6, under the LGPL, version 3."
    )
    dialogs.tell(parent, f"LinkAudit {linkaudit.__version__}", text)
