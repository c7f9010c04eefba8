"""The findings of one kind with their evidence, each piece opening to its posts."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    STRETCH,
    Button,
    Card,
    Divider,
    Item,
    Label,
    Opener,
    PostList,
    Rows,
    column,
    note,
    row,
)
from linkaudit.model.evidence import Audience, Cause, Evidence, Finding
from linkaudit.report.posts import in_time_order, in_turns
from linkaudit.report.wording import (
    evidence_sentence,
    finding_sentence,
    post_count,
    source_name,
    where_in_profile,
)
from linkaudit.support.i18n import N_, _, dotted_line

_EVIDENCE_AT_A_TIME = 6
_MANY_POSTS, _OPENER_MARGINS = 999, 48
_WHO_SEES = {
    Audience.ANYONE: N_("Anyone can see this"),
    Audience.COPY_KEEPERS: N_("Anyone who kept a copy can see this"),
    Audience.FOLLOWERS: N_("Approved followers can see this"),
    Audience.PLATFORM: N_("The platform sees this"),
}


def findings_card(state: AppState, findings: Sequence[Finding], title: str = "") -> Card:
    """Return a card for findings of one source, strongest first."""
    strongest = findings[0]
    card = Card(title or source_name(strongest.source))
    card.header.addWidget(Label(_(_WHO_SEES[strongest.audience]), "caption", wrap=False))
    card.body.setSpacing(8)
    evidence = [item for finding in findings for item in finding.evidence]
    said = {evidence_sentence(item) for item in evidence}
    sentences = [each for finding in findings for each in (finding_sentence(finding), finding.leak) if each]
    card.add(*(Label(state.say(each)) for each in dict.fromkeys(sentences) if each not in said))
    rows = [partial(EvidenceRow, state, item, strongest.audience) for item in evidence]
    card.add(Rows(rows, _EVIDENCE_AT_A_TIME, spacing=4))
    if any(item.term for item in evidence):
        hint = _(
            "If everyone around you uses one of these, say so. It then stops counting and leaves your list."
        )
        card.add(Divider(), note(hint, "accounts", term="circle"))
    return card


class EvidenceRow(QWidget):
    """One piece of evidence. Who can see it is said only where that differs from `usual_audience`."""

    def __init__(self, state: AppState, evidence: Evidence, usual_audience: Audience) -> None:
        super().__init__()
        self._state, self._evidence = state, evidence
        words = column(Label(state.say(evidence_sentence(evidence))), spacing=0)
        remarks = [state.say(where_in_profile(field)) for field in evidence.profiles]
        if evidence.audience is not usual_audience:
            remarks.append(_(_WHO_SEES[evidence.audience]))
        if remarks:
            words.addWidget(Label(dotted_line(*remarks), "caption"))
        line = row(words)
        line.setStretch(0, 1)
        line.addStrut(32)
        layout = column(Divider(), line, spacing=4)
        if evidence.term:
            line.addWidget(Button(_("Everyone here uses this"), self._mark_common, kind="quiet"))
        # Every row keeps the same room for its posts, so that the buttons before it line up.
        room = row(STRETCH, spacing=0)
        if evidence.posts:
            opener = Opener(post_count(len(evidence.posts)), self._posts)
            room.addWidget(opener)
            layout.addWidget(opener.content)
        holder = QWidget()
        holder.setLayout(room)
        holder.setMinimumWidth(
            self.fontMetrics().horizontalAdvance(post_count(_MANY_POSTS)) + _OPENER_MARGINS
        )
        line.addWidget(holder)
        self.setLayout(layout)

    def _posts(self) -> list[Item]:
        state, posts = self._state, self._evidence.posts
        about_time = self._evidence.cause is Cause.TIMING
        return [PostList(state, in_time_order(state.audited, posts) if about_time else in_turns(posts))]

    def _mark_common(self) -> None:
        self._state.change_options(common_terms=(*self._state.options.common_terms, self._evidence.term))
