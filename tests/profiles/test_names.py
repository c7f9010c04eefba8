import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linkaudit.model.evidence import Verdict
from linkaudit.profiles.check import check_profiles
from linkaudit.profiles.model import profile_model
from linkaudit.profiles.names import Names, name_features
from linkaudit.profiles.spelling import read_handle, read_name
from tests.profiles.people import account

FOUND = (Verdict.AT_RISK, Verdict.LINKED)


@pytest.fixture
def tables():
    return profile_model().tables


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Dr. José García-Núñez, PhD", ["jose", "garcia", "nunez"]),
        ("Дмитрий Иванов", ["dmitriy", "ivanov"]),
        ("王伟", ["wang", "wei"]),
        ("𝓐𝓷𝓷 🌻 O’Neill (she/her)", ["ann", "oneill"]),
        ("J0hn Sm1th", ["john", "smith"]),
        ("Test Account 2", []),
    ],
)
def test_a_name_is_reduced_to_its_parts(tables, text, parts):
    assert list(read_name(text, tables).parts) == parts


@pytest.mark.parametrize(
    ("text", "stem"),
    [
        ("Night_Owl_1987", "nightowl"),
        ("n1ght0wl", "nightowl"),
        ("he11o_w0rld", "helloworld"),
        ("RepAnnExample", "annexample"),
        ("bloggs4congress", "bloggs"),
        ("user4711", ""),
    ],
)
def test_a_handle_is_reduced_to_its_stem(tables, text, stem):
    assert read_handle(text, tables).stem == stem


def test_rarity_follows_how_many_people_use_a_word(tables):
    assert tables.name_parts["smith"] < tables.name_parts["lindqvist"]
    assert (
        tables.spelling_rarity("john")
        < tables.spelling_rarity("coffee")
        < 10
        < tables.spelling_rarity("zxqv")
    )


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("John Smith", "js_runs"), ("John Smith", "harbourfox")),
        (("Marta Lindqvist", "ml"), ("Lindqvist, Marta", "harbourfox")),
        (("Zoë Núñez", "zn"), ("ZOE NUNEZ", "harbourfox")),
        (("Дмитрий Иванов", "dimon"), ("Dmitry Ivanov", "harbourfox")),
        (("Robert Kowalczyk", "rk"), ("Bob Kowalczyk", "harbourfox")),
        (("Marta Lindqvist", "seaswim"), ("Harbour Fox", "martalindqvist")),
        (("Marta Lindqvist", "night_owl"), ("Harbour Fox", "n1ght0wl")),
        (("Marta Lindqvist", "alice"), ("Harbour Fox", "alice_2")),
        ((None, "john"), (None, "John")),
        (("John Smith", "seaswim"), ("Harbour Fox", "smith_john")),
        (("🦊🌙", "seaswim"), ("🦊🌙", "harbourfox")),
        (("Priya Sen", "seaswim"), ("Priya Sen", "harbourfox")),
        (("Coffee ☕", "seaswim"), ("coffee ☕", "harbourfox")),
    ],
)
def test_a_matching_name_or_handle_is_found_however_common_or_disguised(first, second):
    assert check_profiles(account(*first), account(*second)).finding.verdict in FOUND


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("Marta Lindqvist", "martalq"), ("Harbour Fox", "dusk_owl")),
        (("Michael Brown", "michael_b"), ("Michael Okafor", "michaelok")),
        (("Michael", "seaswim"), ("Michael", "dusk_owl")),
        (("Rep. Ann Example", "RepAnnExample"), ("Rep. Joe Bloggs", "RepJoeBloggs")),
        (("Example for Congress", "example4congress"), ("Bloggs for Congress", "bloggs4congress")),
        ((None, "user1"), (None, "user2")),
        (("User 1", "user1"), ("User 2", "user2")),
        (("Test User", "account_0017a"), ("Test User", "account_0018b")),
        (("Speaker 1", "speaker1"), ("Speaker 2", "speaker2")),
        (("a17", "a17"), ("a18", "a18")),
        (("pair12a", "pair12a"), ("pair12b", "pair12b")),
        (("Ann (they/them)", "seaswim"), ("Bob (they/them)", "dusk_owl")),
        (("Michael B.", "seaswim"), ("Michael O.", "dusk_owl")),
        (("🌻", "seaswim"), ("🦊", "dusk_owl")),
    ],
)
def test_what_strangers_often_share_links_nobody_even_in_one_city(first, second):
    a, b = (account(*names, location="Leeds, England") for names in (first, second))
    assert check_profiles(a, b).finding.verdict in (Verdict.NO_LINK_FOUND, Verdict.CANNOT_TELL)


def test_a_former_handle_links_and_is_named_as_such():
    renamed = account("Harbour Fox", "dusk_owl", former_screen_names=("vortlezanq",))
    result = check_profiles(account("Marta Lindqvist", "vortlezanq_88"), renamed)
    assert result.finding.verdict is Verdict.LINKED
    assert str(result.finding.why) == "Both handles are built on “vortlezanq”. That counts a former handle."
    assert str(result.attributes["screen_name"].anonymous.text) == "dusk_owl (formerly vortlezanq)"


words = st.sampled_from(
    ["ann", "anna", "Bob", "robert", "Smith", "smyth", "n1ght", "Rep.", "李", "_", " ", "77"]
)
texts = st.none() | st.lists(words, min_size=1, max_size=4).map("".join) | st.text(min_size=1, max_size=12)


@given(texts, texts, texts, texts)
def test_features_are_the_same_either_way_round(name_a, handle_a, name_b, handle_b):
    tables = profile_model().tables
    a, b = (
        Names(name and read_name(name, tables), handle and read_handle(handle, tables))
        for name, handle in ((name_a, handle_a), (name_b, handle_b))
    )
    np.testing.assert_allclose(name_features(a, b, tables), name_features(b, a, tables))
