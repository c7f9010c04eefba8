"""Turning a statement into claims, whose keys are the same in every wording and language."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date

from linkaudit.extract.addresses import fold_email, fold_phone
from linkaudit.extract.gazetteer import Place
from linkaudit.facts.dates import age_claims, birthday_claims
from linkaudit.facts.reading.grammar import grammar
from linkaudit.facts.reading.statements import Detail, Statement
from linkaudit.facts.reading.tokens import fold, split_words
from linkaudit.facts.results import Claim, Private, as_written
from linkaudit.model.evidence import Span
from linkaudit.support.i18n import N_, current_language
from linkaudit.support.messages import Redaction

_LABELLED = N_("{name} ({what})")
_FORMER = N_("{value} (in the past)")


def claims_of(statement: Statement, day: date | None) -> list[Claim]:
    """Return what a statement says. `day` is when it was written, if that is known."""
    claims = list(_INTERPRETERS.get(statement.kind, _plain)(statement, day))
    if "former" in statement.variants:
        claims = [
            replace(claim, former=True, value=Private("former", _FORMER, value=claim.value))
            for claim in claims
        ]
    return claims if statement.is_own else [replace(claim, stated=False) for claim in claims]


def telling_span(statement: Statement) -> Span:
    """Return the stretch to highlight: the details, or the whole statement where they say little alone."""
    if not statement.details or statement.kind in ("age", "birthday", "routine", "trip"):
        return statement.span
    return min(each.span[0] for each in statement.details), max(each.span[1] for each in statement.details)


def town_claim(place: Place, written: str = "") -> Claim:
    """Return the claim that the writer lives in a place, which they call `written`."""
    written = _as_name(written.lstrip("#")) or place.name
    same = _key(written) == _key(place.name)
    value = as_written(written) if same else Private("town_also", _LABELLED, name=written, what=place.name)
    return Claim("town", f"{place.country}/{place.region}/{place.name}", value, place=place)


class _JobTitle(Private):
    """A job's name in the language of the window, which the language files know."""

    __slots__ = ()

    def text(self, redaction: Redaction | None = None) -> str:
        job = str(self.fields["words"])
        spoken = (each for each in grammar().languages if each.code == current_language())
        title = next((language.term("job", job) for language in spoken), None)
        return as_written(title or job).text(redaction)


def job_title(job: str) -> Private:
    """Return the value of a job that the writer did not name, from its meaning in the language files."""
    return _JobTitle("job_title", "{words}", words=job)


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text))).replace("ó", "o")


def _as_name(text: str) -> str:
    return text.title() if text.islower() and text[0] != "@" else text


def _plain(statement: Statement, day: date | None) -> Iterator[Claim]:
    detail = statement.get("value")
    text = detail.text if detail else statement.text
    meaning = detail.meaning if detail and isinstance(detail.meaning, str) else ""
    yield Claim(statement.kind, _key(meaning or text), as_written(text), category=meaning)


def _organisation(statement: Statement, day: date | None) -> Iterator[Claim]:
    """Its key leaves out small words and translates the others: "Universidad de Leeds" is "Leeds uni"."""
    if detail := statement.get("value"):
        language = statement.rule.language
        general = language.words("organisation_word").entries
        words = [word.lstrip("@") for word in split_words(fold(detail.text)) if word[-1].isalnum()]
        proper = [word for word in words if (word,) not in general and word not in language.common]
        if proper or len(words) > 1:
            yield Claim(statement.kind, _key("".join(proper or words)), as_written(detail.text))


def _town(statement: Statement, day: date | None) -> Iterator[Claim]:
    for detail in statement.details:
        if isinstance(detail.meaning, Place):
            yield town_claim(detail.meaning, detail.text)
        else:
            yield Claim("town", _key(detail.text), as_written(_as_name(detail.text)))


