"""The evidence of two profiles: their fields side by side, and on request the Guard and ACID."""

from collections.abc import Iterator, MutableMapping, Sequence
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
    Parts,
    PostText,
    cells,
    column,
    led_by,
    note,
    row,
)
from linkaudit.model.evidence import Verdict
from linkaudit.profiles.results import Agreement, Attribute, ProfileResult, Shown
from linkaudit.report.charts.guard import guard_chart, network_chart
from linkaudit.support.i18n import _

_INDENT = 26
_SHARES = (3, 4, 4)  # of a row's width: the field's name, and its two values


def profile_panel(
    state: AppState,
    names: Sequence[str],
    profile: ProfileResult,
    said: str,
    memory: MutableMapping[str, str],
) -> Deck:
    """Return the parts of the profile evidence, as a `Deck` with this `memory`.

    `names` are those of the known side and the secret one. `said` stands above already, and is not repeated.
    """
    parts: Parts = {
        _("Side by side"): partial(_side_by_side, state, names, profile, said),
        _("Would a search find it?"): partial(_search, state, profile),
        _("How telling each field is"): lambda: [
            AcidCard(state, names, profile),
            _assumptions(state, profile),
        ],
    }
    return Deck(_("Evidence of the profiles"), parts, memory)


def _side_by_side(state: AppState, names: Sequence[str], profile: ProfileResult, said: str) -> list[Item]:
    fields = sorted(profile.attributes.values(), key=lambda each: -each.contribution)
    alike = [each for each in fields if each.agreement is Agreement.ALIKE]
    others = [each for each in fields if each.agreement is not Agreement.ALIKE]
    others.sort(key=lambda each: each.agreement is not Agreement.UNLIKE)
    conclusions = [finding.why for finding in profile.findings]
    # A conclusion that goes on from one field's comparison stands in its place.
    outcomes = {each.key: state.say(each.agreement.label) for each in others}
    for each in alike:
        fuller = (why for why in conclusions if each.comparison in why.fields.values())
        outcomes[each.key] = state.say(next(fuller, each.comparison))
    in_view = " ".join([said, *outcomes.values()])

    def rows(attributes: Sequence[Attribute]) -> Iterator[Item]:
        for attribute in attributes:
            yield from (Divider(), _field_row(state, attribute, outcomes[attribute.key]))

    card = Card()
    card.body.setSpacing(7)
    card.add(*(Label(text) for text in map(state.say, conclusions) if text not in in_view))
    card.add(
        cells([Label(), *(ElidedLabel(name, "section") for name in names)], _SHARES), *rows(alike or others)
    )
    if alike and others:
        card.add(Disclosure(_("Fields that differ, or were not compared"), partial(rows, others), 7))
    return [card]


def _field_row(state: AppState, attribute: Attribute, outcome: str) -> Item:
    alike = attribute.agreement is Agreement.ALIKE
    unlike = attribute.agreement is Agreement.UNLIKE
    mark = Icon("link", Verdict.AT_RISK) if alike else Icon("unlink" if unlike else "question", "disabled")
    name = column(led_by(mark, Label(state.say(attribute.label), "strong"), _INDENT - mark.width()), STRETCH)
    values = (_value(state, shown) for shown in (attribute.identified, attribute.anonymous))
    below = row(Label(outcome, "muted"))
    below.insertSpacing(0, _INDENT)
    return column(cells([name, *values], _SHARES), below, spacing=2)


def _value(state: AppState, shown: Shown) -> Item:
    if shown.image is None or state.hide_names:
        return column(PostText(state.say(shown.text)), STRETCH)
    return row(Picture(shown.image), STRETCH)


def _search(state: AppState, profile: ProfileResult) -> list[Item]:
    searched = Label(_("Profiles searched"), "muted", wrap=False)
    guard = ChartCard(guard_chart(profile), "guard")
    guard.lead_with(row(searched, network_choice(state), HelpButton("network_size"), STRETCH))
    by_size = Disclosure(
        _("How that changes with the size of the search"), lambda: [ChartCard(network_chart(profile))]
    )
    return [guard, column(by_size, _assumptions(state, profile), spacing=0)]


def _assumptions(state: AppState, profile: ProfileResult) -> Disclosure:
    return Disclosure(
        _("What these figures assume"), lambda: (note(state.say(each)) for each in profile.assumptions)
    )
