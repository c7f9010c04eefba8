"""What only the platform knows of an account, in one spelling for each value."""

from collections import defaultdict
from contextlib import suppress
from ipaddress import IPv6Address, ip_address

from linkaudit.extract.addresses import fold_email, fold_phone
from linkaudit.model.account import Account, Identifier, per_account


@per_account
def folded_identifiers(account: Account) -> dict[tuple[str, str], list[Identifier]]:
    """Return the identifiers under their sort (email, phone, ip, device or signin) and folded value."""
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
