"""The facts that an account's posts and profile state, each merged from all its wordings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from linkaudit.extract.record import PublicRecord, profiles_of, public_record
from linkaudit.extract.text.app_posts import written_by_app
from linkaudit.extract.text.own_words import normalised
from linkaudit.extract.towns import location_naming, stated_places
from linkaudit.facts.claims import claims_of, telling_span, town_claim
from linkaudit.facts.dates import age_value
from linkaudit.facts.days import day_of, last_day
from linkaudit.facts.reading.statements import BARE, Statement, read_each, read_statements
from linkaudit.facts.results import Claim, Fact
from linkaudit.facts.sieve import possible_rows
from linkaudit.model.account import Account, per_account, per_posts
from linkaudit.model.evidence import ProfileRef, Span
from linkaudit.support.progress import SILENT, Progress

_BATCH = 500  # posts between two looks at the cancel button
_WORTH_SIEVING = 1000  # posts; fewer are read sooner than the sieve's table is made
_HALF_LIFE_DAYS = 730  # a statement two years older counts half, as people move and change jobs
_PROFILE_WEIGHT = 3.0  # in posts of today
_SAME_BIRTH = 0.02  # years by which two stated ages may disagree


@dataclass(frozen=True, repr=False)
class _Source:
    claim: Claim
    row: int | None  # of `public_record`; None for the profile
    span: Span = (0, 0)
    day: date | None = None
    field: ProfileRef | None = None  # in place of a row


@per_account
def stated_facts(account: Account) -> tuple[Fact, ...]:
    """Return the facts from the grammar and the location field, the likeliest first."""
    record = public_record(account)
    today = last_day(account)
    groups: dict[tuple[str, str], list[_Source]] = defaultdict(list)
    for source in (*_from_profile(account, today), *reversed(post_claims(account))):
        groups[source.claim.kind, source.claim.key].append(source)

    def weight(sources: Sequence[_Source]) -> float:
        return sum(_weight(source, today) for source in sources)

    merged = _absorbed(sorted(groups.values(), key=weight, reverse=True))
    facts = [_fact(sources, record) for sources in sorted(merged, key=weight, reverse=True)]
    return tuple(sorted(facts, key=lambda fact: (not fact.stated, fact.former, _is_vague(fact))))


@per_posts
def post_claims(account: Account, progress: Progress = SILENT, /) -> list[_Source]:
    """Return every claim in the account's posts, oldest first. This is the slow part of the check."""
    record = public_record(account)
    texts, clients = record.texts[: record.written], record.column("client")
    # A what-if or today's view holds the same texts as the account that it was made from.
    statements = _statements_by_text(account.original or account)
    new = [text for text in dict.fromkeys(texts) if text not in statements]
    possible = {texts[row] for row in possible_rows(account)} if len(new) >= _WORTH_SIEVING else set(new)
    statements.update(dict.fromkeys((text for text in new if text not in possible), ()))
    unread = [text for text in new if text in possible]
    for start, _ in progress.each(range(0, len(unread), _BATCH)):
        batch = unread[start : start + _BATCH]
        statements.update(zip(batch, read_each(batch), strict=True))
    sources = [
        _Source(claim, row, telling_span(statement), day_of(record, row))
        for row, text in enumerate(texts)
        if statements[text] and not written_by_app(normalised(text), clients[row])
        for statement in statements[text]
        if statement.is_own or BARE in statement.variants
        for claim in claims_of(statement, day_of(record, row))
    ]
    return sorted(sources, key=lambda source: source.day or date.min)


@per_posts
def _statements_by_text(account: Account) -> dict[str, tuple[Statement, ...]]:
    return {}


def _from_profile(account: Account, today: date | None) -> Iterator[_Source]:
    for age, profile in enumerate(profiles_of(account)):
        for name, text in (("bio", profile.bio), ("location", profile.location)):
            field = ProfileRef(account.ref, name, is_current=age == 0)
            for statement in read_statements(text, is_bio=True) if text else ():
                # The gazetteer reads a location field better than the grammar does.
                if name == "bio" or statement.kind != "town":
                    yield from (_Source(claim, None, field=field) for claim in claims_of(statement, today))
    for place in stated_places(account):
        yield from (
            _Source(town_claim(place), None, field=field) for field in location_naming(account, place)
        )


def _weight(source: _Source, today: date | None) -> float:
    if source.row is None:
        return _PROFILE_WEIGHT
    return 0.5 ** (max(0, (today - source.day).days) / _HALF_LIFE_DAYS) if today and source.day else 1.0


def _is_vague(claim: Claim) -> bool:
    """Return whether a claim lacks what others of its kind may have: a name, a day or a town."""
    if claim.kind == "birthday":
        return claim.day_of_year is None
    if claim.kind == "town":
        return claim.place is not None and claim.place.kind != "town"
    return claim.key.startswith("?")


def _absorbed(groups: Iterable[list[_Source]]) -> list[list[_Source]]:
    """Join groups that say the same with different keys, such as "my dog" and "my dog Pickle"."""
    kept: dict[str, list[list[_Source]]] = defaultdict(list)
    for group in sorted(groups, key=lambda group: _is_vague(group[0].claim)):
        claim = group[0].claim
        others = kept[claim.kind] if claim.kind in ("age", "birthday", "family", "pet") else ()
        if host := next((other for other in others if _covers(other[0].claim, claim)), None):
            host += group
        else:
            kept[claim.kind].append(group)
    return [group for groups_of_kind in kept.values() for group in groups_of_kind]


def _covers(host: Claim, other: Claim) -> bool:
    if host.born and other.born:
        return max(host.born[0], other.born[0]) < min(host.born[1], other.born[1]) + _SAME_BIRTH
    if host.day_of_year and other.day_of_year:
        # The date of a post is in UTC, so "today" can be a day off.
        return abs(host.day_of_year - other.day_of_year) <= 1
    if host.kind == "birthday":
        return host.key.startswith(other.key)
    return (
        other.key.startswith("?") and host.category == other.category and other.subtype in ("", host.subtype)
    )


def _fact(sources: Sequence[_Source], record: PublicRecord) -> Fact:
    """The first source is the newest of the leading group, and so says whether the fact still holds."""
    first = sources[0].claim
    alike = [source.claim for source in sources if source.claim.key == first.key]
    fullest = max(alike, key=lambda each: (each.former == first.former, each.stated, bool(each.subtype)))
    spans: dict[int, list[Span]] = defaultdict(list)
    for source in sorted(sources, key=lambda source: source.day or date.min, reverse=True):
        if source.row is not None:
            spans[source.row].append(source.span)
    return Fact(
        **vars(_with_narrowest_birth(fullest, sources) if fullest.born else fullest),
        posts=tuple(record.ref(row, tuple(sorted(set(found)))) for row, found in spans.items()),
        profiles=tuple(dict.fromkeys(source.field for source in sources if source.field)),
    )


def _with_narrowest_birth(claim: Claim, sources: Sequence[_Source]) -> Claim:
    ranges = [source.claim.born for source in sources if source.claim.born]
    born = max(low for low, _ in ranges), min(high for _, high in ranges)
    if born[0] >= born[1] or not claim.subtype:
        return claim
    age, year = map(int, claim.subtype.split())
    return replace(claim, born=born, value=age_value(age, year, born))
