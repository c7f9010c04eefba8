from functools import partial

from linkaudit.model.account import Role
from tests.accounts import FILLER, account, day, marked, signal, strength

detail = partial(strength, "personal_detail")
SECRET_FIRST = Role(secret=True), Role()


def test_a_shared_address_is_a_link_and_is_masked():
    ann, bo = account("ann", ["write to Ann+x@leat.example"]), account("bo", bio="ann@leat.example")
    found = signal("personal_detail", ann, bo)
    assert found.strength >= 0.9
    assert (found.evidence[0].value, found.evidence[0].profiles) == ("a•••@•••.exa", (bo.ref,))


def test_a_phone_number_in_two_spellings():
    assert detail(account("ann", ["ring +44 7700 900123"]), account("bo", ["on 07700 900123!"])) == 0.8


def test_a_helpline_is_nobodys():
    rows = ["Call 1-800-273-8255"]
    assert detail(account("ann", rows), account("bo", rows)) == 0


def test_a_small_town_that_both_keep_naming():
    ann, bo = (
        account(name, [f"I was in Todmorden {when}" for when in ("today", "again", "last week")])
        for name in "ab"
    )
    found = signal("personal_detail", ann, bo)
    assert (found.strength, found.why.text()) == (0.55, "Both accounts name the place Todmorden.")


def test_the_town_and_name_on_the_other_profile():
    bo = account("bo", location="Todmorden, UK", name="Tamsin Quillowby")
    assert detail(account("ann", ["rain in Todmorden"] * 3), bo) == 0.55
    assert detail(account("ann", ["I am tamsin quillowby"]), bo) == 0.6
    assert detail(account("ann", FILLER), account("bo", name="Good Morning")) == 0


def test_rare_words_are_at_risk_at_most():
    rows = [f"I took {name} to the park today" for name in ("Zorblat", "Wuffles", "Quillow", "Snorkfeld")] * 3
    ann, bo = account("ann", rows), account("bo", rows)
    found = signal("personal_detail", ann, bo)
    assert 0.5 <= found.strength < 0.9
    assert {item.value for item in found.evidence} == {"Zorblat", "Wuffles", "Quillow", "Snorkfeld"}


def test_a_language_that_the_tables_lack_is_not_rare():
    rows = [
        "Tänään satoi koko päivän",
        "Huomenna mennään kauppaan ostamaan maitoa",
        "Kiitos kaikille ystäville",
    ]
    assert detail(account("ann", rows * 5), account("bo", rows * 5)) == 0


def test_a_spot_that_both_return_to():
    def tagged(handle, latitude, days):
        return account(
            handle, [{"time": day(n), "latitude": latitude, "longitude": -2.097} for n in range(days)]
        )

    assert detail(tagged("ann", 53.714, 3), tagged("bo", 53.715, 3)) == 0.8
    assert detail(tagged("ann", 53.714, 3), tagged("bo", 53.715, 1)) == 0.45
    assert detail(tagged("ann", 53.714, 3), tagged("bo", 53.75, 3)) == 0


def test_identifying_words_count_in_a_secret_account_only():
    ann, bo = account("ann", once_public=["late shift at St. Brigid's"]), account("bo", FILLER)
    found = signal("personal_detail", ann, bo, SECRET_FIRST, ["st brigid", "leeds"])
    assert (found.strength, marked(found.evidence[0], ann)) == (0.7, ["St. Brigid"])
    assert signal("personal_detail", bo, ann, SECRET_FIRST, ["st brigid"]) is None


def test_an_identifying_address_is_masked():
    ann = account("ann", ["mail ann@leat.example"])
    found = signal("personal_detail", ann, account("bo"), SECRET_FIRST, ["ann@leat.example"])
    assert found.evidence[0].value == "a•••@•••.exa"
