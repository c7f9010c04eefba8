"""How often an account is picked out of a crowd: by posts seen, and by the number of suspects."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from linkaudit.auditing.results import Ranking
from linkaudit.report.charts.chart import NO_VALUE, Box, Canvas, Chart, Table, log_axis, share_axis
from linkaudit.report.wording import posts_seen
from linkaudit.style.curves import SHORT_LIST, TOPS
from linkaudit.style.paper.published import PublishedPoint, published_points
from linkaudit.style.results import CurvePoint, ModelResult, ShrinkPoint
from linkaudit.support.i18n import N_, _, ngettext, numeral
from linkaudit.support.percent import percent

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes

_TOP_NAMES = (N_("First (Top-1)"), N_("Top 5"), N_("Top 10"))
_LINES = (("-", "o", 2.5), ((0, (3, 2.4)), "s", 1.6), ((0, (0.1, 2.2)), "^", 1.8))
HEIGHT = 260
_AXIS_WIDTH = 44
AXIS_HEIGHT = 46
# What a curve of crowd sizes shows unless the user picks another: about a week of posting.
_USUAL_POSTS_SEEN = 20


@dataclass(frozen=True)
class _Panel:
    crowd: str
    title: str
    curve: tuple[CurvePoint, ...]
    published: tuple[PublishedPoint, ...]


def shares(point: CurvePoint | ShrinkPoint) -> tuple[float, float, float]:
    """Return a point's Top-1, Top-5 and Top-10 shares."""
    return point.top1, point.top5, point.top10


def top_names() -> list[str]:
    """Return the headings for the three values of `shares`."""
    return [_(name) for name in _TOP_NAMES]


def usual_point(result: ModelResult) -> CurvePoint:
    """Return the point of a model's curve that is nearest to 20 posts seen."""
    return min(result.curve, key=lambda point: abs(point.ar_size - _USUAL_POSTS_SEEN))


def posts_seen_chart(ranking: Ranking, model: str) -> Chart:
    """Return Top-1, 5 and 10 by AR size, with the Prol crowd beside the usual one if there is one."""
    result = ranking.models[model]
    kind = ranking.crowd.kind if ranking.crowd else "low"
    published = _published(model, kind)
    # The paper's name for the crowd means something only beside the paper's figures.
    is_low = kind == "low" and published_points(model)
    title = _("Among {count:,} strangers (Low crowd)") if is_low else _("Among {count:,} strangers")
    panels = [_Panel(kind.title(), title.format(count=result.crowd_size), result.curve, published)]
    notes = [_("How often a random sample of posts leads the attacker to your account.")]
    key = []
    if any(point.intervals for point in result.curve):
        key.append(_("Shaded bars are the 95% range for first place."))
    else:
        notes.append(_("There are too few posts to say how certain that is."))
    if ranking.prol_crowd and (prol := ranking.prol.get(model)):
        title = _("Among {count:,} prolific writers (Prol crowd)").format(count=prol.crowd_size)
        panels.append(_Panel("Prol", title, prol.curve, _published(model, "prol")))
        if prol.curve:
            notes.append(_("The Prol crowd is small and mostly politicians, so it is only for reference."))
        else:
            # Not the model's own reason, which names the account.
            template = _("A rank in the Prol crowd needs {count:,} posts that suit this model.")
            notes.append(template.format(count=ranking.prol_crowd.manifest.min_posts))
    if any(panel.published for panel in panels):
        key.append(_("Hollow and grey marks are the paper's averages."))
    return Chart(
        "posts-seen",
        _("The more posts an attacker sees"),
        " ".join(notes),
        _posts_seen_table(panels),
        HEIGHT,
        partial(_draw_posts_seen, panels),
        key=" ".join(key),
    )


def _published(model: str, crowd: str) -> tuple[PublishedPoint, ...]:
    return tuple(point for point in published_points(model) if point.crowd == crowd)


def _posts_seen_table(panels: Sequence[_Panel]) -> Table:
    rows = []
    for panel in panels:
        for point in panel.curve:
            rows.append(
                [
                    panel.crowd,
                    numeral(point.ar_size),
                    *_with_ranges(point),
                    numeral(point.median_rank, ",.0f"),
                ]
            )
        for size in sorted({point.ar_size for point in panel.published}):
            stated = {
                point.top: (">" if point.at_least else "") + percent(point.share)
                for point in panel.published
                if point.ar_size == size
            }
            source = _("{crowd} (paper)").format(crowd=panel.crowd)
            rows.append([source, numeral(size), *(stated.get(top, NO_VALUE) for top in TOPS), NO_VALUE])
    head = [_("Crowd"), _("Posts seen"), *top_names(), _("Usual rank")]
    has_ranges = any(point.intervals for panel in panels for point in panel.curve)
    note = _("In brackets is the 95% range.") if has_ranges else ""
    if len({row[0] for row in rows}) == 1:
        return Table(head[1:], [row[1:] for row in rows], note=note)
    return Table(head, rows, note=note)


def _with_ranges(point: CurvePoint) -> list[str]:
    if point.intervals is None:
        return [percent(share) for share in shares(point)]
    return [
        f"{percent(share)} ({low * 100:.0f}–{high * 100:.0f})"
        for share, (low, high) in zip(shares(point), point.intervals, strict=True)
    ]


