"""E-mail addresses and phone numbers: finding them, folding their spellings, and masking them."""

import re

from linkaudit.support.messages import HIDDEN

EMAIL = re.compile(r"(?<![\w.+@/-])[\w.+-]{1,64}@(?:[A-Za-z0-9-]{1,63}\.){1,5}[A-Za-z]{2,24}\b")
AT_IN_BRACKETS = r" ?[\[({] ?(?i:at|arroba) ?[\])}] ?"
SPELT_DOT = r"(?: ?[\[({] ?(?i:dot|punto) ?[\])}] ?| (?i:dot|punto) )"
# "Find us at example dot org" is no mailbox, so a bare "at" needs a name that is no word.
SPELT_EMAIL = re.compile(
    rf"(?<![\w.+@/-])((?:[\w.+-]{{1,64}}{SPELT_DOT}){{0,2}}[\w.+-]{{1,64}}(?={AT_IN_BRACKETS})"
    rf"|[A-Za-z]{{1,32}}(?:[\d_]|\.\w)[\w.]{{0,32}}(?= (?i:at|arroba) [\w-]+{SPELT_DOT}))"
    rf"(?:{AT_IN_BRACKETS}| \w+ )((?:[A-Za-z0-9-]{{1,63}}(?:\.|{SPELT_DOT})){{1,5}}[A-Za-z]{{2,24}})\b"
)
# With a country code, a trunk zero or the North American groups. Other runs of digits are ids or sums.
PHONE = re.compile(
    r"(?=[+(\d])(?<![\w.,/$€£#=-])"
    r"(?:\+\d(?:[ ().-]{0,2}\d){7,14}"
    r"|\(?0[1-9]\d(?:[ ()-]{0,2}\d){7,8}"
    r"|(?:1[ .-])?\(?\d{3}[ ).-]{1,2}\d{3}[ .-]\d{4})"
    r"(?![\w:/]|[.,-]\d)"
)
# What people put in place of their address before they hand an export on.
_BLANKED = re.compile(r"@.*|[x0*_-]{2,}@.*|.*@[x0*._-]+|(?:user|email|redacted)@example\.\w+")
# Enough to tell numbers apart, and few enough to be the same with or without a country code or trunk zero.
_PHONE_DIGITS = 9
_GMAIL = ("gmail.com", "googlemail.com")


def fold_email(address: str) -> str:
    """Return one spelling for a mailbox, or "" for a blanked one such as xxxx@xxxx.xxx."""
    name, _, host = address.strip().lower().rpartition("@")
    name = name.partition("+")[0]
    # Only Gmail ignores dots. At a company, j.lee and jlee can be two people.
    folded = f"{name.replace('.', '')}@gmail.com" if host in _GMAIL else f"{name}@{host}"
    return "" if _BLANKED.fullmatch(folded) else folded


def fold_spelt_email(spelt: str) -> str:
    """Return `fold_email` of a match of `SPELT_EMAIL`, such as "ann [at] example [dot] org"."""
    parts = SPELT_EMAIL.match(spelt)
    return fold_email(re.sub(SPELT_DOT, ".", "@".join(parts.groups()))) if parts else ""


def fold_phone(number: str) -> str:
    """Return one spelling for a number, or "" for a blanked one."""
    digits = "".join(filter(str.isdecimal, number))[-_PHONE_DIGITS:]
    return digits if len(digits) > 5 and len(set(digits)) > 1 else ""


def mask_email(folded: str) -> str:
    """Return enough of a folded address for its owner to know it, such as "a•••@•••.org"."""
    return f"{folded[0]}{HIDDEN}@{HIDDEN}.{folded.rpartition('.')[2].rpartition('@')[2][:3]}"


def mask_phone(folded: str) -> str:
    """Return the last two digits of a folded number, behind a mask."""
    return HIDDEN + folded[-2:]


def presentable(phrase: str) -> str:
    """Return the phrase, or its mask if it is an e-mail address or phone number."""
    phrase = phrase.strip()
    if (email := EMAIL.search(phrase)) and (address := fold_email(email[0])):
        return mask_email(address)
    return mask_phone(number) if PHONE.search(phrase) and (number := fold_phone(phrase)) else phrase
