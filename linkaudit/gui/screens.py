"""The screens in the sidebar. A new one needs a line here and a widget that takes the `AppState`."""

from dataclasses import dataclass

from linkaudit.support.i18n import N_


@dataclass(frozen=True)
class Screen:
    title: str
    widget: str  # "module:class", imported off the window's thread when first needed


# Each key is also the name of the screen's icon.
SCREENS = {
    "start": Screen(N_("Start"), "linkaudit.gui.start:StartScreen"),
    "accounts": Screen(N_("Accounts"), "linkaudit.gui.accounts.screen:AccountsScreen"),
    "overview": Screen(N_("Overview"), "linkaudit.gui.overview.screen:OverviewScreen"),
    "link": Screen(N_("Link"), "linkaudit.gui.link.screen:LinkScreen"),
    "fix": Screen(N_("Fix"), "linkaudit.gui.fix.screen:FixScreen"),
    "draft": Screen(N_("Draft"), "linkaudit.gui.draft.screen:DraftScreen"),
}
