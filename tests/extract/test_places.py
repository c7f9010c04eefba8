import pytest

from linkaudit.extract.gazetteer import gazetteer


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("London", ["London GB"]),
        ("London, Ontario", ["London CA"]),
        ("Paris, TX", ["Paris US"]),
        ("Greater Boston area 🇺🇸", ["Boston US"]),
        ("NYC", ["New York City US"]),
        ("Washington, D.C.", ["Washington US"]),
        ("Seattle / Toronto", ["Seattle US", "Toronto CA"]),
        ("España, Madrid", ["Madrid ES"]),
        ("sao paulo", ["São Paulo BR"]),
        ("İSTANBUL", ["Istanbul TR"]),
        ("Москва", ["Moscow RU"]),
        ("東京", ["Tokyo JP"]),
        ("Deutschland", ["Germany DE"]),
        ("Nice, France", ["Nice FR"]),
        ("ÜT: 53.797,-1.548", ["Leeds GB"]),
    ],
)
def test_a_location_is_geocoded(text, places):
    assert [f"{place.name} {place.country}" for place in gazetteer().geocode(text)] == places


@pytest.mark.parametrize(
    "text", ["Everywhere", "Earth", "The Internet", "Mars", "in or out", "she/her", "In your heart", "", "🌍"]
)
def test_what_is_no_place(text):
    assert gazetteer().geocode(text) == ()


def test_an_everyday_word_is_no_place_name():
    assert gazetteer().named("Reading") is None
    assert gazetteer().named("San Francisco").country == "US"


def test_distance_and_containment():
    paris, berlin, france = map(gazetteer().named, ("Paris", "Berlin", "France"))
    assert paris.distance_km(berlin) == pytest.approx(878, abs=5)
    assert (france.contains(paris), france.contains(berlin), paris.contains(france)) == (True, False, False)
