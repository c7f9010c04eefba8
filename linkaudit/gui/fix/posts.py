"""The posts of a secret account that deserve a look, those that name the user first."""

from functools import partial

from linkaudit.advice.review import PostToReview, posts_to_review
from linkaudit.auditing.results import Report
from linkaudit.gui.export.report import save_posts_to_review
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import Awaited, Button, Card, Inset, Item, Label, Rows, note, post_inset
from linkaudit.model.evidence import Verdict
from linkaudit.support.i18n import _, ngettext

_POSTS_AT_A_TIME = 8
_REASONS_SHOWN = 3


def review_part(state: AppState, report: Report, account: int) -> list[Item]:
    """Return the posts of one account, once they are gathered."""
    owner = report.accounts[account].account.ref

    def show(everyones: list[PostToReview]) -> list[Item]:
        posts = [each for each in everyones if each.post.account == owner]
        if not posts:
            card = Card()
            card.add(note(_("No single post of this account was found to give you away.")))
            return [card]
        title = ngettext("{count:,} post to review", "{count:,} posts to review", len(posts))
        card = Card(title.format(count=len(posts)))
        save = Button(_("Save with their addresses…"), kind="quiet", icon_name="save")
        save.clicked.connect(lambda: save_posts_to_review(card.window(), state))
        card.header.addWidget(save)
        card.add(Rows([partial(_post, state, each) for each in posts], _POSTS_AT_A_TIME))
        return [card]

    return [Awaited(_("Gathering the posts…"), partial(posts_to_review, report, state.concern), show)]


def _post(state: AppState, review: PostToReview) -> Inset:
    first, *others = (state.say(reason) for reason in review.reasons[:_REASONS_SHOWN])
    gravest = note(first, "warning", Verdict.LINKED) if review.names_user else Label(first, "caption")
    return post_inset(state, review.post, gravest, *(Label(text, "caption") for text in others))
