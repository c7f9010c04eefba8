"""The evidence of two profiles: their fields side by side, and on request the Guard and ACID."""

from collections.abc import Iterator, Sequence
from functools import partial

from linkaudit.gui.charts import ChartCard
from linkaudit.gui.choices import network_choice
from linkaudit.gui.evidence.acid import AcidCard
from linkaudit.gui.evidence.picture import Picture
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    STRETCH,
    Card,
    Deck,
    Disclosure,
    Divider,
    ElidedLabel,
    HelpButton,
    Icon,
    Item,
    Label,
    PostText,
    cells,
    column,
    halves,
    led_by,
    note,
    row,
)
from linkaudit.model.evidence import Verdict
from linkaudit.profiles.results import Agreement, Attribute, ProfileResult, Shown
from linkaudit.report.charts.guard import guard_chart, network_chart
from linkaudit.support.i18n import _
from linkaudit.support.messages import Message

_SHARES = (3, 4, 4)  # of a row's width: the field's name, and its two values


def profile_panel(
    state: AppState, names: Sequence[str], profile: ProfileResult, said: Message | None = None
) -> Deck:
    """Return the parts of the profile evidence. `said` stands above them already, and is not repeated.

    `names` are those of the known side and the secret one.
    """
    parts = {
        _("Side by side"): partial(_side_by_side, state, names, profile, said),
        _("Would a search find it?"): partial(_search, state, profile),
        _("How telling each field is"): lambda: [
            AcidCard(state, names, profile),
            _assumptions(state, profile),
        ],
    }
    return Deck(_("Evidence of the profiles"), parts, state.scratchpad.open_parts)


def _side_by_side(
    state: AppState, names: Sequence[str], profile: ProfileResult, said: Message | None
) -> list[Item]:
    card = Card()
    card.body.setSpacing(7)
    if profile.finding.why != said:
        card.add(Label(state.say(profile.finding.why)))
    card.add(cells([Label(), *(ElidedLabel(name, "section") for name in names)], _SHARES))
    fields = sorted(profile.attributes.values(), key=lambda each: -each.contribution)
    alike = [each for each in fields if each.agreement is Agreement.ALIKE]
    others = [each for each in fields if each.agreement is not Agreement.ALIKE]

    def rows(attributes: Sequence[Attribute]) -> Iterator[Item]:
        for attribute in attributes:
            yield from (Divider(), _field_row(state, attribute))

    card.add(*rows(alike or others))
    if alike and others:
        card.add(Disclosure(_("Fields that differ, or were not compared"), partial(rows, others), 7))
    return [card]


def _field_row(state: AppState, attribute: Attribute) -> Item:
    alike = attribute.agreement is Agreement.ALIKE
    mark = Icon("link", Verdict.AT_RISK, 16) if alike else Icon("unlink", "disabled", 16)
    words = column(
        Label(state.say(attribute.label), "strong"),
        Label(state.say(attribute.comparison if alike else attribute.agreement.label), "caption"),
        STRETCH,
        spacing=0,
    )
    values = (_value(state, shown) for shown in (attribute.identified, attribute.anonymous))
    return cells([led_by(mark, words, 8), *values], _SHARES)


def _value(state: AppState, shown: Shown) -> Item:
    if shown.image is None or state.hide_names:
        return column(PostText(state.say(shown.text)), STRETCH)
    return row(Picture(shown.image), STRETCH)


def _search(state: AppState, profile: ProfileResult) -> list[Item]:
    searched = Label(_("Profiles searched"), "muted", wrap=False)
    charts = halves(ChartCard(guard_chart(profile), "guard"), ChartCard(network_chart(profile)))
    size = row(searched, network_choice(state), HelpButton("network_size"), STRETCH)
    return [charts, size, _assumptions(state, profile)]


def _assumptions(state: AppState, profile: ProfileResult) -> Disclosure:
    return Disclosure(
        _("What these figures assume"), lambda: (note(state.say(each)) for each in profile.assumptions)
    )
