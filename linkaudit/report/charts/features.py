"""What moves a model's score: bars of features, and the map of letter pairs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from string import ascii_lowercase

import numpy as np

from linkaudit.report.charts.chart import NO_VALUE, Box, Canvas, Chart, Spot, Table
from linkaudit.report.charts.heat import SHADES, cell_box, draw_grid, draw_key, shades
from linkaudit.report.wording import rate
from linkaudit.style.results import Feature, ModelResult
from linkaudit.support.i18n import N_, _, numeral
from linkaudit.support.messages import Redaction
from linkaudit.support.percent import percent

BARS = 12
_ROW = 28
_HEAD = 44
_RATE_WIDTH = 84
_MAP_SIDE = 26 * 15
_MAP_MARGIN = 22

# By the kind of feature: a short name, the chart's title and its caption.
_GROUPS = {
    "habit": (
        N_("Habits"),
        N_("Habits of style that give you away"),
        N_("Habits follow you whatever you write about. The rates are shares of posts."),
    ),
    "topic": (
        N_("Topic words"),
        N_("Topic words that give you away"),
        N_("Topics come from what you write about, not from how. The rates are shares of posts."),
    ),
    "letters": (
        N_("Letters"),
        N_("Letters that give you away"),
        N_("The rates are shares of everything that this model counts."),
    ),
    "hashtag": (
        N_("In hashtags"),
        N_("Hashtag characters that give you away"),
        N_("The rates are shares of all the characters in hashtags."),
    ),
}


@dataclass(frozen=True, repr=False)
class FeatureGroup:
    """The features of one kind, such as habits, strongest first."""

    kind: str
    name: str
    features: tuple[Feature, ...]


def feature_groups(result: ModelResult) -> list[FeatureGroup]:
    """Return the features that raise the score, with habits first and apart from topics."""
    raising = [feature for feature in result.features if feature.contribution > 0]
    groups = [
        FeatureGroup(kind, _(name), tuple(feature for feature in raising if feature.kind == kind))
        for kind, (name, _title, _caption) in _GROUPS.items()
    ]
    return [group for group in groups if group.features]


def effect(result: ModelResult, contribution: float) -> str:
    """Return a feature's part in the score, as it stands under the heading of `effect_name`."""
    return rate(contribution / result.lead) if _has_lead(result) else numeral(contribution, "+.3g")


def effect_name(result: ModelResult) -> str:
    """Return the heading for the features' parts in the score."""
    return _("Share of the lead") if _has_lead(result) else _("Adds to the score")


def _has_lead(result: ModelResult) -> bool:
    """Return whether the lead is large enough for shares of it to make sense."""
    return result.lead > max([0.0, *(feature.contribution for feature in result.features)])


def is_estimate(features: Sequence[Feature]) -> bool:
    """Return whether no crowd has counted these habits or words, so that their usual rates are estimated."""
    return all(each.kind in ("habit", "topic") and each.crowd_share is None for each in features)


def rate_figures(feature: Feature) -> list[str]:
    """Return the `rates` as text. A usual rate of 0 is too small to count, or else not known."""
    known, anonymous, usual = rates(feature)
    return [rate(known), rate(anonymous), rate(usual) if usual else NO_VALUE]


def rates(feature: Feature) -> tuple[float, float, float]:
    """Return how often the known account, the anonymous one and the crowd show a feature."""
    return feature.identified_rate, feature.anonymous_rate, feature.crowd_rate


def feature_chart(
    result: ModelResult, group: FeatureGroup, redaction: Redaction | None, bars: int = BARS
) -> Chart:
    """Return a bar for each of the strongest features. A bar's or row's key is its feature's pattern."""
    _name, title, caption = _GROUPS[group.kind]
    rows = [
        [
            feature.label.text(redaction),
            effect(result, feature.contribution),
            *rate_figures(feature),
            NO_VALUE if feature.crowd_share is None else percent(feature.crowd_share),
        ]
        for feature in group.features
    ]
    usual = _("Estimate") if is_estimate(group.features) else _("Crowd")
    head = [_("Feature"), effect_name(result), _("Known"), _("Anonymous"), usual, _("Crowd who do it")]
    # Nearly everyone writes every letter, so their table has no use for the last column.
    width = len(head) - (group.kind not in ("habit", "topic") or is_estimate(group.features))
    table = Table(
        head[:width], [row[:width] for row in rows], keys=[feature.pattern for feature in group.features]
    )
    shown = group.features[:bars]
    return Chart(
        f"features-{group.kind}",
        _(title),
        _(caption),
        table,
        _HEAD + _ROW * len(shown) + 2,
        partial(_draw_bars, shown, table),
        revealing=redaction is None,
        key=_("A longer bar stands out more. With no crowd in this language, the usual rates are estimates.")
        if is_estimate(group.features)
        else _("A longer bar does more to put your account ahead of the crowd."),
    )


