"""The profile search: your other account against the likely best stranger, and the Guard's confidence."""

from functools import partial

from linkaudit.profiles.results import ProfileResult
from linkaudit.report.charts.chart import NO_VALUE, Box, Canvas, Chart, Table, log_axis, share_axis
from linkaudit.report.wording import short_count
from linkaudit.support.i18n import _
from linkaudit.support.messages import Redaction
from linkaudit.support.percent import percent

_HEIGHT = 220
_BAR = 10


def guard_chart(profile: ProfileResult) -> Chart:
    """Return bars for how well this profile and the best stranger's fit, and for the Guard."""
    stranger = profile.best_stranger
    spread = _("{low} to {high}").format(low=percent(stranger.low), high=percent(stranger.high))
    rows = [
        [_("Your other account"), percent(profile.match_probability), NO_VALUE],
        [_("The likely best stranger"), percent(stranger.median), spread],
        [_("Chance that the match is right (Guard)"), percent(profile.guard), NO_VALUE],
        [_("Chance that your account is on top (TopMatch)"), percent(stranger.beaten), NO_VALUE],
    ]
    table = Table([_("What"), _("Probability"), _("In 8 of 10 networks")], rows)
    caption = profile.guard_sentence.text(Redaction())
    title = _("A search for your profile")
    return Chart("guard", title, caption, table, _HEIGHT, partial(_draw_guard, profile, table))


def _draw_guard(profile: ProfileResult, table: Table, canvas: Canvas) -> None:
    palette, sheet, stranger = canvas.palette, canvas.sheet(), profile.best_stranger
    left, length = _BAR / 2 + 1, canvas.width - _BAR - 2
    canvas.write(0, 10, _("How well each profile fits the known one (Linker)"), colour=palette.muted)
    canvas.write(0, 160, _("What the attacker concludes"), colour=palette.muted)
    bars = (
        (58, profile.match_probability, palette.accounts[1]),
        (106, stranger.median, palette.crowd),
        (208, profile.guard, palette.accent),
    )
    for (y, share, colour), (name, value, _spread) in zip(bars, table.rows, strict=False):
        canvas.write(0, y - 20, name, size=13, room=canvas.width - 50)
        canvas.write(canvas.width - 1, y - 20, value, anchor="end", size=15, bold=True)
        sheet.plot([left, left + length], [y, y], color=palette.border, linewidth=_BAR)
        sheet.plot([left, left + max(0.1, length * share)], [y, y], color=colour, linewidth=_BAR)
    ends = [left + length * stranger.low, left + length * stranger.high]
    sheet.plot(ends, [106, 106], "-|", color=palette.text, linewidth=1.2, markersize=_BAR, mew=1.2)
    likely = _("Likely range: {range}").format(range=table.rows[1][2])
    canvas.write(canvas.width - 1, 124, likely, colour=palette.muted, anchor="end", size=11)


def network_chart(profile: ProfileResult) -> Chart:
    """Return the curve of the Guard by the number of profiles searched."""
    bases = {False: _("Checked by a real search"), True: _("Extrapolated")}
    rows = [
        [short_count(point.network_size), bases[point.extrapolated], percent(point.guard)]
        for point in profile.guard_curve
    ]
    table = Table([_("Profiles searched"), _("Basis"), _("Guard")], rows, text_columns=2)
    return Chart(
        "network-size",
        _("The smaller the network"),
        _("The chance that the match is right, by the size of the search. A low chance clears nobody."),
        table,
        _HEIGHT,
        partial(_draw_network, profile, table, bases),
    )


def _draw_network(profile: ProfileResult, table: Table, bases: dict[bool, str], canvas: Canvas) -> None:
    palette, points = canvas.palette, profile.guard_curve
    sizes, guards = [point.network_size for point in points], [point.guard for point in points]
    box = Box(44, 40, canvas.width - 64, _HEIGHT - 86)
    axes = canvas.axes(box)
    share_axis(axes)
    log_axis(axes, sizes, [""] * len(sizes), _("Profiles that the attacker searches"))
    ticks = [size for size in (30, 10**3, 10**5, 10**7, 10**9) if sizes[0] <= size <= sizes[-1] * 2]
    axes.set_xticks(ticks, [short_count(size) for size in ticks])
    checked = sum(not point.extrapolated for point in points)
    joint = max(0, checked - 1)
    lines = [
        *axes.plot(sizes[:checked], guards[:checked], color=palette.accent, linewidth=2.5),
        *axes.plot(sizes[joint:], guards[joint:], color=palette.accent, linewidth=2, linestyle=(0, (2, 2.2))),
    ]
    canvas.legend(dict(zip(bases.values(), lines, strict=True)))
    axes.plot(
        profile.network_size, profile.guard, "o", ms=10, color=palette.accent, mec=palette.surface, mew=2
    )
    x, y = canvas.locate(axes, profile.network_size, profile.guard)
    canvas.write(x, y - 14, percent(profile.guard), colour=palette.accent, anchor="middle", bold=True)
    canvas.column_spots(axes, box, sizes, [f"{size}: {guard}\n{basis}" for size, basis, guard in table.rows])
