"""The decision and the verdict lead with the pair and the attacker that the user named."""

from PySide6.QtCore import Qt

from linkaudit.advice.results import Decision
from linkaudit.gui.accounts.card import AccountCard
from linkaudit.gui.decision import DecisionBanner
from linkaudit.gui.overview.graph import VerdictGraph
from linkaudit.gui.overview.pairs import PairRow
from linkaudit.gui.widgets import VerdictBadge
from tests.windows import choose, click, open_accounts, press, settle, shown_text, visible


def badges(root):
    return [badge.text() for badge in visible(root, VerdictBadge)]


def test_the_decision_stands_above_the_verdict_and_the_picture_opens_a_pair(qtbot, demo):
    choose(settle(qtbot, demo), "Whom you fear", "The platform or the state")
    screen = settle(qtbot, demo)
    (banner,) = visible(screen, DecisionBanner)
    (graph,) = visible(screen, VerdictGraph)
    assert (banner.decision, "Retire @quillow_moans" in shown_text(banner)) == (Decision.RETIRE, True)
    assert (
        banner.mapTo(screen, banner.rect().bottomLeft()).y() < graph.mapTo(screen, graph.rect().topLeft()).y()
    )
    assert "@quillow_moans can be linked to @tamsinquillowby" in shown_text(screen)
    where, _pair = graph.marks()[1]
    qtbot.mouseClick(graph, Qt.MouseButton.LeftButton, pos=where.center().toPoint())
    assert (demo.current, demo.state.selection) == ("evidence", (0, 2))


def test_a_worse_link_between_two_secret_accounts_does_not_take_the_headline(qtbot, window, export):
    shared = {"email": "same@example.org"}
    screen = open_accounts(
        qtbot, window, export("annabelle", ["Tea"]), export("bo", **shared), export("zebedee", **shared)
    )
    first, *_others, last = visible(screen, PairRow)
    assert "@ann" in shown_text(first)
    assert badges(screen)[0] == badges(first)[0] == "Cannot tell"
    assert badges(last) == ["At risk"]


def test_the_verdict_is_that_of_the_attacker_whom_the_user_fears(qtbot, window, export):
    shared = {"email": "same@example.org"}
    screen = open_accounts(qtbot, window, export("ann", **shared), export("zebedee", **shared))
    report = window.state.report
    assert badges(screen) == ["At risk"]
    choose(screen, "Whom you fear", "The platform or the state")
    assert badges(settle(qtbot, window)) == ["Can be linked"]
    assert "Retire @zebedee" in shown_text(screen)
    assert window.state.report is report
    assert "same@example.org" not in shown_text(window)


def test_too_few_posts_are_never_good_news(qtbot, window, export):
    text = shown_text(open_accounts(qtbot, window, export("ann", ["Tea"]), export("zebedee", ["Rain"])))
    assert "LinkAudit cannot tell whether" in text
    assert "Carry on" not in text


def test_two_accounts_joined_through_a_third_are_shown_as_a_chain(qtbot, demo):
    real, careless, careful = (account.ref.name for account in demo.state.accounts)
    for card in visible(settle(qtbot, demo, "accounts"), AccountCard)[1:]:
        click(card, "More about this account")
        choose(card, "Group", "1")
    screen = press(qtbot, demo, "Show the result")
    assert f"{real} and {careful} are joined through {careless}." in shown_text(screen)
    assert "a link between these two is expected" in shown_text(visible(screen, PairRow)[-1])
