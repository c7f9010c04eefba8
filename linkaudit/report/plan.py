"""The words and figures of a what-if, the same in the window, the report and the command."""

from typing import NamedTuple

from linkaudit.advice.results import Outcome, WhatIf
from linkaudit.report.charts.chart import NO_VALUE
from linkaudit.support.i18n import _, numeral


class StyleFigure(NamedTuple):
    name: str
    before: str
    after: str

    @property
    def change(self) -> str:
        return f"{self.before} → {self.after}"


def attacker_names() -> tuple[str, str]:
    return _("For someone who already has your posts"), _("For someone who starts today")


def style_figures(result: WhatIf) -> list[StyleFigure]:
    """Those that could be measured before the change."""
    crowd = result.before.style.crowd_size + 1 if result.before.style else 0
    names = _("Rank among {count:,}").format(count=crowd), _("Style score"), _("Second scorer")
    figures = map(StyleFigure, names, _values(result.before), _values(result.after))
    return [figure for figure in figures if figure.before != NO_VALUE]


def _values(outcome: Outcome) -> tuple[str, str, str]:
    style, second = outcome.style, outcome.second_score
    if not (style and style.rank):
        return NO_VALUE, NO_VALUE, NO_VALUE
    return (
        numeral(style.rank),
        numeral(style.score, "z.1f"),
        NO_VALUE if second is None else numeral(second, "z.1f"),
    )
