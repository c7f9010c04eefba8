"""The menus, and with them every keyboard shortcut."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QLocale
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from linkaudit.gui import dialogs
from linkaudit.gui.help.about import show_about, show_glossary
from linkaudit.gui.help.how_linking_works import show_how_linking_works
from linkaudit.gui.screens import SCREENS
from linkaudit.gui.settings import Settings
from linkaudit.gui.state import AppState
from linkaudit.gui.theme import ThemeChoice, theme
from linkaudit.support.i18n import SOURCE_LANGUAGE, _, available_languages
from linkaudit.support.preferences import forget_preferences, load_preferences

T = TypeVar("T")
_LAST_DIGIT = 9


class Menus(QMenuBar):
    """The File, View and Help menus."""

    def __init__(self, state: AppState, settings: Settings, forget_everything: Callable[[], None]) -> None:
        super().__init__()
        self._state, self._settings = state, settings
        self._add_file_menu(forget_everything)
        self._add_view_menu()
        menu = self.addMenu(_("&Help"))
        _action(menu, _("&How linking works"), lambda: show_how_linking_works(self.window()), "F1")
        _action(menu, _("&Glossary"), lambda: show_glossary(self.window()), "Shift+F1")
        about = _action(menu, _("&About LinkAudit"), lambda: show_about(self.window()))
        about.setMenuRole(QAction.MenuRole.AboutRole)
        for change in (state.report_changed, state.activity_changed, state.redaction_changed):
            change.connect(self._follow_state)
        self._follow_state()

    def _add_file_menu(self, forget_everything: Callable[[], None]) -> None:
        state, menu = self._state, self.addMenu(_("&File"))
        _action(menu, _("&Add exports…"), state.files_requested.emit, "Ctrl+O")
        _action(menu, _("Add an unpacked &folder…"), state.folder_requested.emit, "Ctrl+Shift+O")
        self._demo = _action(menu, _("Try the &demo"), state.demo_requested.emit)
        menu.addSeparator()
        self._audit = _action(menu, _("&Run the audit"), state.audit_requested.emit, "Ctrl+R")
        self._save = _action(menu, _("&Save report…"), state.save_requested.emit, "Ctrl+S")
        menu.addSeparator()
        _action(menu, _("Forget &everything…"), forget_everything, "Ctrl+Shift+Del")
        leave = _action(menu, _("&Quit"), lambda: self.window().close(), "Ctrl+Q", "Ctrl+W")
        leave.setMenuRole(QAction.MenuRole.QuitRole)

    def _add_view_menu(self) -> None:
        state, settings, menu = self._state, self._settings, self.addMenu(_("&View"))
        for number, (key, screen) in enumerate(SCREENS.items(), 1):
            keys = [f"Ctrl+{number}"] if number <= _LAST_DIGIT else []
            _action(menu, _(screen.title), partial(state.screen_requested.emit, key), *keys)
        menu.addSeparator()
        # With Shift, since macOS keeps Cmd+H for itself.
        self._hide = _action(
            menu, _("&Hide names"), lambda: state.set_hide_names(not state.hide_names), "Ctrl+Shift+H"
        )
        self._hide.setCheckable(True)
        menu.addSeparator()
        system = _("As the system")
        themes: dict[ThemeChoice, str] = {"system": system, "light": _("Light"), "dark": _("Dark")}
        _choices(menu.addMenu(_("&Appearance")), themes, theme().choice, theme().choose)
        languages = {None: system} | {code: _language_name(code) for code in available_languages()}
        _choices(menu.addMenu(_("&Language")), languages, settings.language, settings.choose_language)
        _action(menu, _("&Remember these preferences…"), self._remember)
        drop = _action(menu, _("&Stop remembering them"), self._stop_remembering)
        menu.aboutToShow.connect(lambda: drop.setEnabled(load_preferences() is not None))

    def _stop_remembering(self) -> None:
        with self._state.showing_errors():
            forget_preferences()

    def _remember(self) -> None:
        text = _(
            "Appearance, language and “Hide names” are saved as they are now; nothing of your accounts is. "
            "The file shows that LinkAudit was used on this computer. “Forget everything” removes it."
        )
        if dialogs.confirm(self.window(), _("Remember these preferences?"), text, _("Remember")):
            with self._state.showing_errors():
                self._settings.save()

    def _follow_state(self) -> None:
        state = self._state
        self._demo.setEnabled(state.demo or not state.accounts)
        self._audit.setEnabled(bool(state.accounts) and state.report is None and state.activity == "idle")
        self._save.setEnabled(state.report is not None)
        self._hide.setChecked(state.hide_names)


def _action(menu: QMenu, text: str, act: Callable[[], object], *keys: str) -> QAction:
    action = menu.addAction(text)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.triggered.connect(lambda: act())
    return action


def _choices(menu: QMenu, names: Mapping[T, str], current: T, choose: Callable[[T], None]) -> None:
    group = QActionGroup(menu)
    for value, name in names.items():
        action = group.addAction(_action(menu, name, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == current)


def _language_name(code: str) -> str:
    if code == SOURCE_LANGUAGE:
        return "English"
    # Qt's name for a language can go on to name a country.
    name = QLocale(code).nativeLanguageName().split()[0].capitalize()
    return _("{language} (model-translated)").format(language=name)
