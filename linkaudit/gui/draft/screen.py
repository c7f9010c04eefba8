"""The draft check's screen. The text lives in memory only."""

from functools import partial

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from linkaudit.advice.draft import DraftCheck, check_draft, usual_poster
from linkaudit.gui.choices import captioned
from linkaudit.gui.draft.editor import DraftEditor
from linkaudit.gui.draft.reasons import ReasonsCard
from linkaudit.gui.scratchpad import NEW_ACCOUNT, lasting_key
from linkaudit.gui.state import AppState
from linkaudit.gui.tasks import TaskRunner
from linkaudit.gui.waiting import hidden_with_names
from linkaudit.gui.widgets import STRETCH, Choice, Page, Reflow, Sticky, column, note, page_title
from linkaudit.support.i18n import _
from linkaudit.support.messages import Message


class DraftScreen(Page):
    """The screen that checks a post as it is typed. With no account loaded it still finds facts."""

    def __init__(self, state: AppState) -> None:
        super().__init__(
            state.redaction_changed, state.accounts_changed, state.roles_changed, state.poster_changed
        )
        self._state = state
        self._parts: tuple[DraftEditor, ReasonsCard] | None = None
        self._runner = TaskRunner(self)
        self._runner.failed.connect(self._show_problem)
        state.options_changed.connect(self._check)

    def refresh(self) -> None:
        """Stop the check under way, and build the screen again."""
        self._runner.cancel()
        self._parts = None
        super().refresh()

    def build(self) -> None:
        state = self._state
        if state.hide_names:
            text = _("A draft would show whose account this is. It is kept until you show names again.")
            self.add(hidden_with_names(state, _("The draft is hidden"), text))
            return
        editor = DraftEditor(state.scratchpad.draft, state.say)
        editor.document().contentsChanged.connect(self._check)
        reasons = ReasonsCard(state, editor)
        self._parts = editor, reasons
        explanation = _("See what would give a post away, before you send it.")
        unstored = note(_("Drafts are never saved or sent. They are gone when you close LinkAudit."), "lock")
        writing = QWidget()
        writing.setLayout(column(editor, unstored, spacing=10))
        self.add(
            page_title(_("Check a draft"), explanation, *self._poster_choice()),
            Reflow((Sticky(writing), 6), (Sticky(reasons), 5)),
            STRETCH,
        )
        if self.hasFocus():
            editor.setFocus()
        self._check()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self._parts:
            self._parts[0].setFocus()

    def _poster(self) -> int | None:
        """Return the index of the account that will post the draft, or None for a new account."""
        state, chosen = self._state, self._state.scratchpad.poster
        keys = [lasting_key(account) for account in state.accounts]
        if chosen == NEW_ACCOUNT:
            return None
        return keys.index(chosen) if chosen in keys else usual_poster(state.roles)

    def _poster_choice(self) -> list[QWidget]:
        state, poster = self._state, self._poster()
        names = [(state.name(each.ref), lasting_key(each)) for each in state.accounts if each.official]
        if not names:
            return []
        current = NEW_ACCOUNT if poster is None else lasting_key(state.accounts[poster])
        choice = Choice(_("Will be posted by"), [(_("A new account"), NEW_ACCOUNT), *names], current)
        choice.activated.connect(lambda: state.choose_poster(choice.currentData()))
        return [captioned(choice)]

    def _check(self) -> None:
        if self._parts:
            state = self._state
            state.scratchpad.draft = self._parts[0].typed
            work = partial(
                check_draft,
                state.scratchpad.draft,
                state.accounts,
                state.roles,
                self._poster(),
                common_terms=state.options.common_terms,
                crowd=state.options.crowd,
                identifying_words=state.options.identifying_words,
            )
            self._runner.start(lambda progress: work(progress=progress), self._show_check)

    def _show_check(self, check: DraftCheck) -> None:
        for part in self._parts or ():
            part.show_check(check)

    def _show_problem(self, problem: Message) -> None:
        if self._parts:
            self._parts[0].show_check(None)
            self._parts[1].show_problem(problem)
