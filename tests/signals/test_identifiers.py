import pytest

from linkaudit.model.account import Identifier
from tests.accounts import account, day, signal


def shared(ours, theirs):
    return signal("identifier", account("ann", identifiers=[ours]), account("bo", identifiers=[theirs]))


@pytest.mark.parametrize(
    ("kind", "ours", "theirs", "mask", "leaks"),
    [
        ("email", "Ann.Leat+alt@gmail.com", "annleat@googlemail.com", "a•••@•••.com", True),
        ("phone", "+44 7700 900123", "07700900123", "•••23", True),
        ("signup_ip", "203.0.113.7", "::ffff:203.0.113.7", "203.•••", False),
        ("signup_ip", "2001:db8:1:2::5", "2001:db8:1:2:9::1", "2001:•••", False),
        ("device", "AB12CD34EF", "ab12cd34ef", "•••ef", False),
    ],
)
def test_spellings_are_folded_and_masked(kind, ours, theirs, mask, leaks):
    found = shared(Identifier(kind, ours), Identifier(kind, theirs))
    assert (found.visible_to, found.strength >= 0.9, found.leak is not None) == ("platform", True, leaks)
    assert (found.evidence[0].value, found.why.fields) == (mask, {"value": mask})


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        ("email", "user@example.org"),
        ("email", ""),
        ("phone", "+00000000000"),
        ("login_ip", "0.0.0.0"),
        ("login_ip", "?"),
        ("device", "xxxx"),
    ],
)
def test_blanked_values_match_nothing(kind, value):
    assert shared(Identifier(kind, value), Identifier(kind, value)) is None


def test_dots_tell_mailboxes_apart_outside_gmail():
    assert shared(Identifier("email", "j.lee@corp.example"), Identifier("email", "jlee@corp.example")) is None


def test_a_login_address_is_a_link_only_in_one_sitting():
    def login(time):
        return Identifier("login_ip", "203.0.113.7", time)

    assert shared(login(day(0)), login(day(0, 30))).strength == 0.95
    assert shared(login(day(0)), login(day(90))).strength == 0.75


def test_posting_the_other_accounts_address():
    bo = account("bo", identifiers=[Identifier("email", "bo@leat.example")])
    found = signal("identifier", account("ann", ["mail bo@leat.example"]), bo)
    assert found.why.text() == "@ann shows the e-mail address b•••@•••.exa, with which @bo is registered."
    assert found.evidence[0].posts[0].spans == ((5, 20),)
