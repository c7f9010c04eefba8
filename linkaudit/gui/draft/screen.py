"""The Draft screen's frame. The text lives in memory only, and goes with the accounts."""

from functools import partial

from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QPlainTextDocumentLayout, QWidget

from linkaudit.advice.draft import DraftCheck, check_draft, usual_poster
from linkaudit.gui.draft.editor import DraftEditor
from linkaudit.gui.draft.reasons import ReasonsCard
from linkaudit.gui.state import AppState
from linkaudit.gui.tasks import TaskRunner
from linkaudit.gui.waiting import no_report
from linkaudit.gui.widgets import Button, Choice, Columns, EmptyState, Label, Page, column, note, page_title
from linkaudit.support.i18n import _
from linkaudit.support.messages import Message

_NEW_ACCOUNT = -1
_WIDEST_NAME = 260
_LEAST_HEIGHT = 200


class DraftScreen(Page):
    def __init__(self, state: AppState) -> None:
        super().__init__(state.redaction_changed)
        self._state = state
        self._poster = usual_poster(state.roles)
        self._document = QTextDocument(self)
        self._document.setDocumentLayout(QPlainTextDocumentLayout(self._document))
        self._document.setDocumentMargin(10)
        self._document.contentsChanged.connect(self._check)
        self._parts: tuple[DraftEditor, ReasonsCard] | None = None
        self._runner = TaskRunner(self)
        self._runner.failed.connect(self._show_problem)
        for change in (state.accounts_changed, state.roles_changed):
            change.connect(self._follow_accounts)
        state.options_changed.connect(self._check)
        state.activity_changed.connect(self._follow_activity)

    @property
    def growing(self) -> bool:
        return self._runner.busy

    def refresh(self) -> None:
        self._runner.cancel()
        self._parts = None
        super().refresh()

    def build(self) -> None:
        state = self._state
        if not state.accounts:
            self.add(no_report(state, "draft"))
        elif state.hide_names:
            text = _("A draft would show whose account this is. It is kept until you show names again.")
            show = Button(_("Show names"), lambda: state.set_hide_names(False))
            self.add(EmptyState("hide", _("The draft is hidden"), text, show))
        else:
            self._add_editor()

    def _add_editor(self) -> None:
        editor = DraftEditor(self._document, self._state.say)
        editor.setMinimumHeight(_LEAST_HEIGHT)
        reasons = ReasonsCard(self._state, editor)
        self._parts = editor, reasons
        explanation = _("See what would tie a post to your other accounts, before you send it.")
        unstored = note(_("Drafts are never saved or sent. They are gone when you close LinkAudit."), "lock")
        self.add(
            page_title(
                _("Draft"), explanation, Label(_("Will be posted by"), "muted", wrap=False), self._posters()
            ),
            Columns((column(editor, unstored, spacing=10), 6), (reasons, 5)),
        )
        self.body.setStretch(1, 1)
        self.setFocusProxy(editor)
        self._check()

    def _posters(self) -> QWidget:
        state = self._state
        names = [(state.name(account.ref), index) for index, account in enumerate(state.accounts)]
        current = _NEW_ACCOUNT if self._poster is None else self._poster
        choice = Choice(_("Will be posted by"), [(_("A new account"), _NEW_ACCOUNT), *names], current)
        choice.setMaximumWidth(_WIDEST_NAME)
        choice.activated.connect(lambda: self._choose(choice.currentData()))
        return choice

    def _choose(self, poster: int) -> None:
        self._poster = None if poster == _NEW_ACCOUNT else poster
        self._check()

    def _check(self) -> None:
        if self._parts:
            state, text = self._state, self._parts[0].draft
            work = partial(
                check_draft,
                text,
                state.accounts,
                state.roles,
                self._poster,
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

    def _follow_accounts(self) -> None:
        self._poster = usual_poster(self._state.roles)
        self.refresh()
        if not self._state.accounts:
            self._document.clear()

    def _follow_activity(self) -> None:
        if not self._state.accounts:
            self.refresh()
