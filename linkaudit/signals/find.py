"""Running every search on a pair of accounts."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from linkaudit.extract.moments import moments_of
from linkaudit.extract.terms import account_terms
from linkaudit.extract.text.frequencies import has_frequencies
from linkaudit.extract.text.language import UNKNOWN
from linkaudit.extract.towns import towns_named
from linkaudit.extract.vocabulary import languages_of, vocabulary_of
from linkaudit.model.account import Account, Role
from linkaudit.model.evidence import PUBLIC, Cause, Finding, with_audience
from linkaudit.signals import strengths, titles
from linkaudit.signals.addresses import ADDRESSES
from linkaudit.signals.apps import APPS
from linkaudit.signals.circle import CIRCLE
from linkaudit.signals.co_activity import CO_ACTIVITY
from linkaudit.signals.codes import CODES
from linkaudit.signals.common_terms import CommonTerms
from linkaudit.signals.copies import COPIES
from linkaudit.signals.full_name import FULL_NAME
from linkaudit.signals.identifiers import IDENTIFIERS
from linkaudit.signals.identifying_words import IDENTIFYING_WORDS, identifying_words_in
from linkaudit.signals.own_pages import OWN_PAGES
from linkaudit.signals.particulars import PARTICULARS
from linkaudit.signals.passages import PASSAGES
from linkaudit.signals.places import PLACES
from linkaudit.signals.pointers import POINTERS
from linkaudit.signals.rarity import Rarity, bundled_rarity
from linkaudit.signals.results import Signal
from linkaudit.signals.rhythm import RHYTHM
from linkaudit.signals.search import SearchInput
from linkaudit.signals.ties import TIES
from linkaudit.support.i18n import N_
from linkaudit.support.messages import AccountRef, Message
from linkaudit.support.progress import Progress

# A new signal is a file that defines a `Search`, and its name here.
SEARCHES = (
    TIES,
    POINTERS,
    COPIES,
    CIRCLE,
    CODES,
    ADDRESSES,
    OWN_PAGES,
    PLACES,
    PARTICULARS,
    PASSAGES,
    FULL_NAME,
    IDENTIFYING_WORDS,
    RHYTHM,
    CO_ACTIVITY,
    APPS,
    IDENTIFIERS,
)
TITLES = {search.title.code: search.title for search in SEARCHES}


def find_signals(
    a: Account,
    b: Account,
    roles: tuple[Role, Role] = (Role(), Role()),
    identifying_words: Sequence[str] = (),
    common_terms: Iterable[str] = (),
    rarity: Rarity | None = None,
) -> tuple[Signal, ...]:
    """Return what was found, strongest first and the same in either order.

    `common_terms` never count. `rarity` replaces the bundled tables, so that a benchmark can hold owners out.
    """
    if b.ref.key < a.ref.key:
        a, b, roles = b, a, (roles[1], roles[0])
    pair = SearchInput(
        (a, b), roles, identifying_words, CommonTerms(common_terms), rarity or bundled_rarity()
    )
    found: dict[Message, list[Finding]] = defaultdict(list)
    for search in SEARCHES:
        if not search.within_circle or any(map(_shows_circle, chain(*found.values()))):
            found[search.title] += search.find(pair)
    protected = [account.ref for account, role in zip((a, b), roles, strict=True) if role.protected]
    signals = [signal for title, findings in found.items() for signal in _signals(title, findings, protected)]
    return tuple(sorted(signals, key=lambda signal: -signal.strength))


def find_own_signals(account: Account, role: Role, identifying_words: Sequence[str]) -> tuple[Signal, ...]:
    """Return what gives an account away with no other to compare it with."""
    findings = identifying_words_in(account, None, identifying_words) if role.secret else ()
    return tuple(_signals(titles.PERSONAL_DETAIL, findings, [account.ref] if role.protected else []))


def study(account: Account, progress: Progress) -> None:
    """Do the slow part of the searches, in steps that can be cancelled. The account remembers it."""
    for step, _ in progress.each((account_terms, vocabulary_of, towns_named)):
        step(account)


def unsearched(account: Account) -> Iterator[Message]:
    """Yield what the searches cannot compare in an account's posts."""
    if len(account.posts) and not len(moments_of(account).times):
        template = N_(
            "When the accounts post was not compared: the times of {account} or their zone are unknown."
        )
        yield Message("times_unknown", template, account=account.ref)
    language = languages_of(account)[0]
    if language != UNKNOWN and not has_frequencies(language):
        template = N_(
            "Rare names and towns were not compared: there is no word list for the language of {account}."
        )
        yield Message("no_word_list", template, account=account.ref)


def _shows_circle(finding: Finding) -> bool:
    return (
        finding.circle_wide
        and finding.strength >= strengths.SIGN_OF_A_CIRCLE
        and finding.cause is not Cause.TIES
    )


def _signals(
    title: Message, findings: Iterable[Finding], protected: Collection[AccountRef]
) -> Iterator[Signal]:
    """Yield one signal for what was ever public, and one for the rest."""
    marked = [with_audience(replace(each, source=title.code), protected) for each in findings]
    marked.sort(key=lambda each: -each.strength)
    for is_public in (True, False):
        if seen := tuple(each for each in marked if (each.audience in PUBLIC) == is_public):
            yield Signal(title, _each_evidence_once(seen))


def _each_evidence_once(findings: Sequence[Finding]) -> tuple[Finding, ...]:
    """Drop a weaker finding whose every piece a stronger one lists, as with a town among many."""
    seen: set[tuple[Message, str]] = set()
    kept = []
    for each in findings:
        pieces = {(item.message, item.term) for item in each.evidence}
        if not (pieces <= seen and all(term for _, term in pieces)):
            kept.append(each)
        seen |= pieces
    return tuple(kept)
