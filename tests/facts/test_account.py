import io
import json
from datetime import UTC, datetime, timedelta

import pytest
from PIL import Image

from linkaudit import audit
from linkaudit.facts.find import facts_of
from linkaudit.model.account import Profile
from linkaudit.support.i18n import set_language
from linkaudit.support.messages import Redaction
from tests.facts.lives import account, values

LEEDS = 53.801, -1.549


def test_one_account_with_no_models_has_its_facts_in_the_json():
    owner = account("Nice weather", "I'm a nurse and my greyhound Pickle hates rain")
    (summary,) = json.loads(json.dumps(audit([owner], models=[]).to_dict()))["accounts"]
    job, pet = (fact for fact in summary["facts"] if fact["stated"])
    assert (job["kind"], job["value"], pet["value"]) == ("job", "nurse", "Pickle (greyhound)")
    assert [(post["id"], post["spans"]) for post in job["posts"]] == [("1", [[6, 11]])]


@pytest.mark.parametrize(
    ("text", "kind", "value"),
    [
        ("I'm 34", "age", "34 in 2020, so born in 1985 or 1986"),
        ("I turned 30 today", "age", "30 in 2020, so born in 1990"),
        ("I turned 30 today", "birthday", "10 March"),
        ("my birthday is on Friday", "birthday", "13 March"),
        ("my birthday was on Friday", "birthday", "6 March"),
        ("Save the date, July 22, it's my birthday", "birthday", "22 July"),
        ("Mañana cumplo 28", "birthday", "11 March"),
        ("Mi cumpleaños es el 3/4", "birthday", "3 April"),
        ("My birthday is 3/4", "birthday", "3/4"),
    ],
)
def test_ages_and_birthdays_follow_from_the_date_of_the_post(text, kind, value):
    assert values(account(text), kind) == [value]


def test_ages_in_different_years_narrow_down_one_year_of_birth():
    owner = account("I'm 30", "I'm 33", time=["2015-12-20T12:00:00Z", "2018-01-10T12:00:00Z"])
    assert values(owner, "age") == ["33 in 2018, so born in 1984 or 1985"]
    assert len(facts_of(owner).stated[0].posts) == 2


def test_the_newer_town_comes_first_and_a_former_one_last():
    texts = "I grew up in Hull", "I live in York", "We moved to Leeds"
    owner = account(*texts, time=["2020-01-01T00:00:00Z", "2012-01-01T00:00:00Z", "2019-01-01T00:00:00Z"])
    assert [value.split()[0] for value in values(owner, "town")] == ["Leeds", "York", "Hull"]


def test_wordings_and_languages_merge_into_one_fact():
    (pet,) = facts_of(account("my dog snores", "My dog Pickle!", "Mi galgo se llama Pickle")).stated
    assert (pet.name, pet.subtype, len(pet.posts)) == ("pickle", "greyhound", 3)


def test_deleted_posts_descriptions_and_the_profile_are_read():
    profile = Profile(bio="Nurse. Tea.", location="Leeds, England")
    owner = account("look", attached_text=["my cat Tofu"], deleted=["I work at Tesco"], profile=profile)
    town, employer, job, pet = facts_of(owner).stated
    assert [each.field for each in town.profiles + job.profiles] == ["location", "bio"]
    assert (employer.is_deleted, pet.is_deleted, pet.posts[0].spans) == (True, False, ((8, 16),))


def test_a_headline_is_no_fact():
    assert not facts_of(account("Ann Lee: I'm a nurse and this is why https://news.example/a")).stated


def test_geotags_that_cluster_at_night_point_to_the_home():
    nights = [datetime(2020, 3, day, 23, tzinfo=UTC) for day in range(1, 6)]
    noons = [night + timedelta(hours=13) for night in nights * 2]
    latitudes = [LEEDS[0] + number / 5000 for number in range(5)] + [53.96] * 10
    owner = account(*["hm"] * 15, time=nights + noons, latitude=latitudes, longitude=[LEEDS[1]] * 15)
    home, work = values(owner, "geotag")
    assert "on 5 nights, probably your home" in home
    assert "on 5 days" in work
    assert values(owner, "town", stated=False) == ["Leeds"]
    assert facts_of(owner).dossier.narrowest.kind == "geotag"


