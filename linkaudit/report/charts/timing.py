"""When two accounts are active. These charts give away the time zone, so no redacted report has them."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from linkaudit.report.charts.chart import Anchor, Box, Canvas, Chart, Spot, Table
from linkaudit.report.charts.heat import SHADES, cell_box, draw_grid, draw_key, shades
from linkaudit.report.wording import account_name, post_count
from linkaudit.signals.results import Timing
from linkaudit.support.i18n import N_, _, numeral
from linkaudit.support.messages import Redaction

_DAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))
_DAY_HEIGHT = 19
_TIMELINE_HEIGHT = 220


def timing_charts(timing: Timing, redaction: Redaction | None) -> list[Chart]:
    """Return those that the exports have the times for. A redaction leaves out the hours, and the dates."""
    names = [account_name(rhythm.account, redaction) for rhythm in timing.rhythms]
    charts = []
    if redaction is None and any(rhythm.hour_of_week.any() for rhythm in timing.rhythms):
        charts.append(_rhythm_chart(timing, names))
    if len(timing.together):
        charts.append(_timeline_chart(timing, names, name_dates=redaction is None))
    return charts


def _rhythm_chart(timing: Timing, names: Sequence[str]) -> Chart:
    hours = [f"{_(day)} {hour:02}:00" for day in _DAYS for hour in range(24)]
    counts = np.stack([rhythm.hour_of_week.T for rhythm in timing.rhythms], axis=-1)  # hour, day, account
    both = _("{first} / {second}")
    rows = [
        [
            f"{hour:02}:00",
            *(both.format(first=numeral(first), second=numeral(second)) for first, second in days),
        ]
        for hour, days in enumerate(counts.tolist())
    ]
    note = _("Each cell is {first} / {second}.").format(first=names[0], second=names[1])
    zones = [
        _("Looks like UTC{offset:+}").format(offset=rhythm.utc_offset)
        if rhythm.utc_offset is not None
        else ""
        for rhythm in timing.rhythms
    ]
    return Chart(
        "hours-of-the-week",
        _("The hours of the week"),
        _("Posts and reposts by hour, in UTC. The quiet hours are your nights, and show your time zone."),
        Table([_("Hour (UTC)"), *map(_, _DAYS)], rows, note=note),
        28 + 7 * _DAY_HEIGHT + 50,
        partial(_draw_rhythms, timing, names, zones, hours),
        revealing=True,
    )


def _draw_rhythms(
    timing: Timing, names: Sequence[str], zones: Sequence[str], hours: Sequence[str], canvas: Canvas
) -> None:
    palette, sheet, between = canvas.palette, canvas.sheet(), 28
    width = (canvas.width - between) / 2
    for side, rhythm in enumerate(timing.rhythms):
        left, counts = side * (width + between), rhythm.hour_of_week
        grid = Box(left + 36, 28, width - 36, 7 * _DAY_HEIGHT)
        colours = [palette.surface_alt, *shades(canvas, palette.accounts[side])]
        draw_grid(sheet, grid, np.ceil(counts / max(counts.max(), 1) * SHADES).astype(np.intp), colours)
        canvas.write(
            left, 10, names[side], colour=palette.accounts[side], size=13, bold=True, room=width - 140
        )
        canvas.write(left + width, 10, zones[side], colour=palette.muted, anchor="end")
        for index, day in enumerate(_DAYS):
            canvas.write(left, grid.top + (index + 0.5) * _DAY_HEIGHT, _(day), colour=palette.muted)
        below = grid.top + grid.height
        for hour in range(0, 24, 6):
            canvas.write(
                grid.left + grid.width * hour / 24, below + 11, f"{hour:02}:00", colour=palette.muted
            )
        draw_key(canvas, sheet, grid.left - 4, below + 38, colours, "0", post_count(int(counts.max())))
        for index, count in enumerate(counts.ravel().tolist()):
            cell = cell_box(grid, counts.shape, *divmod(index, 24))
            canvas.spots.append(Spot(cell, f"{hours[index]}\n{post_count(count)}"))


def _timeline_chart(timing: Timing, names: Sequence[str], *, name_dates: bool) -> Chart:
    """Return the posts of one account above a line of time, and the other's below it."""
    steps = len(timing.together)
    starts = np.datetime_as_string(timing.edges[:-1], "D").tolist()
    periods = starts if name_dates else [_("Period {number}").format(number=n + 1) for n in range(steps)]
    columns = np.vstack([timing.counts, timing.together]).T.tolist()
    rows = [[period, *(numeral(n) for n in counts)] for period, counts in zip(periods, columns, strict=True)]
    table = Table([_("From"), *names, _("Within minutes of each other")], rows)
    return Chart(
        "timeline",
        _("A shared timeline"),
        _("Bursts and silences that line up suggest one owner."),
        table,
        _TIMELINE_HEIGHT,
        partial(_draw_timeline, timing, table),
        revealing=True,
        key=_("The tallest bar stands for {above} above the line, and {below} below it.").format(
            above=post_count(int(timing.counts[0].max())), below=post_count(int(timing.counts[1].max()))
        ),
    )


def _draw_timeline(timing: Timing, table: Table, canvas: Canvas) -> None:
    palette, sheet, steps = canvas.palette, canvas.sheet(), len(timing.together)
    band = Box(0, 26, canvas.width, _TIMELINE_HEIGHT - 76)
    middle, step, gutter = band.top + band.height / 2, band.width / steps, 8
    places = (np.arange(steps) + 0.5) * step
    for side, direction in enumerate((-1, 1)):
        counts, colour, base = timing.counts[side], palette.accounts[side], middle + direction * gutter
        heights = np.maximum(counts / max(counts.max(), 1) * (band.height / 2 - gutter), 1.5)
        active = counts > 0
        ends = base + direction * heights[active]
        sheet.vlines(places[active], base, ends, color=colour, linewidth=min(step * 0.78, 28), snap=False)
        y = middle + direction * (band.height / 2 + 14)
        canvas.write(0, y, table.head[1 + side], colour=colour, size=13, bold=True, room=canvas.width / 2)
    sheet.hlines(middle, 0, canvas.width, color=palette.border_strong, linewidth=1)
    if len(together := places[timing.together > 0]):
        dots = sheet.plot(together, [middle] * len(together), "o", color=palette.text, ms=min(6, step * 0.7))
        canvas.figure.legend(dots, [table.head[3]], loc="upper right", handlelength=1)
    labels = np.unique(np.linspace(0, steps - 1, max(2, canvas.width // 170)).round().astype(int)).tolist()
    for index in labels:
        anchor: Anchor = "start" if index == 0 else "end" if index == steps - 1 else "middle"
        x = {"start": 0, "middle": places[index], "end": canvas.width}[anchor]
        canvas.write(x, _TIMELINE_HEIGHT - 10, table.rows[index][0], colour=palette.muted, anchor=anchor)
    for index, (period, *values) in enumerate(table.rows):
        lines = [f"{name}: {value}" for name, value in zip(table.head[1:], values, strict=True)]
        canvas.spots.append(Spot(Box(index * step, band.top, step, band.height), "\n".join([period, *lines])))