def _draw_posts_seen(panels: Sequence[_Panel], canvas: Canvas) -> None:
    drawn = {point.ar_size for panel in panels for point in panel.curve}
    sizes = sorted(drawn | {point.ar_size for panel in panels for point in panel.published})
    # A crowd with no curve of the user's gets no panel: its published figures join the first one.
    lodgers = [point for panel in panels[1:] if not panel.curve for point in panel.published]
    panels = [panels[0], *(panel for panel in panels[1:] if panel.curve)]
    palette, between, top = canvas.palette, 28, 52
    step = (canvas.width + between) / len(panels)
    shaded: dict[str, Any] = {"color": palette.series[0], "alpha": 0.2}
    hollow: dict[str, Any] = {"markersize": 9, "markerfacecolor": "none", "markeredgewidth": 1.5}
    keys: dict[str, Artist] = {}
    for index, panel in enumerate(panels):
        box = Box(index * step + _AXIS_WIDTH, top, step - _AXIS_WIDTH - between, HEIGHT - top - AXIS_HEIGHT)
        axes = canvas.axes(box)
        share_axis(axes)
        log_axis(axes, sizes, [numeral(size) for size in sizes], _("Posts the attacker has seen (AR size)"))
        canvas.write(index * step, top - 16, panel.title, bold=True, room=step - between)
        seen = [point.ar_size for point in panel.curve]
        keys |= _draw_tops(canvas, axes, seen, panel.curve)
        for point in panel.curve:
            if point.intervals:
                axes.vlines(point.ar_size, *point.intervals[0], linewidth=10, **shaded)
                keys[_("Likely range")] = axes.plot([], "s", markersize=10, markeredgewidth=0, **shaded)[0]
        for stated in panel.published:
            series = TOPS.index(stated.top)
            axes.plot(stated.ar_size, stated.share, _LINES[series][1], mec=palette.series[series], **hollow)
            keys[_("In the paper")] = axes.plot([], "o", mec=palette.muted, **hollow)[0]
        for stated in lodgers:
            marker = _LINES[TOPS.index(stated.top)][1]
            axes.plot(stated.ar_size, stated.share, marker, color=palette.crowd, markersize=8)
            keys[_("Prol, in the paper")] = axes.plot([], "o", color=palette.crowd, markersize=8)[0]
        if panel.curve:
            tips = [_tip(posts_seen(point.ar_size), _with_ranges(point)) for point in panel.curve]
            canvas.column_spots(axes, box, seen, tips)
    canvas.legend(keys)


def suspects_chart(result: ModelResult, ar_size: int) -> Chart:
    """Return Top-1, 5 and 10 at one AR size, as the crowd shrinks to a short list."""
    points = [point for point in result.shrink if point.ar_size == ar_size]
    rows = [[numeral(point.crowd_size), *map(percent, shares(point))] for point in points]
    caption = ngettext(
        "Attackers often start from a short list. This is how often {count:,} post leads to the account, "
        "among the strangers who write most like it.",
        "Attackers often start from a short list. This is how often {count:,} posts lead to the account, "
        "among the strangers who write most like it.",
        ar_size,
    )
    return Chart(
        "suspects",
        _("The fewer suspects there are"),
        caption.format(count=ar_size),
        Table([_("Suspects"), *top_names()], rows),
        HEIGHT,
        partial(_draw_suspects, points),
    )


def _draw_suspects(points: Sequence[ShrinkPoint], canvas: Canvas) -> None:
    top = 52
    box = Box(_AXIS_WIDTH, top, canvas.width - _AXIS_WIDTH, HEIGHT - top - AXIS_HEIGHT)
    axes, sizes = canvas.axes(box), [point.crowd_size for point in points]
    share_axis(axes)
    # The whole crowd can lie so close to a round size that their labels would touch.
    ticks = [size for size in sizes if size == sizes[-1] or size * 2 < sizes[-1]]
    log_axis(axes, ticks, [numeral(size) for size in ticks], _("Suspects (crowd size)"))
    keys = _draw_tops(canvas, axes, sizes, points)
    canvas.legend(keys)
    if sizes[0] == SHORT_LIST:
        headline = _("With {seen}, first among {count} look-alikes: {share} of the time")
        fields = {"seen": posts_seen(points[0].ar_size), "share": percent(points[0].top1)}
        canvas.write(0, top - 16, headline.format(count=SHORT_LIST, **fields), bold=True)
    among = _("Among {count:,} suspects")
    tips = [_tip(among.format(count=point.crowd_size), list(map(percent, shares(point)))) for point in points]
    canvas.column_spots(axes, box, sizes, tips)


def _draw_tops(
    canvas: Canvas, axes: Axes, places: Sequence[int], points: Sequence[CurvePoint | ShrinkPoint]
) -> dict[str, Artist]:
    """Draw the three lines, with first place on top, and return them by their names."""
    return {
        name: axes.plot(
            places,
            [shares(point)[index] for point in points],
            color=canvas.palette.series[index],
            linestyle=dashes,
            linewidth=weight,
            marker=marker,
            markersize=6 if index == 0 else 4.5,
            zorder=5 - index,
        )[0]
        for index, (name, (dashes, marker, weight)) in enumerate(zip(top_names(), _LINES, strict=True))
    }


def _tip(heading: str, values: Sequence[str]) -> str:
    return "\n".join(
        [heading, *(f"{name}: {value}" for name, value in zip(top_names(), values, strict=True))]
    )
