import pytest
from PIL import Image, ImageOps

from linkaudit.model.evidence import Verdict
from linkaudit.profiles.results import Agreement
from linkaudit.support.messages import Redaction
from tests.profiles.people import drawing, encoded, silhouette, unlike


def ids(start, stop):
    return frozenset(map(str, range(start, stop)))


def test_nearby_places_are_alike_and_a_small_town_says_more_than_a_city():
    city = unlike({"location": "Brooklyn, NY"}, {"location": "NYC"})
    town = unlike({"location": "Akureyri"}, {"location": "Akureyri, Iceland"})
    assert city.attributes["location"].agreement is Agreement.ALIKE
    assert 0 < city.attributes["location"].contribution < town.attributes["location"].contribution
    assert (city.finding.verdict, town.finding.verdict) == (Verdict.NO_LINK_FOUND, Verdict.CANNOT_TELL)


def test_distant_places_give_their_distance():
    row = unlike({"location": "Paris"}, {"location": "Berlin"}).attributes["location"]
    assert (row.agreement, str(row.comparison)) == (Agreement.UNLIKE, "The places are about 880 km apart.")


def test_everywhere_is_no_place():
    row = unlike({"location": "Everywhere"}, {"location": "Everywhere"}).attributes["location"]
    assert (row.agreement, row.contribution, row.look_alikes) == (Agreement.UNAVAILABLE, 0, None)


@pytest.mark.parametrize(
    "alter",
    [
        lambda image: image.resize((73, 73)),
        lambda image: image.crop((40, 10, 380, 350)),
        lambda image: ImageOps.mirror(image.crop((50, 50, 350, 350))).resize((128, 128)),
        lambda image: image.convert("L"),
    ],
)
def test_an_altered_copy_of_an_avatar_links_with_high_confidence(alter):
    copy = encoded(alter(drawing(1)), "JPEG", quality=40)
    result = unlike({"avatar": encoded(drawing(1))}, {"avatar": copy})
    assert result.guard > 0.9
    assert result.finding.verdict is Verdict.LINKED
    assert str(result.finding.why) == "Both avatars are the same picture."
    assert result.attributes["photo"].guard_without < 0.01


def test_a_shared_banner_is_the_picture_shown():
    banner = encoded(drawing(3, (600, 200)))
    first, second = ({"avatar": encoded(drawing(seed)), "banner": banner} for seed in (1, 2))
    row = unlike(first, second).attributes["photo"]
    assert (str(row.comparison), row.anonymous.image) == ("Both banners are the same picture.", banner)


@pytest.mark.parametrize("seed", range(2, 8))
def test_different_pictures_do_not_match(seed):
    result = unlike({"avatar": encoded(drawing(1))}, {"avatar": encoded(drawing(seed))})
    assert result.attributes["photo"].agreement is Agreement.UNLIKE


@pytest.mark.parametrize(
    "data",
    [
        encoded(Image.new("RGB", (200, 200), "teal")),
        encoded(Image.new("RGBA", (1, 1))),
        encoded(Image.linear_gradient("L")),
        encoded(silhouette()),
        encoded(silhouette().resize((48, 48)), "JPEG", quality=60),
        b"no picture",
    ],
    ids=["blank", "transparent", "gradient", "silhouette", "small silhouette", "damaged"],
)
def test_default_and_blank_avatars_never_match(data):
    result = unlike({"avatar": data}, {"avatar": data})
    assert result.attributes["photo"].agreement is Agreement.UNAVAILABLE
    assert result.finding.verdict is Verdict.NO_LINK_FOUND


@pytest.mark.parametrize(
    ("first", "second", "found"),
    [
        (ids(0, 100), ids(50, 150), True),
        (ids(0, 200), ids(190, 400), False),
        (ids(0, 3), ids(1, 4), False),
        (ids(0, 100), ids(50, 100_000), False),
    ],
    ids=["half", "a few celebrities", "tiny lists", "half, of a list that holds everyone"],
)
def test_shared_follows_are_weighed_by_the_size_of_the_lists(first, second, found):
    result = unlike({"following": first}, {"following": second})
    assert (result.finding.verdict is Verdict.AT_RISK) == found
    is_shown_alike = result.attributes["friends"].agreement is Agreement.ALIKE
    assert (result.finding.verdict is Verdict.NO_LINK_FOUND) != is_shown_alike


