"""Trying a name, handle, bio and picture against the accounts that the user already has."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from linkaudit.advice.new_account import Proposal, ProposalCheck, read_avatar, try_profile
from linkaudit.gui import dialogs
from linkaudit.gui.evidence.picture import Picture
from linkaudit.gui.evidence.profile import profile_panel
from linkaudit.gui.state import AppState
from linkaudit.gui.tasks import TaskRunner
from linkaudit.gui.waiting import hidden_with_names
from linkaudit.gui.widgets import (
    STRETCH,
    Button,
    Card,
    Disclosure,
    Field,
    Icon,
    Item,
    Label,
    Reflow,
    Slot,
    Tinted,
    column,
    led_by,
    note,
    row,
)
from linkaudit.model.evidence import Verdict
from linkaudit.report.wording import VERDICT_ICONS
from linkaudit.support.i18n import N_, _
from linkaudit.support.messages import Message

# The text fields of a `Proposal`.
_FIELDS = {
    "name": N_("Display name"),
    "handle": N_("Handle"),
    "bio": N_("Bio"),
    "location": N_("Location"),
    "website": N_("Website"),
}
_LONGEST_TEXT = 500


def profile_part(state: AppState) -> list[Item]:
    """Return the form and its result, or a notice while names are hidden."""
    if state.hide_names:
        text = _("It would show the name of your new account. It is kept until you show names again.")
        return [hidden_with_names(state, _("The profile is hidden"), text)]
    return [ProfileForm(state)]


class ProfileForm(QWidget):
    """The proposed profile is checked as it is typed."""

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state, self._pad = state, state.scratchpad
        self._open_parts: dict[str, str] = {}
        self._picture, self._result = Slot(), Slot(spacing=10)
        self._checker, self._reader = TaskRunner(self), TaskRunner(self)
        self._checker.failed.connect(self._show_problem)
        self._reader.failed.connect(lambda problem: state.set_problems([problem]))
        form = Card(_("The profile that you have in mind"))
        form.body.setSpacing(8)
        form.add(*(self._field(key, _(title)) for key, title in _FIELDS.items()), self._picture)
        self.setLayout(Reflow((column(form, STRETCH), 5), (column(self._result, STRETCH), 12), spacing=14))
        self._take_picture(self._pad.proposed_avatar)

    def _field(self, key: str, title: str) -> Item:
        field: QLineEdit = Field(title, lambda text: None, self._pad.proposal.get(key, ""))
        field.setMaxLength(_LONGEST_TEXT)
        field.textChanged.connect(partial(self._take_text, key))
        return column(Label(title, "caption"), field, spacing=2)

    def _take_text(self, key: str, text: str) -> None:
        self._pad.proposal[key] = text
        self._check()

    def _choose_picture(self) -> None:
        if path := dialogs.choose_picture(self.window()):
            self._reader.start(lambda progress: read_avatar(path), self._take_picture)

    def _take_picture(self, picture: bytes | None) -> None:
        self._pad.proposed_avatar = picture
        if picture is None:
            controls = row(Button(_("Choose a picture…"), self._choose_picture), STRETCH)
        else:
            remove = Button(_("Remove the picture"), partial(self._take_picture, None), kind="quiet")
            controls = row(Picture(picture), remove, STRETCH)
        self._picture.fill(column(Label(_("Picture"), "caption"), controls, spacing=2))
        self._check()

    def _check(self) -> None:
        state, pad = self._state, self._pad
        if pad.proposed_avatar is None and not any(text.strip() for text in pad.proposal.values()):
            self._checker.cancel()
            self._result.fill(_invitation(state))
            return
        proposal, options = Proposal(**pad.proposal, avatar=pad.proposed_avatar), state.options
        work = partial(try_profile, proposal, state.accounts, options.network_size, options.identifying_words)
        self._checker.start(lambda progress: work(), lambda check: self._result.fill(*self._outcome(check)))

    def _outcome(self, check: ProposalCheck) -> Iterator[Item]:
        state, verdict = self._state, check.verdict
        summary = state.say(check.summary)
        warnings = (
            note(text, "dot", verdict) for text in map(state.say, check.warnings) if text not in summary
        )
        words = column(Label(summary, "heading"), *warnings, spacing=4)
        yield Tinted(verdict, led_by(Icon(VERDICT_ICONS[verdict], verdict, 28), words))
        if not check.matches:
            yield _invitation(state)
        for place, match in enumerate(check.matches):
            name = state.name(state.accounts[match.account].ref)
            panel = partial(
                profile_panel,
                state,
                (name, _("The new account")),
                match.profile,
                summary,
                self._open_parts,
            )
            title = _("Compare it with {account}").format(account=name)
            yield Disclosure(title, partial(lambda make: [make()], panel)) if place else panel()

    def _show_problem(self, problem: Message) -> None:
        self._result.fill(note(self._state.say(problem), "warning", Verdict.AT_RISK))


def _invitation(state: AppState) -> Card:
    card = Card(_("Would it lead back to you?"))
    if any(account.official for account in state.accounts):
        card.add(
            Label(_("Fill in any of the fields. LinkAudit sets them against your accounts as you type."))
        )
    else:
        text = _(
            "With no account loaded, only the profile itself is checked. Add your exports to compare it."
        )
        card.add(
            Label(text), row(Button(_("Add exports…"), state.files_requested.emit, icon_name="plus"), STRETCH)
        )
    card.add(note(_("Nothing that you type here is saved or sent."), "lock"))
    return card
