import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextDocument

from linkaudit.gui.state import AppState
from linkaudit.gui.theme import colours, theme
from linkaudit.gui.widgets import (
    Button,
    HelpButton,
    Label,
    PostList,
    PostText,
    Table,
    VerdictBadge,
    set_tooltip,
)
from linkaudit.gui.widgets.help import HelpPopup
from linkaudit.model.account import Account, Profile, Role, post_table
from linkaudit.model.evidence import PostRef, Verdict
from tests.windows import click, shown_text, visible

MARKUP = "<img src='/x.png'><b>tea</b> &amp; toast"


@pytest.fixture
def show(qtbot):
    theme().choose("light")

    def show(widget):
        qtbot.addWidget(widget)
        widget.show()
        return widget

    yield show
    theme().choose("system")


def test_labels_tooltips_and_buttons_show_markup_as_it_is(show):
    label = show(Label(MARKUP, wrap=False))
    set_tooltip(label, MARKUP)
    tooltip = QTextDocument()
    tooltip.setHtml(label.toolTip())
    assert tooltip.toPlainText() == MARKUP
    assert label.sizeHint().width() >= label.fontMetrics().horizontalAdvance(MARKUP)
    assert show(Button("tea & toast")).shortcut().isEmpty()


def test_a_highlight_after_an_emoji_covers_the_right_letters(show):
    assert show(PostText("😀😀 tea", [(3, 6)])).marks == [(5, 8)]


@pytest.mark.parametrize(
    ("text", "side"), [("你好 tea", "left"), ("12 مرحبا tea", "right"), ("שלום", "right")]
)
def test_a_post_starts_on_the_side_of_its_own_script(show, text, side):
    post = show(PostText(text, [(0, len(text))]))
    post.resize(400, 30)
    image = post.grab().toImage()
    lit = [x for x in range(400) if image.pixelColor(x, 2) == QColor(colours().highlight)]
    assert ("left" if max(lit) < 200 else "right") == side


def test_a_post_with_no_spaces_still_wraps(show):
    post = show(PostText("x" * 400))
    assert post.heightForWidth(200) > 5 * post.heightForWidth(100_000)


def test_posts_come_a_few_at_a_time_and_vanish_with_names(qapp, show):
    texts = [f"marmalade {number}" for number in range(10)]
    account = Account("x", Profile("ann"), post_table(text=texts, time=["2020-05-17 09:30"] * 10))
    state = AppState()
    state.set_accounts([account], [Role()])
    posts = show(PostList(state, [PostRef(account.ref, "posts", row) for row in range(10)]))
    assert [post.text for post in visible(posts, PostText)] == texts[:8]
    click(posts, "Show more (2 left)")
    qapp.processEvents()
    assert [post.text for post in visible(posts, PostText)] == texts
    assert "@ann · 2020-05-17 09:30 UTC" in shown_text(posts)
    state.set_hide_names(True)
    qapp.processEvents()
    assert set(shown_text(posts).splitlines()) == {"Account A", "Text hidden", "Show more (2 left)"}


def test_a_short_table_needs_no_scrolling(show):
    table = show(Table("Ranks", ["Model", "Rank"], [["a", "1"], ["b", "22"]], numeric=[1]))
    assert table.verticalScrollBar().maximum() == 0


def test_a_badge_has_words_and_follows_the_theme(show):
    badge = show(VerdictBadge(Verdict.LINKED))
    assert badge.text() == "Can be linked"
    fills = []
    for choice in ("light", "dark"):
        theme().choose(choice)
        fills.append(badge.grab().toImage().pixelColor(badge.width() // 2, 1).lightness())
    assert fills[0] > 200 > 80 > fills[1]


def test_help_opens_and_closes_from_the_keyboard(qtbot, show):
    help_button = show(HelpButton("rank"))
    qtbot.keyClick(help_button, Qt.Key.Key_Space)
    (popup,) = visible(help_button, HelpPopup)
    assert "Rank 1 means that you come first" in shown_text(popup)
    qtbot.keyClick(popup, Qt.Key.Key_Escape)
    assert visible(help_button, HelpPopup) == []