def _job(statement: Statement, day: date | None) -> Iterator[Claim]:
    for detail in statement.details:
        category = detail.meaning if isinstance(detail.meaning, str) else ""
        # "I teach maths" names no job, so the list's word for it is added.
        named = detail.slot == "job"
        value = (
            as_written(detail.text)
            if named
            else Private("work", _LABELLED, name=job_title(category), what=detail.text)
        )
        yield Claim("job", category or _key(detail.text), value, category=category)


def _companion(statement: Statement, day: date | None) -> Iterator[Claim]:
    """A relative or a pet, once for each name."""
    who = statement.get("dog") or statement.get("cat") or statement.get("who")
    # "Mum of two" and "married to Sam" name no relative, so there the writer's own words say what is meant.
    is_listed = who is not None and isinstance(who.meaning, str)
    category, breed = (who.meaning, "") if who and is_listed else ("", "")
    if who and who.slot != "who":
        category, breed = who.slot, who.meaning
    names = [detail for detail in statement.details if detail.slot == "name"]
    for name in names:
        value = as_written(_as_name(name.text))
        if who and is_listed:
            value = Private("named", _LABELLED, name=value, what=who.text.lower())
        folded = _key(name.text)
        yield Claim(statement.kind, folded, value, category=category, subtype=breed, name=folded)
    if who and not names:
        text = (statement.get("value") or who).text.lower() if is_listed else statement.text
        key = f"?{breed or category or _key(who.text)}"
        yield Claim(statement.kind, key, as_written(text), category=category, subtype=breed)


def _own_name(statement: Statement, day: date | None) -> Iterator[Claim]:
    if detail := statement.get("name"):
        first = _key(detail.text.split()[0])
        yield Claim("name", _key(detail.text), as_written(_as_name(detail.text)), name=first)


def _vehicle(statement: Statement, day: date | None) -> Iterator[Claim]:
    make, model = (_meaning(statement.get(slot)) for slot in ("make", "model"))
    if detail := statement.get("value"):
        yield Claim("vehicle", model or make, as_written(detail.text), category=make, subtype=model)


def _meaning(detail: Detail | None) -> str:
    return detail.meaning or _key(detail.text) if detail else ""


def _address(statement: Statement, day: date | None) -> Iterator[Claim]:
    """Its key is the street's own name with the house number, so that "Rd" and "Road" agree."""
    value, street, house, code = map(statement.get, ("value", "street", "house", "postcode"))
    postcode = _key(code.text) if code else ""
    general = statement.rule.language.words("street_word").entries
    words = split_words(fold(street.text)) if street else []
    road = _key("".join(word for word in words if (word,) not in general))
    if value and (road + postcode).strip("0"):
        key = f"{road}/{_key(house.text) if house else ''}" if road else postcode
        yield Claim("address", key, as_written(value.text), category=road, subtype=postcode)


def _contact(statement: Statement, day: date | None) -> Iterator[Claim]:
    fold_value = fold_email if statement.kind == "email" else fold_phone
    if (detail := statement.get("value")) and (key := fold_value(_spelt_out(detail))):
        yield Claim(statement.kind, key, as_written(detail.text))


def _spelt_out(detail: Detail) -> str:
    """Return "ann@example.org" for "ann at example dot org"."""
    if "@" in detail.text or not any(map(str.isalpha, detail.text)):
        return detail.text
    signs = {"at": "@", "arroba": "@", "dot": ".", "punto": "."}
    return "".join(signs.get(word, word) for word in split_words(fold(detail.text)) if word not in "()")


_INTERPRETERS: dict[str, Callable[[Statement, date | None], Iterator[Claim]]] = {
    "name": _own_name,
    "address": _address,
    "phone": _contact,
    "email": _contact,
    "town": _town,
    "employer": _organisation,
    "job": _job,
    "school": _organisation,
    "age": age_claims,
    "birthday": birthday_claims,
    "family": _companion,
    "pet": _companion,
    "vehicle": _vehicle,
}
