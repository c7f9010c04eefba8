"""The habits or words that two accounts share, each opening to the posts that show it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    Awaited,
    Divider,
    ElidedLabel,
    IconOpener,
    Item,
    Label,
    Meter,
    PostList,
    Rows,
    cells,
    column,
    row,
)
from linkaudit.model.evidence import PostRef
from linkaudit.report.charts.features import is_estimate, rate_figures, rates
from linkaudit.report.posts import feature_posts, in_turns
from linkaudit.report.sides import Sides
from linkaudit.style.results import Feature
from linkaudit.support.i18n import _
from linkaudit.support.progress import Progress

_POSTS_PER_ACCOUNT = 50
_ROWS_AT_A_TIME = 6
_SHARES = (5, 3, 3, 3)  # of a row's width: the feature's name, and its three rates
_OPENER_WIDTH = 28


def habit_table(state: AppState, sides: Sides, features: Sequence[Feature]) -> Item:
    """Return a row for each feature, with the share of posts that show it in each account and the crowd."""
    names = (
        *sides.names(state.redaction),
        _("Usual (estimate)") if is_estimate(features) else _("Strangers"),
    )
    head = cells([ElidedLabel(text, "section") for text in (_("Share of posts with it"), *names)], _SHARES)
    head.addSpacing(_OPENER_WIDTH + head.spacing())
    rows = Rows([partial(HabitRow, state, sides, each) for each in features], _ROWS_AT_A_TIME, spacing=0)
    scale = Label(
        _("Each row has its own scale: the longest bar is the largest of its three shares."), "caption"
    )
    return column(head, rows, scale, spacing=6)


class HabitRow(QWidget):
    """One feature with its three rates."""

    def __init__(self, state: AppState, sides: Sides, feature: Feature) -> None:
        super().__init__()
        name, shares = state.say(feature.label), rates(feature)
        meters = [
            _meter(figure, share / (max(shares) or 1), side)
            for side, (share, figure) in enumerate(zip(shares, rate_figures(feature), strict=True))
        ]
        self.opener = IconOpener(
            _("Posts that show: {habit}").format(habit=name),
            lambda: [posts_with_pattern(state, sides, feature.pattern)],
        )
        self.opener.setFixedWidth(_OPENER_WIDTH)
        self.opener.content.setContentsMargins(0, 0, 0, 6)
        line = cells([Label(name), *meters], _SHARES)
        line.addWidget(self.opener)
        layout = column(Divider(), line, self.opener.content, spacing=3)
        layout.setContentsMargins(0, 0, 0, 3)
        self.setLayout(layout)


def posts_with_pattern(state: AppState, sides: Sides, pattern: str) -> Awaited:
    """Return the posts of both sides that match a feature's pattern, highlighted, once they are found."""

    def find(progress: Progress) -> list[PostRef]:
        anonymous = feature_posts(sides.anonymous, pattern, _POSTS_PER_ACCOUNT)
        progress.update(0.5)
        return in_turns(anonymous + feature_posts(sides.identified, pattern, _POSTS_PER_ACCOUNT))

    def show(posts: list[PostRef]) -> list[Item]:
        return [PostList(state, posts) if posts else Label(_("None of your posts has it."), "muted")]

    return Awaited(_("Looking through your posts…"), find, show)


def _meter(text: str, length: float, side: int) -> QWidget:
    figure = Label(text, wrap=False)
    figure.setFixedWidth(figure.fontMetrics().horizontalAdvance("<0.01% "))
    cell = QWidget()
    cell.setLayout(row(figure, Meter(length, side), spacing=2))
    return cell
