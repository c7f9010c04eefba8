import pytest

from linkaudit.model.account import Identifier
from linkaudit.signals.slips import slips_in
from tests.accounts import account

BO = account(
    "bo",
    [
        "tea with @leat_friend and @nytimes #leatclub",
        "I was in Todmorden with my dog Zorblat https://leat.example/a",
    ],
    identifiers=[Identifier("phone", "+447700900123")],
)


def slips(text, others=(BO,), words=()):
    return [(slip.kind, text[slice(*slip.span)]) for slip in slips_in(text, others, words)]


def test_each_kind_of_slip():
    text = (
        "@bo @leat_friend we are in Todmorden with Zorblat #LeatClub https://leat.example/b or 07700 900123"
    )
    assert slips(text) == [
        ("own_account", "@bo"),
        ("contact", "@leat_friend"),
        ("place", "Todmorden"),
        ("word", "Zorblat"),
        ("hashtag", "#LeatClub"),
        ("site", "https://leat.example/b"),
        ("phone", "07700 900123"),
    ]


def test_what_is_common_or_unshared_is_no_slip():
    assert slips("tea with my dog and @nytimes and @somebody_new in Wuffleton") == []
    assert slips("") == []


def test_identifying_words_need_no_other_account_and_win_overlaps():
    assert slips("back in Todmorden", [], ["todmorden"]) == [("identifying_word", "Todmorden")]
    assert slips("back in Todmorden", [BO], ["todmorden"]) == [("identifying_word", "Todmorden")]


def test_a_handle_without_its_at_sign_is_a_slip():
    assert slips("I was leat_88 once", [account("leat_88")]) == [("own_account", "leat_88")]


@pytest.mark.parametrize(
    ("handle", "word", "is_marked"),
    [
        *(
            ("danwalker88", word, True)
            for word in ("danw_88", "@dwalker88", "dan_walker", "d4nwalker", "walker_1988")
        ),
        *(
            ("danwalker88", word, False)
            for word in ("walker", "dance", "@danielle", "route_88", "1988", "covid19")
        ),
        ("morning22", "morning1", False),
    ],
)
def test_look_alike_handles(handle, word, is_marked):
    assert slips(f"find me as {word} now", [account(handle)]) == [("look_alike", word)] * is_marked


@pytest.mark.parametrize("text", ["more at danwalker.example", "https://www.danwalker.example/shop"])
def test_the_other_accounts_website(text):
    assert slips(text, [account("bo", website="https://danwalker.example/")]) == [
        ("website", "danwalker.example")
    ]


def test_what_is_marked_as_common_is_no_slip():
    assert slips_in("#LeatClub in Todmorden", [BO], common_terms=["#leatclub", "Todmorden"]) == ()