@pytest.mark.parametrize("shared", [40, 100])
def test_many_shared_follows_show_a_circle_and_never_a_person(shared):
    result = unlike({"following": ids(0, 100)}, {"following": ids(100 - shared, 200 - shared)})
    assert (result.finding.verdict, result.finding.why.code) == (Verdict.AT_RISK, "same_friends")
    assert result.guard < 0.5


@pytest.mark.parametrize("shared", range(0, 60, 4))
@pytest.mark.parametrize("location", [None, "London", "Akureyri"])
def test_no_link_found_never_stands_above_a_confident_guard(shared, location):
    first, second = (
        {"following": ids(start, start + 100), "location": location} for start in (0, 100 - shared)
    )
    result = unlike(first, second, network_size=30)
    assert result.guard < 0.5 or result.finding.verdict is not Verdict.NO_LINK_FOUND


def test_equal_fingerprints_are_the_same_picture_and_different_ones_are_not_compared():
    same = unlike({"avatar_fingerprint": "f1"}, {"banner_fingerprint": "f1"})
    assert (same.finding.verdict, same.finding.why.code) == (Verdict.LINKED, "avatar_is_banner")
    row = unlike({"avatar_fingerprint": "f1"}, {"avatar_fingerprint": "f2"}).attributes["photo"]
    assert (row.agreement, row.comparison.code) == (Agreement.UNAVAILABLE, "fingerprint_only")


def test_a_hidden_website_is_never_said_to_differ():
    hidden = {"website": "https://t.co/abc", "bio": "see https://one.example"}
    row = unlike(hidden, {"website": "two.example"}).attributes["website"]
    assert (row.agreement, row.comparison.code) == (Agreement.UNAVAILABLE, "opaque_link")


def test_follow_lists_of_different_platforms_are_not_compared():
    row = unlike({"following": ids(0, 99)}, {"following": ids(0, 99), "platform": "bluesky"}).attributes[
        "friends"
    ]
    assert (row.agreement, row.comparison.code) == (Agreement.UNAVAILABLE, "other_platform")


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        (
            "Beekeeper, lapsed cellist and collector of tide tables. Sourdough evangelist.",
            "lapsed cellist | beekeeper | tide tables collector | sourdough evangelist",
            Verdict.AT_RISK,
        ),
        ("Views are my own.", "Views are my own", Verdict.NO_LINK_FOUND),
        ("Writer. https://t.co/abc", "Runner https://t.co/abc", Verdict.NO_LINK_FOUND),
        (None, "Late thoughts of @MartaLQ", Verdict.AT_RISK),
        (None, "Pictures by Marta Lindqvist", Verdict.AT_RISK),
    ],
)
def test_bios(first, second, verdict):
    assert unlike({"bio": first}, {"bio": second}).finding.verdict is verdict


@pytest.mark.parametrize(
    ("first", "second", "agreement"),
    [
        ("tidetables.example", "HTTPS://www.tidetables.example/?utm_source=x", Agreement.ALIKE),
        ("https://instagram.com/one", "https://instagram.com/another", Agreement.UNLIKE),
        ("https://youtube.com/watch?v=one", "https://youtube.com/watch?v=two", Agreement.UNLIKE),
        ("https://t.co/abc", "https://t.co/abc", Agreement.UNAVAILABLE),
        ("https://t.co/abc", "https://t.co/xyz", Agreement.UNAVAILABLE),
        (None, "https://example.org/@martalq", Agreement.ALIKE),
    ],
)
def test_websites(first, second, agreement):
    assert unlike({"website": first}, {"website": second}).attributes["website"].agreement is agreement


def test_redaction_hides_numbers_that_would_give_a_place_or_a_profile_away():
    profile = {"location": "NYC", "following": ids(0, 45)}
    rows = unlike(profile, profile).to_dict(Redaction())["attributes"]
    assert rows["location"]["comparison"].endswith("where about ••• people live.")
    assert rows["location"]["discriminability"]["sentence"].startswith("About ••• people")
    assert rows["friends"]["identified"] == "Follows •••"
    assert rows["friends"]["comparison"].startswith("••• of the •••")
