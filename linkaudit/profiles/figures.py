"""The figures of the ACID table, each with its basis and a plain sentence."""

import math
from collections.abc import Mapping

from linkaudit.profiles import assumptions
from linkaudit.profiles.likeness import round_roughly
from linkaudit.profiles.model import ProfileModel
from linkaudit.profiles.results import AttributeKey, Basis, Figure
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message, Telling

_CONSISTENT: Mapping[AttributeKey, str] = {
    "real_name": N_("Of those, {share:.0%} use the same name, apart from order, accents and titles."),
    "screen_name": N_("Of those, {share:.0%} use the same handle, apart from numbers and punctuation."),
    "location": N_("Of those, {share:.0%} give the same place or one nearby."),
    "photo": N_("Of those, {share:.0%} use the same picture."),
    "friends": N_("Of those, {share:.0%} have many of the same friends on both."),
    "bio": N_("Of those, {share:.0%} use much the same words."),
    "website": N_("Of those, {share:.0%} link to the same address."),
}
_LOOK_ALIKES: Mapping[AttributeKey, tuple[str, str]] = {
    "real_name": Nn_(
        "About {count:,} other person in a network of {network} has this name.",
        "About {count:,} people in a network of {network} have this name.",
    ),
    "screen_name": Nn_(
        "About {count:,} other person in a network of {network} has a handle with these letters.",
        "About {count:,} people in a network of {network} have a handle with these letters.",
    ),
    "location": Nn_(
        "About {count:,} other person in a network of {network} lives in or near this place.",
        "About {count:,} people in a network of {network} live in or near this place.",
    ),
}
_OTHER_LOOK_ALIKES = Nn_(
    "About {count:,} other person in a network of {network} has much the same.",
    "About {count:,} people in a network of {network} have much the same.",
)
_NO_VALUE = Message("no_own_value", N_("The identified account has no distinctive value here."))


def network_words(size: int) -> Message:
    """Return a network's size in words, such as "500 million"."""
    if size == 1_000_000:
        return Message("million", N_("1 million"))
    if size > 1_000_000 and size % 100_000 == 0:
        return Message("millions", N_("{millions:,g} million"), millions=size / 1_000_000)
    return Message("number", N_("{number:,}"), number=size)


def acid_figures(
    key: AttributeKey, look_alikes: float | None, network_size: int, model: ProfileModel
) -> dict[str, Figure]:
    """Return one row's figures, under the field names of `Attribute`.

    Recall is A × C (Theorem 1 of Goga et al.), D is exp(-look_alikes), and the bound on precision is recall /
    (recall + 1 - effective D). Whatever rests mostly on an assumption is marked as assumed.
    """
    assumed = key in assumptions.RATES
    rates = assumptions.RATES[key] if assumed else model.linker.rates[key]
    measured, derived = (Basis.ASSUMED, Basis.ASSUMED) if assumed else (Basis.MEASURED, Basis.DERIVED)
    not_copied = assumptions.NOT_COPIED[key]
    recall = rates.availability * rates.consistency
    figures = {
        "availability": _figure(
            "availability",
            N_("{share:.0%} of people show this on both accounts."),
            rates.availability,
            measured,
        ),
        "consistency": _figure("consistency", _CONSISTENT[key], rates.consistency, measured),
        "non_impersonability": _figure(
            "non_impersonability",
            N_("An impersonator would fail to copy this {share:.0%} of the time."),
            not_copied,
            Basis.ASSUMED,
        ),
        "recall": _figure(
            "recall", N_("By this alone, an attacker finds {share:.0%} of owners."), recall, derived
        ),
    }
    if look_alikes is None:
        return figures | dict.fromkeys(
            ("discriminability", "precision_bound"), Figure(None, derived, _NO_VALUE)
        )
    discriminability = math.exp(-look_alikes)
    effective = discriminability * (1 - assumptions.IMPERSONATED * (1 - not_copied))
    return figures | {
        "discriminability": Figure(
            discriminability, derived, _look_alike_words(key, look_alikes, network_size)
        ),
        "precision_bound": _figure(
            "precision_bound",
            N_("At most {share:.0%} of the matches made by this alone are right."),
            recall / (recall + 1 - effective),
            derived,
        ),
    }


def _figure(name: str, template: str, share: float, basis: Basis) -> Figure:
    return Figure(share, basis, Message(f"acid_{name}", template, share=share))


def _look_alike_words(key: AttributeKey, look_alikes: float, network_size: int) -> Message:
    network = network_words(network_size)
    if count := round_roughly(look_alikes):
        count = Telling(count) if key == "location" else count
        return Message("look_alikes", _LOOK_ALIKES.get(key, _OTHER_LOOK_ALIKES), count=count, network=network)
    return Message(
        "no_look_alikes", N_("Probably nobody else in a network of {network} has this."), network=network
    )