def _draw_bars(features: Sequence[Feature], table: Table, canvas: Canvas) -> None:
    palette, sheet = canvas.palette, canvas.sheet()
    rates_left = canvas.width - 8 - 3 * _RATE_WIDTH
    longest = max(len(row[0]) for row in table.rows[: len(features)])
    bars_left = min(rates_left * 0.62, max(70, longest * 7 + 24))
    scale = (rates_left - bars_left - 44) / features[0].contribution
    rights = [rates_left + _RATE_WIDTH * (index + 1) for index in range(3)]
    canvas.write(bars_left, _HEAD - 14, table.head[1], colour=palette.muted)
    canvas.write(rights[-1], _HEAD - 33, _("How often it is used"), colour=palette.muted, anchor="end")
    for right, name, colour in zip(rights, table.head[2:5], (*palette.accounts, palette.muted), strict=True):
        canvas.write(right, _HEAD - 14, name, colour=colour, anchor="end", bold=True)
    middles = _HEAD + _ROW * (np.arange(len(features)) + 0.5)
    ends = [bars_left + max(2, feature.contribution * scale) for feature in features]
    sheet.hlines(middles, bars_left, ends, color=palette.series[0], linewidth=12)
    sheet.hlines(middles - _ROW / 2 - 0.5, 0, canvas.width, color=palette.border, linewidth=1)
    for feature, row, y, end in zip(features, table.rows, middles, ends, strict=False):
        canvas.write(8, y, row[0], size=13, room=bars_left - 16)
        canvas.write(end + 6, y, row[1], colour=palette.muted)
        for right, text in zip(rights, row[2:5], strict=True):
            canvas.write(right, y, text, anchor="end")
        canvas.spots.append(Spot(Box(0, y - _ROW / 2, canvas.width, _ROW), row[0], feature.pattern))


def letter_pairs(result: ModelResult) -> dict[str, float]:
    """Return the contribution of each pair of letters, in the map's order."""
    assert result.letter_map is not None
    pairs = (first + second for first in ascii_lowercase for second in ascii_lowercase)
    return dict(zip(pairs, result.letter_map.ravel().tolist(), strict=True))


def letter_map_chart(result: ModelResult) -> Chart:
    """Return a map of all 26 x 26 letter pairs. A cell's or row's key is its two letters."""
    used = {pair: value for pair, value in letter_pairs(result).items() if value}
    ranked = sorted(used, key=lambda pair: -used[pair])
    rows = [[pair, effect(result, used[pair])] for pair in ranked]
    return Chart(
        "letter-map",
        _("Every pair of letters"),
        _("Rows are the first letter and columns the second. A strong colour moves the score most."),
        Table([_("Letters"), effect_name(result)], rows, keys=ranked),
        _MAP_MARGIN + _MAP_SIDE + 34,
        partial(_draw_map, result),
        # The pairs that stand out can spell a name.
        revealing=True,
    )


def _draw_map(result: ModelResult, canvas: Canvas) -> None:
    values, palette, sheet = result.letter_map, canvas.palette, canvas.sheet()
    assert values is not None
    grid = Box(_MAP_MARGIN, _MAP_MARGIN, min(canvas.width - _MAP_MARGIN - 2, _MAP_SIDE * 1.6), _MAP_SIDE)
    colours = [*shades(canvas, palette.series[2])[::-1], palette.surface_alt, *shades(canvas, palette.accent)]
    # By the square root, or a few common pairs would leave all the others blank.
    strength = np.sqrt(np.abs(values) / (np.abs(values).max() or 1))
    draw_grid(sheet, grid, SHADES + (np.sign(values) * strength * SHADES).round().astype(np.intp), colours)
    for index, letter in enumerate(ascii_lowercase):
        cell = cell_box(grid, values.shape, index, index)
        canvas.write(cell.left + cell.width / 2, 10, letter, colour=palette.muted, anchor="middle")
        canvas.write(10, cell.top + cell.height / 2, letter, colour=palette.muted, anchor="middle")
    below = grid.top + grid.height + 20
    draw_key(canvas, sheet, grid.left, below, colours, _("Points away from you"), _("Points to you"))
    for index, (pair, value) in enumerate(letter_pairs(result).items()):
        tip = f"{pair}\n{effect_name(result)}: {effect(result, value)}"
        canvas.spots.append(Spot(cell_box(grid, values.shape, *divmod(index, 26)), tip, pair))
