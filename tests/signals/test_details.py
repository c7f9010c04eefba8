from functools import partial

import pytest

from linkaudit.model.account import Identifier, Role, public_texts
from linkaudit.report.masking import registered_masker
from linkaudit.signals.find import find_signals
from linkaudit.signals.slips import slips_in
from tests.accounts import FILLER, account, day, marked, signal, strength

detail = partial(strength, "personal_detail")
SECRET_FIRST = Role(secret=True), Role()


def test_a_shared_address_is_a_link_and_is_masked():
    ann, bo = account("ann", ["write to Ann+x@leat.example"]), account("bo", bio="ann@leat.example")
    found = signal("personal_detail", ann, bo)
    assert found.strength >= 0.9
    assert found.evidence[0].value == "a•••@•••.exa"
    assert [(each.account, each.field) for each in found.evidence[0].profiles] == [(bo.ref, "bio")]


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


def test_dots_matter_outside_gmail():
    def showing(*addresses):
        return [account(name, [address]) for name, address in zip("ab", addresses, strict=True)]

    assert detail(*showing("j.lee@corp.example", "jlee@corp.example")) == 0
    assert detail(*showing("j.lee88x@gmail.com", "jlee88x@googlemail.com")) == 0.92


def test_an_address_that_both_only_repost_is_nobodys():
    rows = ["RT @cy: write to cy@leat.example"]
    assert detail(account("ann", reposts=rows), account("bo", reposts=rows)) == 0


@pytest.mark.parametrize(
    "rows",
    [
        ["Diese Woche habe ich endlich das Buch gelesen", "Nächste Woche kommt mein Buch aus der Druckerei"],
        ["Hoje estou muito feliz com tudo isso", "Gostei muito do filme que vimos ontem"],
        ["Thanks so much for all of this my friend, muito obrigado", "that was a great show, muito bom"],
    ],
)
def test_everyday_words_are_neither_rare_nor_towns_in_any_language(rows):
    assert detail(account("ann", rows * 5), account("bo", rows * 5)) == 0


def test_rare_names_and_towns_are_found_in_another_language():
    rows = [
        f"Heute war ich mit {name} wieder in Bad Berleburg spazieren"
        for name in ("Zorblat", "Wuffel", "Quillow")
    ]
    found = signal("personal_detail", account("ann", rows), account("bo", rows))
    assert found.strength >= 0.5
    assert sorted(item.value for item in found.evidence) == ["Bad Berleburg", "Quillow", "Wuffel", "Zorblat"]


def test_a_word_that_is_marked_as_common_stops_counting():
    rows = [f"I took {name} to Todmorden today" for name in ("Zorblat", "Wuffles", "Quillow")]
    common = ["todmorden", "Zorblat", "wuffles", "QUILLOW"]
    signals = find_signals(account("ann", rows), account("bo", rows), common_terms=common)
    assert "personal_detail" not in [each.kind for each in signals]


def test_a_mention_is_quoted_as_it_stands_and_counts_once():
    ann = account("ann", ["tea with @tamsin_quillowby"])
    (only,) = find_signals(ann, account("tamsin_quillowby", name="Tamsin Quillowby"))
    assert only.kind == "cross_reference"
    (only,) = find_signals(ann, account("bo", name="Tamsin Quillowby"))
    assert only.why.text() == "@ann writes “@tamsin_quillowby”, which spells the name on the profile of @bo."


def test_geotags_near_the_town_on_the_other_profile():
    ann = account("ann", [{"time": day(n), "latitude": 53.714, "longitude": -2.097} for n in range(3)])
    assert detail(ann, account("bo", location="Todmorden")) == 0.55
    assert detail(ann, account("bo", location="Lima")) == 0


@pytest.mark.parametrize(
    ("word", "row", "shown"),
    [
        ("Beltane", "what a day #BeltaneBakes", "Beltane"),
        ("Beltane", "see https://mirabeltanebakes.example/a", "beltane"),
        ("Mira", "ask @AskMiraNow", "Mira"),
        ("Strauß", "bei Frau STRAUSS", "STRAUSS"),
        ("Strauss", "#StraußBäckt", "Strauß"),
        ("Алёна", "это Алена", "Алена"),
        ("Алена", "это Алёна", "Алёна"),
        ("Mira Beltane", {"text": "look", "attached_text": "signed by Mira Beltane"}, "Mira Beltane"),
        ("Mark", "#marketing", None),
        ("Paris", "#parish https://a.example/comparison", None),
        ("Beltane", "beltaner", None),
    ],
)
def test_every_spelling_of_an_identifying_word(word, row, shown):
    ann = account("ann", [row])
    found = signal("personal_detail", ann, account("bo"), SECRET_FIRST, [word])
    spans = found.evidence[0].posts[0].spans if found else ()
    assert [public_texts(ann.posts)[0][start:end] for start, end in spans] == ([shown] if shown else [])


