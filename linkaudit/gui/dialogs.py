"""File pickers that leave no history, and message boxes that show plain text."""

from pathlib import Path

from PySide6.QtCore import QDir, QSize, QStandardPaths, Qt, QUrl
from PySide6.QtWidgets import QDialog, QFileDialog, QHeaderView, QToolButton, QTreeView, QWidget

from linkaudit.gui.icons import icon
from linkaudit.gui.qt_settings import new_file_dialog, retire
from linkaudit.gui.widgets import STRETCH, Button, Label, column, row
from linkaudit.support.i18n import _

_PLACES = (
    QStandardPaths.StandardLocation.HomeLocation,
    QStandardPaths.StandardLocation.DownloadLocation,
    QStandardPaths.StandardLocation.DesktopLocation,
)
_EXPORT_PATTERNS = "*.zip *.tar.gz *.tgz *.tar *.car *.csv *.js *.json"
_BUTTON_ICONS = {
    "backButton": "back",
    "forwardButton": "next",
    "toParentButton": "up",
    "newFolderButton": "plus",
}


def choose_exports(parent: QWidget) -> list[Path]:
    """Return the exports that the user picks; none if they cancel."""
    return _choose_files(parent, _("Add exports"), _("Exports"), _EXPORT_PATTERNS)


def choose_writing(parent: QWidget) -> list[Path]:
    """Return the files of writing that the user picks; none if they cancel."""
    return _choose_files(
        parent, _("Writing under my real name"), _("Text"), "*.txt *.text *.md *.markdown *.html *.htm"
    )


def choose_picture(parent: QWidget) -> Path | None:
    """Return the picture that the user picks, or None."""
    patterns = "*.jpg *.jpeg *.png *.gif *.webp *.avif"
    return next(iter(_choose_files(parent, _("Choose a picture"), _("Image"), patterns, several=False)), None)


def choose_folder(parent: QWidget) -> list[Path]:
    """Return the folder that the user picks, as a list of one; none if they cancel."""
    dialog = _file_dialog(parent, _("Choose a folder"))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    return _run(dialog)


def choose_save_path(parent: QWidget, title: str, name: str, file_type: str) -> Path | None:
    """Return where the user wants a file saved, or None if they cancel.

    `name` is the suggested file name, whose suffix is kept; `file_type` is such as "Web page".
    """
    suffix = Path(name).suffix
    dialog = _file_dialog(parent, title)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{file_type} (*{suffix})")
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    return next(iter(_run(dialog)), None)


def confirm(parent: QWidget, title: str, text: str, action: str) -> bool:
    """Ask before something that cannot be undone. Enter and Escape both leave things as they are."""
    dialog = QDialog(parent)
    cancel = Button(_("Cancel"), dialog.reject)
    cancel.setDefault(True)
    return _ask(dialog, title, text, cancel, Button(action, dialog.accept, kind="primary"))


def _choose_files(parent: QWidget, title: str, kind: str, patterns: str, several: bool = True) -> list[Path]:
    dialog = _file_dialog(parent, title)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if several else QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters([f"{kind} ({patterns})", _("All files") + " (*)"])
    return _run(dialog)


def _ask(dialog: QDialog, title: str, text: str, *buttons: Button) -> bool:
    # The desktop can read and keep a window's title, so it never holds more than this.
    dialog.setWindowTitle("LinkAudit")
    dialog.setAccessibleName(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    layout = column(Label(title, "heading"), Label(text), row(STRETCH, *buttons), spacing=14)
    layout.setContentsMargins(24, 22, 24, 20)
    dialog.setLayout(layout)
    dialog.setFixedSize(480, layout.totalHeightForWidth(480))
    return dialog.exec() == QDialog.DialogCode.Accepted


def _file_dialog(parent: QWidget, title: str) -> QFileDialog:
    dialog = new_file_dialog(parent)
    dialog.setWindowTitle(title)
    # Qt's own translations lack these two in some languages.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, _("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, _("Files of type:"))
    # Right to left, a list of patterns is shown scrambled.
    dialog.setOption(QFileDialog.Option.HideNameFilterDetails, dialog.isRightToLeft())
    places = [Path(QStandardPaths.writableLocation(place)) for place in _PLACES]
    dialog.setSidebarUrls([QUrl("file:"), *(QUrl.fromLocalFile(place) for place in places if place.is_dir())])
    dialog.setDirectory(QDir.home())
    dialog.resize(QSize(860, 520).boundedTo(parent.window().size()))
    # Qt's own arrows are black, and vanish in the dark theme.
    for button in dialog.findChildren(QToolButton):
        if button.objectName() in _BUTTON_ICONS:
            button.setIcon(icon(_BUTTON_ICONS[button.objectName()], "text"))
        else:
            button.hide()
    for files in dialog.findChildren(QTreeView):
        files.header().setStretchLastSection(False)
        files.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        files.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    return dialog


def _run(dialog: QFileDialog) -> list[Path]:
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    retire(dialog)
    return paths
