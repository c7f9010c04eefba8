"""Shared e-mail addresses, phone numbers, IP addresses and devices. Results hold only masks."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network

import numpy as np

from linkaudit.model.account import Account, Identifier, per_account
from linkaudit.model.evidence import Audience, Cause, Evidence, Finding, verdict_at, with_audience
from linkaudit.signals import remedies
from linkaudit.signals.addresses import fold_email, fold_phone, mask_email, mask_phone
from linkaudit.signals.record import HOUR, distances, public_record
from linkaudit.signals.results import Signal
from linkaudit.signals.terms import account_terms, profile_terms
from linkaudit.support.i18n import N_
from linkaudit.support.messages import HIDDEN, Message

_CERTAIN = 0.99
_SAME_CONNECTION = 0.95
_SAME_ADDRESS = 0.75  # carriers and VPNs hand one address to many people in turn
_INTERNAL_ADDRESS = 0.2
_SAME_SITTING = 6 * HOUR
# Exports record the platform's own machines under these.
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


def find_identifiers(a: Account, b: Account) -> Iterator[Signal]:
    found = sorted([*_shared(a, b), *_published(a, b), *_published(b, a)], key=lambda each: -each[0])
    findings = [
        Finding(
            "identifier",
            verdict_at(strength),
            strength,
            item.message,
            Cause.IDENTIFIER,
            evidence=(item,),
            audience=Audience.PLATFORM,
            leak=_LEAKS if sort in _PUBLISHED else None,
        )
        for strength, sort, item in found
    ]
    if findings:
        yield Signal("identifier", tuple(with_audience(finding, ()) for finding in findings))


def _shared(a: Account, b: Account) -> Iterator[tuple[float, str, Evidence]]:
    ours, theirs = folded_identifiers(a), folded_identifiers(b)
    shared = sorted(ours.keys() & theirs.keys())
    addresses = sum(sort == "ip" and not _is_internal(value) for sort, value in shared)
    for key in shared:
        sort, value = key
        if sort != "ip":
            strength = _CERTAIN
        elif _is_internal(value):
            strength = _INTERNAL_ADDRESS
        else:
            strength = (
                _SAME_CONNECTION if addresses > 1 or _one_sitting(ours[key], theirs[key]) else _SAME_ADDRESS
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
        profiles = (shown.ref,) if term in profile_terms(shown).uses else ()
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
                _SAME_CONNECTION,
                sort,
                Evidence(message, remedies.ADDRESSES, public_record(shown).refs(uses), masked, profiles),
            )


@per_account
def folded_identifiers(account: Account) -> dict[tuple[str, str], list[Identifier]]:
    folders = {"email": fold_email, "phone": fold_phone, "ip": _fold_ip, "device": _fold_device}
    folders["signin"] = _fold_device
    folded = defaultdict(list)
    for identifier in account.identifiers:
        sort = identifier.kind.rpartition("_")[2]
        if value := folders[sort](identifier.value):
            folded[sort, value].append(identifier)
    return dict(folded)


def _fold_ip(text: str) -> str:
    with suppress(ValueError):
        address = ip_address(text.strip())
        if isinstance(address, IPv6Address):
            address = address.ipv4_mapped or address
        if not (address.is_unspecified or address.is_loopback):
            # A household keeps the first half of an IPv6 address, and its devices keep changing the second.
            return str(ip_address(int(address) >> 64 << 64) if address.version == 6 else address)
    return ""


def _fold_device(token: str) -> str:
    token = token.strip().lower()
    return token if token.strip("x0-") else ""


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
