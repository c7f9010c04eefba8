"""Appearance, language and hidden names. They reach the disk only when the user asks."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QObject, Qt, QTranslator, Signal
from PySide6.QtGui import QGuiApplication

from linkaudit.gui.state import AppState
from linkaudit.gui.theme import theme
from linkaudit.support.i18n import current_language, is_right_to_left, set_language
from linkaudit.support.preferences import Preferences, load_preferences, save_preferences


class Settings(QObject):
    """The user's preferences as they apply to the running window, starting from any that were saved."""

    language_changed = Signal()

    def __init__(self, state: AppState, parent: QObject) -> None:
        super().__init__(parent)
        self._state = state
        self._qt_words = QTranslator(self)
        preferences = load_preferences() or Preferences()
        self.choose_language(preferences.language)
        theme().choose(preferences.theme)
        state.set_hide_names(preferences.hide_names)

    def choose_language(self, code: str | None) -> None:
        """Speak this language, or the system's for None, and lay the window out in its direction."""
        self.language = code
        set_language(code, mark_directions=True)
        # Qt has words of its own, in file dialogs and the menus of text fields.
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        QCoreApplication.removeTranslator(self._qt_words)
        if self._qt_words.load(f"qtbase_{current_language()}", folder):
            QCoreApplication.installTranslator(self._qt_words)
        QGuiApplication.setLayoutDirection(
            Qt.LayoutDirection.RightToLeft if is_right_to_left() else Qt.LayoutDirection.LeftToRight
        )
        self.language_changed.emit()

    def save(self) -> None:
        """Write the present choices to disk."""
        hide_names = self._state.hide_names
        save_preferences(Preferences(language=self.language, theme=theme().choice, hide_names=hide_names))
