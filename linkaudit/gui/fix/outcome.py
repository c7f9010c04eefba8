"""A what-if on screen: the two verdicts, and the style figures before and after."""

from PySide6.QtWidgets import QSizePolicy

from linkaudit.advice.results import WhatIf
from linkaudit.gui.charts import ChartCard
from linkaudit.gui.state import AppState
from linkaudit.gui.verdict_panel import VerdictPanel
from linkaudit.gui.widgets import STRETCH, Card, ElidedLabel, Inset, Label, side_by_side
from linkaudit.report.charts.what_if import what_if_chart
from linkaudit.report.plan import attacker_names, style_figures
from linkaudit.report.sides import Ruling
from linkaudit.support.i18n import _


def verdict_panels(state: AppState, result: WhatIf) -> list[VerdictPanel]:
    has_posts, starts_today = attacker_names()
    before, after = result.before, result.after
    # Only here can the verdict differ from the Overview's, which needs saying.
    differs = [state.say(before.why)] if before.second_is_worse else []
    fixed = Ruling(
        before.verdict, has_posts, _("No edit takes back what has been copied or archived."), differs
    )
    notes = list(map(state.say, result.notes))
    if after is not before and before.evidence:
        left = _("Kinds of evidence that point to a link: {before} → {after}")
        notes.insert(0, left.format(before=len(before.evidence), after=len(after.evidence)))
    changed = Ruling(after.verdict, starts_today, state.say(after.why), notes)
    panels = [VerdictPanel(fixed, "has_posts"), VerdictPanel(changed, "starts_today")]
    for panel in panels:
        panel.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
    return panels


def figures_card(state: AppState, result: WhatIf) -> Card:
    unchanged = result.after is result.before
    tiles = [
        Inset(ElidedLabel(each.before if unchanged else each.change, "heading"), Label(each.name, "caption"))
        for each in style_figures(result)
    ]
    figures = side_by_side(*((tile, 1) for tile in tiles), spacing=8)
    if chart := what_if_chart(result):
        card: Card = ChartCard(chart, "second_scorer")
        figures.setContentsMargins(0, 2, 0, 6)
        card.body.insertLayout(1, figures)
        card.body.setContentsMargins(20, 12, 20, 10)
        card.body.setSpacing(6)
        return card
    card, style = Card(_("Writing style"), "second_scorer"), result.before.style
    reason = state.say(style.reason) if style and style.reason else _("There are too few posts for a curve.")
    card.add(figures, Label(reason, "muted"), STRETCH)
    return card
