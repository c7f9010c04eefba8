"""Ages and birthdays, worked out from what a post says and the day on which it was written."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from linkaudit.facts.reading.statements import Statement
from linkaudit.facts.results import Claim, Private, as_written
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_AGES = range(10, 100)
_BIRTH_YEARS = range(1920, 2021)
_LAST_CENTURY_FROM = 25  # "born in '89", "born in '03"
_LEAP_YEAR = 2000
_DAY = 1 / 365.25  # in years
_MONTHS = (
    N_("January"),
    N_("February"),
    N_("March"),
    N_("April"),
    N_("May"),
    N_("June"),
    N_("July"),
    N_("August"),
    N_("September"),
    N_("October"),
    N_("November"),
    N_("December"),
)


def in_years(day: date) -> float:
    """Return a day as a year with a fraction: 2 July 2020 is about 2020.5."""
    return day.year + (day.timetuple().tm_yday - 0.5) / 366


def age_claims(statement: Statement, day: date | None) -> Iterator[Claim]:
    """Yield the age that a statement gives, with the times of birth that fit it."""
    if year_detail := statement.get("year"):
        year = int(year_detail.meaning)
        if year < 100:
            year += 1900 if year >= _LAST_CENTURY_FROM else 2000
        if year in _BIRTH_YEARS:
            yield _born_in(year, day)
        return
    detail = statement.get("age")
    if not detail or (age := int(detail.meaning)) not in _AGES:
        return
    if day is None:
        yield Claim("age", str(age), as_written(str(age)))
        return
    now = in_years(day)
    if birthday := _day_meant(statement, day):
        born = in_years(birthday) - age - _DAY, in_years(birthday) - age + _DAY
    elif "next" in statement.variants:
        born = now - age, now - age + 1
    else:
        born = now - age - 1, now - age
    yield Claim(
        "age", f"{born[0]:.2f}", age_value(age, day.year, born), born=born, subtype=f"{age} {day.year}"
    )


def age_value(age: int, year: int, born: tuple[float, float]) -> Private:
    """Return an age as it was stated, with the year of the post and the year of birth that follows."""
    first, last = int(born[0] + _DAY), int(born[1] - _DAY)
    fields = {"age": str(age), "year": str(year), "born": str(first)}
    if first >= last:
        return Private("age_born", N_("{age} in {year}, so born in {born}"), **fields)
    template = N_("{age} in {year}, so born in {born} or {later}")
    return Private("age_born_between", template, later=str(last), **fields)


def _born_in(year: int, day: date | None) -> Claim:
    if day is None:
        value = Private("born_in", N_("born in {born}"), born=str(year))
    else:
        template = N_("born in {born}, so {age} in {year}")
        value = Private(
            "born_in_aged", template, born=str(year), age=str(day.year - year), year=str(day.year)
        )
    return Claim("age", f"{year:.2f}", value, born=(year, year + 1))


def birthday_claims(statement: Statement, day: date | None) -> Iterator[Claim]:
    """Yield the birthday that a statement gives, as exactly as it and the post's date allow."""
    month = statement.get("month")
    if birthday := _day_meant(statement, day):
        number = birthday.replace(year=_LEAP_YEAR).timetuple().tm_yday
        value = Private("birthday", N_("{day} {month}"), day=birthday.day, month=_month(birthday.month))
        yield Claim("birthday", f"{birthday:%m-%d}", value, day_of_year=number)
    elif month and not statement.get("day"):
        value = Private("birth_month", N_("in {month}"), month=_month(int(month.meaning)))
        yield Claim("birthday", f"{int(month.meaning):02}", value)
    elif written := statement.get("date"):
        yield Claim("birthday", written.text, as_written(written.text))
    elif day and not month:
        value = Private("birthday_near", N_("near {day} {month}"), day=day.day, month=_month(day.month))
        yield Claim("birthday", f"{day:%m}", value)
    elif not month:
        # The reader of the post sees its date, although this export does not hold it.
        yield Claim("birthday", "", Private("birthday_undated", N_("given by the date of the post")))


def _month(number: int) -> Message:
    return Message(f"month_{number}", _MONTHS[number - 1])


def _day_meant(statement: Statement, posted: date | None) -> date | None:
    """Return the day that "tomorrow", "on Friday" or "14 March" means in a post, where that is known."""
    parts = {detail.slot: detail.meaning for detail in statement.details}
    direction = -1 if "past" in statement.variants else 1
    with suppress(ValueError, OverflowError):  # the 31st of February
        if written := statement.get("date"):
            first, second = map(int, written.text.replace(".", "/").replace("-", "/").split("/")[:2])
            # 3/4 is March in some countries and April in others.
            if max(first, second) > 12 or first == second or "day_first" in statement.variants:
                return date(_LEAP_YEAR, *((first, second) if second > 12 else (second, first)))
        elif "day" in parts and "month" in parts:
            named = date(_LEAP_YEAR, int(parts["month"]), int(parts["day"]))
            return _next_on(named, posted) if posted and statement.kind == "age" else named
        elif posted and "day" in parts:
            days = (posted + timedelta(direction * ahead) for ahead in range(62))
            return next((each for each in days if each.day == int(parts["day"])), None)
        elif posted and "weekday" in parts:
            return posted + timedelta(
                direction * (direction * (int(parts["weekday"]) - posted.weekday()) % 7)
            )
        elif posted and "days" in parts:
            return posted + timedelta(direction * int(parts["days"]))
        elif posted and "when" in parts:
            return posted + timedelta(int(parts["when"]))
        elif posted and "today" in statement.variants:
            return posted
    return None


def _next_on(named: date, posted: date) -> date:
    """Return the first such day from a month before the post on."""
    this_year = date(posted.year, named.month, 1) + timedelta(named.day - 1)
    return this_year if (posted - this_year).days < 31 else this_year + timedelta(365)