def test_words_typed_after_a_repost_are_public_too():
    ann = account("ann", reposts=["RT @cy: lovely day. <- agreed, says Mira Beltane"])
    assert signal("personal_detail", ann, account("bo"), SECRET_FIRST, ["Mira Beltane"]).strength == 0.7


def test_a_name_and_its_own_surname_are_one_identifying_word():
    ann, bo = (account(name, ["Mira Beltane of Todmorden"]) for name in "ab")
    assert signal("personal_detail", ann, bo, SECRET_FIRST, ["Mira Beltane", "Beltane"]).strength == 0.85
    assert signal("personal_detail", ann, bo, SECRET_FIRST, ["Mira Beltane", "Todmorden"]).strength == 0.93


def test_a_well_known_town_among_very_many_is_only_a_lead():
    def traveller(handle, towns):
        return account(handle, [f"back in {town}" for town in towns] * 3)

    def town_strength(town):
        ann = traveller(
            "ann", [town, "Driffield", "Bridlington", "Wokingham", "Yateley", "Thornbury", "Haxby"]
        )
        bo = traveller("bo", [town, "Perkasie", "Quakertown", "Lansdale", "Doylestown", "Payson", "Valdosta"])
        findings = (each for found in find_signals(ann, bo) for each in found.findings)
        return max(each.strength for each in findings)

    assert (town_strength("Palo Alto"), town_strength("Todmorden")) == (0.45, 0.55)


def test_passing_the_same_spots_once_each_is_no_haunt():
    rows = [{"time": day(n), "latitude": 53.714 + n / 50, "longitude": -2.097} for n in range(6)]
    assert detail(account("ann", rows), account("bo", rows)) == 0.55
    drifting = [row | {"latitude": 53.714 + n / 1000} for n, row in enumerate(rows[:3])]
    assert detail(account("ann", drifting), account("bo", drifting)) == 0.8


def test_a_word_that_opens_a_sentence_is_no_town():
    ann = account("ann", ["Находка дня: старая книга", "Мирный день. Свободный вечер у меня"] * 3)
    bo = account("bo", ["Находка для шпиона", "Свободный человек. Мирный атом в каждый дом"] * 3)
    assert detail(ann, bo) == 0


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("chip in https://paypal.me/leat88", "Donations: https://www.paypal.com/paypalme/Leat88."),
        ("chip in https://ko-fi.com/leat88", "Support me: Ko-fi.com/leat88"),
        ("my run https://www.strava.com/athletes/8812731", "https://strava.com/athletes/8812731?oq=1"),
    ],
)
def test_one_page_for_paying_or_reaching_a_person_makes_a_suspect(ours, theirs):
    ann = account("ann", [ours])
    for bo in account("bo", [theirs]), account("bo", bio=theirs):
        assert 0.5 <= detail(ann, bo) < 0.9
    assert 0.75 < detail(account("ann", bio=ours), account("bo", bio=theirs)) < 0.9


def test_a_payment_page_that_is_reposted_marked_or_another_persons_is_nothing():
    text = "chip in https://paypal.me/leat88"
    ann = account("ann", [text])
    assert detail(ann, account("bo", reposts=[text])) == 0
    assert detail(ann, account("bo", [f"{text}1", "notpaypal.me/leat88"])) < 0.5
    found = find_signals(ann, account("bo", bio=text), common_terms=["paypal.me/leat88"])
    assert not any(each.strength >= 0.5 for each in found)


@pytest.mark.parametrize(
    "spelt",
    [
        "ann.leat [at] mill [dot] example",
        "ann(dot)leat(AT)mill.example",
        "ann.leat at mill dot example",
        "ann.leat (arroba) mill punto example",
    ],
)
def test_an_address_that_is_spelt_out_is_the_same_mailbox(spelt):
    address = "ann.leat@mill.example"
    ann = account("ann", [f"mail {address}"], identifiers=[Identifier("email", address)])
    bo = account("bo", [f"Write to {spelt}. Thanks"])
    found = signal("personal_detail", ann, bo)
    assert found.strength >= 0.9
    assert marked(found.evidence[0], ann, bo) == [address, spelt]
    assert set(registered_masker([ann])(spelt)) == {"•"}


def test_a_site_that_is_spelt_out_is_no_mailbox():
    texts = ["find us at mill dot example", "from 2pm at mill dot example", "see you (at last). Bye"]
    assert detail(account("ann", texts), account("bo", texts)) < 0.5


def test_a_draft_with_the_other_accounts_payment_page_is_marked():
    [mark] = slips_in("Tips: ko-fi.com/leat88", [account("ann", FILLER, bio="ko-fi.com/leat88")])
    assert (mark.span, str(mark.why)) == ((6, 22), "@ann also links ko-fi.com/leat88.")
