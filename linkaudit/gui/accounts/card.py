"""One account: who it is, what was used and left out, and its role."""

from PySide6.QtCore import QDate, QLocale
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from linkaudit.auditing import summarise
from linkaudit.auditing.results import AccountSummary
from linkaudit.extract.text.language import language_name
from linkaudit.gui import dialogs
from linkaudit.gui.avatars import Avatar
from linkaudit.gui.icons import icon
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    STRETCH,
    Button,
    Card,
    Choice,
    Divider,
    ElidedLabel,
    HelpButton,
    IconButton,
    Inset,
    Label,
    Reflow,
    Segmented,
    Switch,
    add,
    clear,
    column,
    note,
    row,
)
from linkaudit.importers.platforms import platform_of
from linkaudit.model.account import Account, Role
from linkaudit.model.evidence import Verdict
from linkaudit.support.i18n import _, current_language, ngettext, numeral


class AccountCard(Card):
    def __init__(self, state: AppState, index: int) -> None:
        super().__init__()
        self._state, self._index = state, index
        self._account = state.accounts[index]
        self._name = state.name(self._account.ref)
        self.setAccessibleName(self._name)
        summary = summarise(self._account, Role())
        self._notices = column(spacing=6)
        self.add(self._heading(summary), self._notices)
        self._show_notices()
        state.options_changed.connect(self._show_notices)
        if self._account.screen_name is None:
            self.add(self._naming())
        reasons = Inset(*(note(state.say(reason)) for reason in summary.left_out))
        self.add(Divider(), self._role(reasons if summary.left_out else None), reasons)
        reasons.hide()

    def _show_notices(self) -> None:
        """Whether the language has a crowd depends on the crowd that is chosen."""
        state = self._state
        notices = summarise(self._account, Role(), state.options.crowd).notices
        clear(self._notices)
        add(self._notices, *(note(state.say(notice), "warning", Verdict.AT_RISK) for notice in notices))

    def _heading(self, summary: AccountSummary) -> QHBoxLayout:
        state, account = self._state, self._account
        about = [platform_of(account).title, state.say(language_name(summary.language))]
        if account.profile.name and not state.hide_names:
            # Isolated, so that a right-to-left name cannot reorder what follows it.
            about.append(f"\N{FIRST STRONG ISOLATE}{account.profile.name}\N{POP DIRECTIONAL ISOLATE}")
        names = column(ElidedLabel(self._name, "heading"), ElidedLabel(" · ".join(about), "muted"), spacing=0)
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
            (state.private(_dates(account)), _("first and last post"), 7),
        ):
            figures.addLayout(
                column(ElidedLabel(value, "heading"), Label(caption, "muted"), STRETCH, spacing=0), share
            )
        who = row(Avatar(state, self._index, 46), names, spacing=14)
        return row(Reflow((who, 2), (figures, 3)), remove, spacing=14)

    def _role(self, reasons: QWidget | None) -> QHBoxLayout:
        state, index = self._state, self._index
        role = state.roles[index]
        secret = Segmented(_("Public or secret"), [_("Public"), _("Secret")], int(role.secret))
        secret.chosen.connect(lambda choice: state.change_role(index, secret=bool(choice)))
        protected = Switch(_("Protected"), role.protected)
        protected.toggled.connect(lambda on: state.change_role(index, protected=on))
        # Numbers, not names: a name such as "union" would itself be something to hide.
        numbers = {str(number + 1) for number in range(max(1, len(state.accounts) // 2))}
        numbers |= {each.compartment for each in state.roles if each.compartment}
        groups = [
            (_("Compartment {number}").format(number=n), n) for n in sorted(numbers, key=lambda n: n.zfill(2))
        ]
        compartment = Choice(_("Compartment"), [(_("In no compartment"), None), *groups], role.compartment)
        compartment.currentIndexChanged.connect(
            lambda: state.change_role(index, compartment=compartment.currentData())
        )
        layout = row(
            row(secret, HelpButton("secret"), spacing=4),
            row(compartment, HelpButton("compartment"), spacing=4),
            spacing=20,
        )
        layout.addStretch(0)
        extras = row(protected, HelpButton("protected"), STRETCH, spacing=2)
        if platform_of(self._account).follows_file and self._account.profile.following is None:
            extras.addWidget(Button(_("Add follows…"), self._add_follows, kind="quiet"))
        if reasons:
            disclose = Button(_("What was left out"), kind="quiet", icon_name="next")
            disclose.setCheckable(True)
            disclose.toggled.connect(reasons.setVisible)
            disclose.toggled.connect(
                lambda shown: disclose.setIcon(icon("down" if shown else "next", "accent"))
            )
            extras.addLayout(row(disclose, HelpButton("style_posts"), spacing=2))
        return Reflow((layout, 0), (extras, 1), spacing=12)

    def _add_follows(self) -> None:
        self._state.amendment_requested.emit(self._index, dialogs.choose_exports(self.window()))

    def _naming(self) -> Inset:
        handle = QLineEdit(placeholderText=_("@handle"))
        handle.setAccessibleName(_("Handle of this account"))
        handle.setFixedWidth(200)
        if self._state.hide_names:
            handle.setEchoMode(QLineEdit.EchoMode.Password)
        use = Button(
            _("Use this handle"), lambda: self._state.amendment_requested.emit(self._index, handle.text())
        )
        use.setEnabled(False)
        handle.textChanged.connect(lambda: use.setEnabled(bool(handle.text().strip())))
        handle.returnPressed.connect(use.click)
        reason = Label(_("What is this account's handle?"), "strong")
        layout = row(reason, handle, use, spacing=12)
        layout.setStretch(0, 1)
        return Inset(layout)


def _dates(account: Account) -> str:
    times = account.posts["time"].dropna()
    ends = (times.min(), times.max()) if len(times) else ()
    months = (QLocale(current_language()).toString(QDate(end.year, end.month, 1), "MMM yyyy") for end in ends)
    return " – ".join(dict.fromkeys(months)) or "–"
