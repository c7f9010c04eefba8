"""One account: who it is, what was read and left out, and what its export cannot say."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QHBoxLayout

from linkaudit.auditing import summarise
from linkaudit.auditing.results import AccountSummary
from linkaudit.extract.text.language import language_name
from linkaudit.gui.accounts.missing import ASKED_FOR, missing_parts
from linkaudit.gui.avatars import Avatar
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    STRETCH,
    Card,
    Choice,
    Divider,
    ElidedLabel,
    HelpButton,
    IconButton,
    Item,
    Label,
    Opener,
    Reflow,
    Slot,
    Switch,
    column,
    note,
    row,
)
from linkaudit.model.account import Account, Role
from linkaudit.model.evidence import Verdict
from linkaudit.support.i18n import _, current_language, dotted_line, ngettext, numeral


class AccountCard(Card):
    """The card of the account at `index` in the state."""

    def __init__(self, state: AppState, index: int) -> None:
        super().__init__()
        self._state, self._index = state, index
        self._account = state.accounts[index]
        self._name = state.name(self._account.ref)
        self.setAccessibleName(self._name)
        summary = summarise(self._account, Role())
        self._notices = Slot(spacing=6)
        self.add(self._heading(summary), self._notices, *missing_parts(state, self._account))
        self._show_notices()
        state.options_changed.connect(self._show_notices)
        more = Opener(_("More about this account"), partial(self._more, summary))
        self.add(Divider(), Reflow((row(*self._protection(summary), STRETCH, spacing=2), 1), (more, 0)))
        self.add(more.content)
        self.body.setSpacing(10)
        self.body.setContentsMargins(20, 16, 20, 10)

    def _show_notices(self) -> None:
        """Fill in the notices, which depend on the crowd that is chosen."""
        state = self._state
        # What the card asks for, and the hint beside the switch, need no notice too.
        said = (*ASKED_FOR, "seems_protected")
        notices = [
            each
            for each in summarise(self._account, Role(), state.options.crowd).notices
            if each.code not in said
        ]
        gaps = self._account.not_checked
        self._notices.fill(
            *(note(state.say(each), "warning", Verdict.AT_RISK) for each in notices if each not in gaps),
            *(note(state.say(each), "hide") for each in notices if each in gaps),
        )
        self._notices.setHidden(not notices)

    def _heading(self, summary: AccountSummary) -> QHBoxLayout:
        state, account = self._state, self._account
        about = [summary.platform.title, state.say(language_name(summary.language))]
        if account.profile.name and account.profile.name != self._name and not state.hide_names:
            about.append(account.profile.name)
        names = column(
            ElidedLabel(self._name, "heading"), ElidedLabel(dotted_line(*about), "muted"), spacing=0
        )
        remove = IconButton(
            "close",
            _("Remove {account}").format(account=self._name),
            lambda: state.remove_account(self._index),
        )
        figures = row(spacing=14)
        for value, caption, share in (
            (numeral(account.own_posts), ngettext("own post", "own posts", account.own_posts), 4),
            (numeral(summary.style_posts), _("used for style"), 5),
            (numeral(len(account.reposts)), ngettext("repost", "reposts", len(account.reposts)), 4),
            (state.private(_months(account)), _("first and last post"), 9),
        ):
            figures.addLayout(
                column(ElidedLabel(value, "heading"), Label(caption, "muted"), STRETCH, spacing=0), share
            )
        who = row(Avatar(state, self._index, 46), names, spacing=14)
        return row(Reflow((who, 3), (figures, 5)), remove, spacing=14)

    def _protection(self, summary: AccountSummary) -> list[Item]:
        if not summary.platform.can_be_protected:
            return []
        switch = self._switch(_("Only approved followers can read it"), "protected")
        hint = Label(_("The export suggests so. Switch it on if that still holds."), "caption", wrap=False)
        switch.toggled.connect(hint.hide)
        return [
            switch,
            HelpButton("protected"),
            *([hint] if self._account.seems_protected and not switch.isChecked() else []),
        ]

    def _switch(self, text: str, field: str) -> Switch:
        """Return a switch for one field of the account's `Role`."""
        switch = Switch(text, getattr(self._state.roles[self._index], field))
        switch.toggled.connect(lambda on: self._state.change_role(self._index, **{field: on}))
        return switch

    def _more(self, summary: AccountSummary) -> Iterator[Item]:
        shared = self._switch(_("Other people post from it too"), "several_writers")
        yield row(shared, HelpButton("several_writers"), STRETCH, spacing=2)
        yield row(self._compartment(), HelpButton("compartment"), STRETCH, spacing=4)
        if summary.left_out:
            title = Label(_("What was left out"), "strong", wrap=False)
            yield row(title, HelpButton("style_posts"), STRETCH, spacing=4)
            yield from (note(self._state.say(reason)) for reason in summary.left_out)

    def _compartment(self) -> Choice:
        state, index = self._state, self._index
        # Numbers, not names: a name such as "union" would itself be something to hide.
        numbers = {str(number + 1) for number in range(max(1, len(state.accounts) // 2))}
        numbers |= {each.compartment for each in state.roles if each.compartment}
        groups = [
            (_("May be linked to the others in group {number}").format(number=number), number)
            for number in sorted(numbers, key=lambda number: number.zfill(2))
        ]
        choices = [(_("Must stay apart from every other account"), None), *groups]
        choice = Choice(_("Group"), choices, state.roles[index].compartment)
        choice.currentIndexChanged.connect(lambda: state.change_role(index, compartment=choice.currentData()))
        return choice


def _months(account: Account) -> str:
    times = account.posts["time"].dropna()
    ends = (times.min(), times.max()) if len(times) else ()
    locale = QLocale(current_language())
    months = (f"{locale.monthName(end.month, QLocale.FormatType.ShortFormat)} {end.year}" for end in ends)
    return " – ".join(dict.fromkeys(months)) or "–"
