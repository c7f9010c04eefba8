"""The Guard's result in words."""

import math

from linkaudit.profiles.figures import network_words
from linkaudit.profiles.guard import CHECKED_NETWORK
from linkaudit.profiles.likeness import round_roughly
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_CLEAR_LEAD = math.log(2)
_LARGEST_LEAD = math.log(1e6)


def guard_sentence(guard: float, lead: float, network_size: int) -> Message:
    """Return the Guard's confidence and the lead over the best stranger, as a caption."""
    template = N_(
        "Among {network} profiles, an attacker's chance of rightly picking this one is {chance}. {lead}"
    )
    network = network_words(network_size)
    sentence = Message("guard", template, network=network, chance=_chance(guard), lead=_lead(lead))
    if network_size > CHECKED_NETWORK:
        template = N_("{sentence} This is extrapolated from a real search of {checked:,}.")
        sentence = Message("guard_extrapolated", template, sentence=sentence, checked=CHECKED_NETWORK)
    if guard < 0.5:
        template = N_("{sentence} A low chance does not clear the pair: an attacker may have a short list.")
        sentence = Message("guard_low", template, sentence=sentence)
    return sentence


def _chance(guard: float) -> Message:
    """Return a chance in words.

    No estimate deserves to be shown as 0% or 100%.
    """
    if guard < 0.01:
        return Message("under_one_percent", N_("under 1%"))
    if guard > 0.99:
        return Message("over_99_percent", N_("over 99%"))
    return Message("about_percent", N_("about {share:.0%}"), share=guard)


def _lead(lead: float) -> Message:
    if lead <= -_CLEAR_LEAD:
        return Message("stranger_leads", N_("Some stranger probably fits better."))
    if lead < _CLEAR_LEAD:
        return Message("no_lead", N_("Some stranger probably fits as well."))
    if lead > _LARGEST_LEAD:
        return Message("far_lead", N_("It fits far better than even the likely best stranger."))
    template = N_("It fits about {times:,} times better than the likely best stranger.")
    return Message("lead", template, times=round_roughly(math.exp(lead)))
