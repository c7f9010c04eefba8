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
