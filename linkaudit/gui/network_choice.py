"""The choice of how many profiles the attacker searches, which two screens offer."""

from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import Choice
from linkaudit.support.i18n import N_, _

_NETWORKS = {
    None: N_("500 million, as on X"),
    40_000_000: N_("40 million"),
    1_000_000: N_("1 million"),
    10_000: N_("10,000, as on one server"),
    1_000: N_("1,000, a small community"),
}


def network_choice(state: AppState) -> Choice:
    sizes = [(_(text), size) for size, text in _NETWORKS.items()]
    choice = Choice(_("Profiles searched"), sizes, state.options.network_size)
    choice.currentIndexChanged.connect(lambda: state.change_options(network_size=choice.currentData()))
    return choice
