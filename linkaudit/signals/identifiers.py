"""Shared e-mail addresses, phone numbers, IP addresses and devices. Results hold only masks."""

from collections.abc import Iterator
from dataclasses import replace
from ipaddress import ip_address, ip_network

import numpy as np

from linkaudit.extract.addresses import mask_email, mask_phone
from linkaudit.extract.arrays import distances
from linkaudit.extract.identifiers import folded_identifiers
from linkaudit.extract.record import HOUR, public_record
from linkaudit.extract.terms import account_terms, fields_with
from linkaudit.model.account import Account, Identifier
from linkaudit.model.evidence import Audience, Cause, Evidence, Finding, in_the_past
from linkaudit.signals import remedies, strengths, titles
from linkaudit.signals.search import Search, SearchInput, finding
from linkaudit.support.i18n import N_
from linkaudit.support.messages import HIDDEN, Message

_SAME_SITTING = 6 * HOUR
_INTERNAL = tuple(map(ip_network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7")))

_SHARED = {
    "email": N_("Both accounts have had the e-mail address {value}."),
    "phone": N_("Both accounts have had the phone number {value}."),
    "ip": N_("Both accounts were used from the IP address {value}."),
    "device": N_("Both accounts were used on the device {value}."),
    "signin": N_("Both accounts sign in with the same Google or Apple account, {value}."),
}
_PUBLISHED = {
    "email": N_("{shown} shows the e-mail address {value}, with which {registered} is registered."),
    "phone": N_("{shown} shows the phone number {value}, with which {registered} is registered."),
}
_LEAKS = Message(
    "identifier_leaks",
    N_("The accounts share an e-mail address or phone, which contact discovery and reset hints reveal."),
)
_PUBLISHED_LEAKS = Message(
    "published_identifier_leaks",
    N_(
        "One account has shown the e-mail address or phone with which the other is registered. "
        "Contact discovery and reset hints can confirm it."
    ),
)


def _find(pair: SearchInput) -> Iterator[Finding]:
    a, b = pair.accounts
    for strength, sort, evidence in (*_shared(a, b), *_published(a, b), *_published(b, a)):
        found = finding(strength, Cause.IDENTIFIER, [evidence])
        leak = (_PUBLISHED_LEAKS if evidence.accounts else _LEAKS) if sort in _PUBLISHED else None
        why = in_the_past(found.why) if found.has_gone else found.why
        yield replace(found, why=why, audience=Audience.PLATFORM, leak=leak)


def _shared(a: Account, b: Account) -> Iterator[tuple[float, str, Evidence]]:
    ours, theirs = folded_identifiers(a), folded_identifiers(b)
    shared = sorted(ours.keys() & theirs.keys())
    addresses = sum(sort == "ip" and not _is_internal(value) for sort, value in shared)
    for key in shared:
        sort, value = key
        if sort != "ip":
            strength = strengths.SAME_IDENTIFIER
        elif _is_internal(value):
            strength = strengths.INTERNAL_IP_ADDRESS
        else:
            strength = (
                strengths.SAME_CONNECTION
                if addresses > 1 or _one_sitting(ours[key], theirs[key])
                else strengths.SAME_IP_ADDRESS
            )
        masked = _mask(sort, value)
        remedy = remedies.SIGN_IN if sort in (*_PUBLISHED, "signin") else remedies.CONNECTION
        yield (
            strength,
            sort,
            Evidence(Message(f"same_{sort}", _SHARED[sort], value=masked), remedy, value=masked),
        )


def _published(shown: Account, registered: Account) -> Iterator[tuple[float, str, Evidence]]:
    for sort, value in folded_identifiers(registered):
        term = f"{sort}:{value}"
        uses = account_terms(shown).uses.get(term, ())
        profiles = fields_with(shown, term)
        if uses or profiles:
            masked = _mask(sort, value)
            message = Message(
                f"published_{sort}",
                _PUBLISHED[sort],
                shown=shown.ref,
                registered=registered.ref,
                value=masked,
            )
            yield (
                strengths.SAME_CONNECTION,
                sort,
                Evidence(message, remedies.ADDRESSES, public_record(shown).refs(uses), masked, profiles),
            )


def _is_internal(address: str) -> bool:
    return any(ip_address(address) in network for network in _INTERNAL)


def _one_sitting(ours: list[Identifier], theirs: list[Identifier]) -> bool:
    if any(identifier.kind == "signup_ip" for identifier in (*ours, *theirs)):
        return True
    first, second = (
        np.sort([each.time.timestamp() for each in side if each.time]) for side in (ours, theirs)
    )
    return bool((distances(first, second) <= _SAME_SITTING).any())


def _mask(sort: str, value: str) -> str:
    if sort == "ip":
        return (
            f"{value.partition(':')[0]}:{HIDDEN}" if ":" in value else f"{value.partition('.')[0]}.{HIDDEN}"
        )
    if sort in ("device", "signin"):
        return HIDDEN + value[4:][-2:]
    return mask_email(value) if sort == "email" else mask_phone(value)


IDENTIFIERS = Search(titles.IDENTIFIER, _find)
