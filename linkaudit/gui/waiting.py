"""What a screen shows in place of results that are not there."""

from linkaudit.gui.screens import SCREENS
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import Button, EmptyState
from linkaudit.support.i18n import _


def no_report(state: AppState, screen: str) -> EmptyState:
    """Return a notice of why there is no report, with the way to get one.

    `screen` is a key of `SCREENS`. A screen that shows this also watches `state.activity_changed`.
    """
    if state.activity == "reading":
        text = _("They are read in place. Nothing is unpacked, copied or sent anywhere.")
        return EmptyState("import", _("Reading your exports…"), text)
    if state.activity == "auditing":
        text = _("LinkAudit is comparing writing, profiles, timing and slips, as an attacker would.")
        return EmptyState(screen, _("Auditing your accounts…"), text)
    if state.accounts and not any(account.official for account in state.accounts):
        text = _("Your writing is compared only with the official export of an account of yours.")
        add = Button(_("Add exports…"), state.files_requested.emit, kind="primary", icon_name="plus")
        return EmptyState(screen, _("An export is needed too"), text, add)
    if state.accounts:
        text = _("There are no results until it has run to the end.")
        again = Button(_("Run the audit"), state.audit_requested.emit, kind="primary")
        return EmptyState(screen, _("The audit was stopped"), text, again)
    how = _("Drop the exports of your accounts anywhere on this window, and the audit starts by itself.")
    purpose = SCREENS[screen].purpose
    return EmptyState(
        screen,
        _("No accounts yet"),
        f"{_(purpose)}\n{how}" if purpose else how,
        Button(_("Add exports…"), state.files_requested.emit, kind="primary", icon_name="plus"),
        Button(_("Try the demo"), state.demo_requested.emit),
    )


def hidden_with_names(state: AppState, title: str, text: str) -> EmptyState:
    """Return what stands in for the user's own typing while names are hidden."""
    return EmptyState("hide", title, text, Button(_("Show names"), lambda: state.set_hide_names(False)))
