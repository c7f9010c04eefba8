"""Asking for what an export leaves out, so that it can be checked after all."""

from collections.abc import Callable, Iterator

from PySide6.QtWidgets import QWidget

from linkaudit.gui import dialogs
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import STRETCH, Button, Field, Inset, Label, Reflow, column, row
from linkaudit.importers.load import add_to_account, give_website, has_hidden_links, name_account
from linkaudit.importers.platforms import platform_of
from linkaudit.model.account import Account
from linkaudit.support.i18n import _

# The codes of what was not checked, for which `missing_parts` has a question.
ASKED_FOR = ("no_account_file", "hidden_website", "separate_follows")

_FIELD_WIDTH = 240


def needs_an_answer(account: Account) -> bool:
    """Return whether `missing_parts` has anything to ask about this account."""
    return _lacks_handle(account) or has_hidden_links(account) or _lacks_follows(account)


def missing_parts(state: AppState, account: Account) -> Iterator[Inset]:
    """Yield a question for each thing that the user can add to this account."""
    if _lacks_handle(account):
        yield _question(
            _("What is this account's handle?"),
            _("Its export does not say. With it, mentions and look-alike names can be found."),
            _field(state, account, _("Handle of this account"), _("@handle"), name_account),
        )
    if has_hidden_links(account):
        yield _question(
            _("Where do the links in this profile lead?"),
            _("The export hides their addresses. Type them, website first, so that they can be compared."),
            _field(state, account, _("Website of this account"), _("example.org"), give_website),
        )
    if _lacks_follows(account):
        add = Button(_("Add follows…"))
        add.clicked.connect(lambda: _add_files(state, account, add))
        text = _("They are a download of their own, called {name}.").format(
            name=platform_of(account).follows_file
        )
        yield _question(_("Whom does this account follow?"), text, add)


def _lacks_handle(account: Account) -> bool:
    return account.official and account.screen_name is None


def _lacks_follows(account: Account) -> bool:
    return bool(platform_of(account).follows_file) and account.profile.following is None


def _question(title: str, text: str, answer: QWidget) -> Inset:
    words = column(Label(title, "strong"), Label(text, "muted"), spacing=0)
    return Inset(Reflow((words, 1), (row(answer, STRETCH), 0)))


def _field(
    state: AppState, account: Account, name: str, hint: str, amend: Callable[[Account, str], Account]
) -> Field:
    def commit(text: str) -> None:
        if text.strip():
            state.amendment_requested.emit(account, lambda current, progress: amend(current, text))

    field = Field(name, commit, hint=hint, masked=state.hide_names)
    field.setFixedWidth(_FIELD_WIDTH)
    return field


def _add_files(state: AppState, account: Account, button: QWidget) -> None:
    if paths := dialogs.choose_exports(button.window()):
        state.amendment_requested.emit(
            account, lambda current, progress: add_to_account(current, paths, progress)
        )
