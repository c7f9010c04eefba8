"""The drop-down lists that several screens share. Each shows the state and changes it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from linkaudit.advice.concern import Attacker
from linkaudit.advice.exposure import Exposure, every_exposure, exposure_of
from linkaudit.auditing.results import Report
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import Choice, Label, column
from linkaudit.support.i18n import N_, _

_NARROWEST, _WIDEST = 120, 440
_NETWORKS = {
    None: N_("500 million, as on X"),
    40_000_000: N_("40 million"),
    1_000_000: N_("1 million"),
    10_000: N_("10,000, as on one server"),
    1_000: N_("1,000, a small community"),
}


def chosen_exposure(state: AppState, report: Report) -> Exposure:
    """Return the pair that every screen is about: the user's choice, or else the one that leads."""
    if state.selection is None:
        return every_exposure(report, state.concern)[0]
    return exposure_of(report, *state.selection, state.concern)


def choose_account(state: AppState, account: int, pairs: Sequence[Exposure]) -> None:
    """Make the first of `pairs` that holds this secret account the one that every screen is about."""
    for pair in pairs:
        if account in (pair.known, pair.secret):
            state.select(pair.known if pair.secret == account else pair.secret, account)
            return


def pair_name(state: AppState, exposure: Exposure) -> str:
    """Return the names of a pair's accounts, the secret one first."""
    secret, known = (state.name(state.accounts[index].ref) for index in (exposure.secret, exposure.known))
    return _("{first} and {second}").format(first=secret, second=known)


def pair_choice(state: AppState, report: Report) -> QWidget:
    """Return the list of pairs, under its caption."""
    pairs, chosen = every_exposure(report, state.concern), chosen_exposure(state, report)
    current = next(
        n for n, each in enumerate(pairs) if {each.known, each.secret} == {chosen.known, chosen.secret}
    )
    choice = Choice(_("Accounts"), [(pair_name(state, each), n) for n, each in enumerate(pairs)], current)
    choice.activated.connect(lambda index: state.select(pairs[index].known, pairs[index].secret))
    return captioned(choice)


def attacker_choice(state: AppState) -> QWidget:
    """Return the list of attackers, under its caption."""
    choice = Choice(_("Whom you fear"), [(each.label.text(), each) for each in Attacker], state.attacker)
    choice.activated.connect(lambda index: state.set_attacker(list(Attacker)[index]))
    return captioned(choice)


def network_choice(state: AppState) -> Choice:
    """Return the list of how many profiles the attacker searches."""
    sizes = [(_(text), size) for size, text in _NETWORKS.items()]
    choice = Choice(_("Profiles searched"), sizes, state.options.network_size)
    choice.currentIndexChanged.connect(lambda: state.change_options(network_size=choice.currentData()))
    return choice


def captioned(control: QWidget) -> QWidget:
    """Return a control with its accessible name written above it, to stand beside a page's title."""
    control.setMinimumWidth(_NARROWEST)
    control.setMaximumWidth(_WIDEST)
    both = QWidget()
    both.setLayout(column(Label(control.accessibleName(), "caption", wrap=False), control, spacing=1))
    return both