def test_positions_left_in_pictures_are_found():
    exif, picture = Image.Exif(), io.BytesIO()
    exif[0x8825] = {1: "N", 2: (53.0, 48.0, 0.0), 3: "W", 4: (1.0, 33.0, 0.0)}
    Image.new("RGB", (8, 8)).save(picture, "JPEG", exif=exif)
    owner = account("hm", picture_positions=[((48.137, 11.575),)], profile=Profile(avatar=picture.getvalue()))
    assert values(owner, "picture_location") == ["53.800, -1.550, near Leeds", "48.137, 11.575, near Munich"]


def test_the_time_zone_is_a_guess_from_the_quiet_hours():
    times = [
        datetime(2020, 3, day, hour, tzinfo=UTC) for day in range(1, 29) for hour in range(7 + day % 3, 23, 3)
    ]
    times = [time + timedelta(minutes=number**2 % 59) for number, time in enumerate(times)]
    (zone,) = values(account(*["hm"] * len(times), time=times), "time_zone", stated=False)
    assert "UTC+0" in zone


def test_work_and_region_are_guessed_with_the_posts_behind_them():
    owner = account(
        "lovely day", "sawdust everywhere, sanding cabinets", "fika, then a walk round gamla stan"
    )
    town, job = facts_of(owner).guesses[:2]
    assert (str(town.value), town.posts[0].row) == ("Stockholm, Sweden", 2)
    assert (str(job.value), job.posts[0].row, len(job.posts[0].spans)) == ("carpenter", 1, 3)


def test_a_guess_is_made_from_spanish_and_named_in_the_windows_language():
    owner = account("Otra mañana en el tribunal con los jueces", "El juicio de hoy fue un lío jurídico")
    assert values(owner, "job", stated=False)[0] == "lawyer"
    set_language("es")
    try:
        assert values(owner, "job", stated=False)[0] == "abogado"
    finally:
        set_language("en")


def test_sensitive_things_are_never_guessed_and_are_hidden_with_the_names():
    hints = account("mosque, then church, then a sermon", "insulin again", "pride parade", "vote early")
    assert {fact.kind for fact in facts_of(hints).facts} <= {"job", "town"}
    said = account("I'm Muslim. I have diabetes. My birthday is 14 March. I used to live in Leeds.")
    assert values(said, "religion") + values(said, "health") == ["Muslim", "diabetes"]
    found = facts_of(said)
    hidden = json.dumps(
        [found.to_dict(said, Redaction()), [f.message.text(Redaction()) for f in found.facts]]
    )
    assert not [word for word in ("muslim", "relig", "health", "march", "leeds") if word in hidden.lower()]


def test_the_count_is_the_town_times_each_published_share():
    dossier = facts_of(account("I'm a nurse in Leeds", "I'm 35", "My cat Tofu is asleep")).dossier
    town, age, job = dossier.steps
    assert age.people / town.people == pytest.approx(4_315_866 / 328_239_523, rel=0.01)
    assert job.people / age.people == pytest.approx(4_351_170 / 328_239_523)
    assert str(dossier.count) == f"About {dossier.people} people fit this."
    assert (dossier.narrowest.kind, [fact.kind for fact in dossier.uncounted]) == ("town", ["pet"])


def test_there_is_no_count_without_a_figure():
    assert facts_of(account("I'm a nurse")).dossier.people is None
    assert len(facts_of(account("I live in Leeds", "I work as a falconer")).dossier.steps) == 1


def test_another_language_is_said_to_be_unread_but_gives_its_addresses():
    owner = account("Heute war wirklich ein sehr schöner Tag im Garten", "Ich wohne in der Hauptstraße 12")
    assert values(owner, "address") == ["Hauptstraße 12"]
    assert "German" in str(facts_of(owner).not_looked_for[0])


def test_an_account_with_no_posts_has_no_facts():
    assert facts_of(account()).facts == ()


def test_no_work_is_guessed_from_a_few_english_words_in_another_language():
    texts = "今天早上在家里喝了一杯 espresso 然后出门散步了", "这家店的 latte 真的非常好喝，下次还要再来"
    assert values(account(*texts), "job", stated=False) == []
