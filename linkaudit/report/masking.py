"""Keeping the e-mail addresses and phone numbers that the accounts are registered with out of saved pages."""

import re
from collections.abc import Callable, Iterable

from linkaudit.extract.addresses import AT_IN_BRACKETS, SPELT_DOT
from linkaudit.model.account import Account

# A number is the same with or without its country code and leading zero, so only its end is compared.
_LAST_DIGITS = 8


def registered_masker(accounts: Iterable[Account]) -> Callable[[str], str]:
    """Return a function that blots out registered addresses and numbers in a text, and keeps its length."""
    identifiers = [each for account in accounts for each in account.identifiers]
    patterns = [_email(each.value) for each in identifiers if each.kind == "email" and "@" in each.value]
    digits = [re.sub(r"\D", "", each.value) for each in identifiers if each.kind == "phone"]
    patterns += [r"[\s().\-/]{0,2}".join(each[-_LAST_DIGITS:]) for each in digits if len(each) > 5]
    if not patterns:
        return str
    registered = re.compile("|".join(patterns), re.IGNORECASE)
    return lambda text: registered.sub(lambda found: "•" * len(found[0]), text)


def _email(address: str) -> str:
    """Return a pattern for the address, also spelt out, or with the dots and "+tag" that providers ignore."""
    name, _at, host = address.rpartition("@")
    letters = name.partition("+")[0].replace(".", "")
    dot, at = rf"(?:\.|{SPELT_DOT})", f"(?:@|{AT_IN_BRACKETS}| at | arroba )"
    mailbox = f"{dot}?".join(map(re.escape, letters)) + r"(?:\+[\w.-]{0,64})?"
    return mailbox + at + dot.join(map(re.escape, host.split(".")))
