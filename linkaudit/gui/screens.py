"""The screens in the sidebar. A new one needs a line here and a widget that takes the `AppState`."""

from dataclasses import dataclass

from linkaudit.support.i18n import N_

# The headings of the sidebar, by `Screen.group`. The first screens stand under none.
GROUPS = {"find_out": N_("Find out"), "get_safer": N_("Act"), "explain": N_("Explain")}


@dataclass(frozen=True)
class Screen:
    """One entry of the sidebar."""

    title: str
    widget: str  # "module:class" inside `linkaudit.gui`, imported off the window's thread when first needed
    group: str | None = None
    purpose: str = ""  # what it will show, for while there are no accounts

    @property
    def import_name(self) -> str:
        """Return the widget's full name, for `lazy.import_object`."""
        return f"linkaudit.gui.{self.widget}"


# Each key is also the name of the screen's icon.
SCREENS = {
    "start": Screen(N_("Start"), "start:StartScreen"),
    "accounts": Screen(N_("Accounts"), "accounts.screen:AccountsScreen"),
    "overview": Screen(
        N_("Overview"),
        "overview.screen:OverviewScreen",
        "find_out",
        N_("Here you will see whether your accounts can be linked, and what to do about it."),
    ),
    "evidence": Screen(
        N_("Evidence"),
        "evidence.screen:EvidenceScreen",
        "find_out",
        N_("Here you will see what your accounts have in common, down to the posts."),
    ),
    "facts": Screen(
        N_("Personal facts"),
        "facts.screen:FactsScreen",
        "find_out",
        N_("Here you will see what a stranger can learn about you. One account is enough."),
    ),
    "fix": Screen(
        N_("What to do"),
        "fix.screen:FixScreen",
        "get_safer",
        N_("Here you will get a list of steps for each secret account, most urgent first."),
    ),
    "progress": Screen(
        N_("Did it work?"),
        "progress.screen:ProgressScreen",
        "get_safer",
        N_("Here you will see whether your changes helped. Add an older and a newer export."),
    ),
    "draft": Screen(N_("Check a draft"), "draft.screen:DraftScreen", "get_safer"),
    "new_account": Screen(N_("New account"), "new_account.screen:NewAccountScreen", "get_safer"),
    "summary": Screen(
        N_("Summary"),
        "summary.screen:SummaryScreen",
        "explain",
        N_("Here you will get the result on one page, to print or hand over."),
    ),
    "papers": Screen(
        N_("The research"),
        "papers:PapersScreen",
        "explain",
        N_("Here you will see your own results beside those that were published."),
    ),
}
