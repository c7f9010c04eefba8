"""The evidence of writing style: shared habits and subjects first, ranks on request."""

from collections.abc import Iterator
from functools import partial

from linkaudit.gui.evidence.habits import habit_table
from linkaudit.gui.evidence.rank import crowd_view, posts_seen_view, short_list_view
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import Card, Deck, Item, Label, note
from linkaudit.report.charts.features import FeatureGroup, feature_groups
from linkaudit.report.sides import Sides
from linkaudit.style.crowd_match import CROWD_DOES_NOT_FIT
from linkaudit.style.judge import StyleJudgement
from linkaudit.support.i18n import _
from linkaudit.support.messages import Message


def style_panel(
    state: AppState, sides: Sides, judgement: StyleJudgement | None = None, said: Message | None = None
) -> Deck:
    """Return the parts of the style evidence. `said` stands above them already, and is not repeated.

    There is no `judgement` where one account is set against its own past.
    """
    result = sides.ranking.models["style"]

    def conclusion() -> Iterator[Item]:
        why = judgement.finding.why if judgement else result.reason
        if why and why != said:
            yield Label(state.say(why))
        if judgement and judgement.short_list:
            yield note(state.say(judgement.short_list), "accounts", term="short_list")
        notices = dict.fromkeys((*result.notices, *(judgement.notices if judgement else ())))
        # That warning is about the rank, and stands beside it.
        yield from (note(state.say(each)) for each in notices if each != CROWD_DOES_NOT_FIT)

    def shared(group: FeatureGroup | None) -> list[Item]:
        card = Card()
        card.body.setSpacing(8)
        nothing = Label(_("There are no shared habits to show. That clears nothing by itself."), "muted")
        card.add(*conclusion(), habit_table(state, sides, group.features) if group else nothing)
        return [card]

    parts = {group.name: partial(shared, group) for group in feature_groups(result)}
    parts = parts or {_("Habits"): partial(shared, None)}
    if result.rank:
        parts |= {
            _("Among strangers"): partial(crowd_view, state, sides),
            _("Posts needed"): partial(posts_seen_view, state, sides),
            _("Fewer suspects"): partial(short_list_view, state, sides),
        }
    return Deck(_("Evidence of writing style"), parts, state.scratchpad.open_parts)
