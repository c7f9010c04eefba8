"""A page for paying or reaching one person, such as paypal.me/ann, that both accounts give."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from linkaudit.extract.record import fields_at, profile_text, public_record
from linkaudit.extract.text.words import Use
from linkaudit.model.account import Account, per_posts
from linkaudit.model.evidence import Cause, Evidence, Finding
from linkaudit.signals import remedies, strengths, titles
from linkaudit.signals.overlap import posts_of
from linkaudit.signals.pointers import own_addresses
from linkaudit.signals.rarity import is_unseen
from linkaudit.signals.search import MOST_EVIDENCE, Search, SearchInput, finding
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

# People mostly give their own. Patreon and fundraisers are left out, as their supporters link them too.
_PLACES = (
    *("paypal.me/", "paypal.com/paypalme/", "ko-fi.com/", "buymeacoffee.com/", "liberapay.com/", "cash.app/"),
    *("venmo.com/u/", "revolut.me/", "monzo.me/", "cafecito.app/", "throne.com/", "throne.me/"),
    *("wa.me/", "calendly.com/", "linkedin.com/in/", "strava.com/athletes/", "steamcommunity.com/id/"),
)
_OTHER_SPELLINGS = {"paypal.com/paypalme/": "paypal.me/"}
_WHOSE = r"[$£]?[\w%-]{3,}(?:\.\w+)*"
_NOBODYS = frozenset({"home", "post", "posts", "about", "explore", "message", "app", "help", "download"})
_SHARED = N_("Both accounts give {value}, a page for paying or reaching one person.")


def _pages_in(texts: Sequence[str]) -> dict[str, list[Use]]:
    """Return where each page stands. People leave out "https://", so these need not be links."""
    found = defaultdict(list)
    rows = [row for row, text in enumerate(texts) if "/" in text]
    # As bytes, since one emoji makes a text four times as large to search.
    everything = b"\n".join([texts[row].encode("ascii", "ignore") for row in rows]).lower()
    for place in (each for each in _PLACES if each.encode() in everything):
        pattern = re.compile(rf"(?<![\w-]){re.escape(place)}({_WHOSE})", re.ASCII | re.IGNORECASE)
        for row in (row for row in rows if place in texts[row].lower()):
            for match in pattern.finditer(texts[row]):
                if (whose := match[1].lower()) not in _NOBODYS:
                    found[_OTHER_SPELLINGS.get(place, place) + whose].append((row, *match.span()))
    return dict(found)


@per_posts
def _in_posts(account: Account) -> dict[str, list[Use]]:
    record = public_record(account)
    return _pages_in(record.texts[: record.written])


def pages_of(account: Account, text: str) -> dict[str, list[Use]]:
    """Return the pages in a draft that an account gives too."""
    theirs = _in_posts(account).keys() | _pages_in([profile_text(account)])
    return {page: uses for page, uses in _pages_in([text]).items() if page in theirs}


def _find(pair: SearchInput) -> Iterator[Finding]:
    a, b = pair.accounts
    posted = {each: _in_posts(each) for each in pair.accounts}
    shown = {each: _pages_in([profile_text(each)]) for each in pair.accounts}
    shared = (posted[a].keys() | shown[a]) & (posted[b].keys() | shown[b])
    # A link to the other's website is a tie, which has its own search.
    websites = {address for each in pair.accounts for address in own_addresses(each, pair.rarity)}
    for page in sorted(shared)[:MOST_EVIDENCE]:
        read = [each for each in pair.accounts if page not in shown[each]]
        is_common = pair.common.has_term(f"site:{page}") or not is_unseen(f"site:{page}", pair.rarity)
        if is_common or (read and page in websites):
            continue
        posts = posts_of(pair.accounts, (posted[each].get(page, ()) for each in pair.accounts))
        fields = tuple(
            field for each in pair.accounts for field in fields_at(each, shown[each].get(page, ()))
        )
        message = Message("shared_own_page", _SHARED, value=page)
        yield finding(
            strengths.PASSED_ON_ADDRESS if read else strengths.SUSPECT,
            Cause.FACTS if read else Cause.PROFILE,
            [Evidence(message, remedies.LINKS, posts, page, fields, term=page)],
            read,
            circle_wide=bool(read),
        )


OWN_PAGES = Search(titles.PERSONAL_DETAIL, _find)
