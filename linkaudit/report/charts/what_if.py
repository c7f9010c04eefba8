"""How often the account is ranked first, before and after a change."""

from collections.abc import Mapping
from functools import partial

from linkaudit.advice.results import WhatIf
from linkaudit.report.charts.chart import NO_VALUE, Box, Canvas, Chart, Table, log_axis, share_axis
from linkaudit.report.wording import posts_seen
from linkaudit.support.i18n import _, numeral
from linkaudit.support.percent import percent

_HEIGHT = 180
_TOP, _AXIS_WIDTH, _AXIS_HEIGHT = 28, 44, 44

_Curve = Mapping[int, float]


def what_if_chart(result: WhatIf) -> Chart | None:
    """None where style has no curve."""
    before, after = (
        {point.ar_size: point.top1 for point in (outcome.style.curve if outcome.style else ())}
        for outcome in (result.before, result.after)
    )
    if not before:
        return None
    rows = [
        [numeral(size), percent(share), percent(after[size]) if size in after else NO_VALUE]
        for size, share in before.items()
    ]
    return Chart(
        "what-if",
        _("Writing style"),
        _("How often a random sample of posts ranks your account first."),
        Table([_("Posts seen"), _("Now"), _("With the changes")], rows, text_columns=0),
        _HEIGHT,
        partial(_draw, before, after if result.after is not result.before else {}),
    )


def _draw(before: _Curve, after: _Curve, canvas: Canvas) -> None:
    box = Box(_AXIS_WIDTH, _TOP, canvas.width - _AXIS_WIDTH, _HEIGHT - _TOP - _AXIS_HEIGHT)
    axes, sizes, palette = canvas.axes(box), list(before), canvas.palette
    share_axis(axes)
    log_axis(axes, sizes, [numeral(size) for size in sizes], _("Posts the attacker has seen (AR size)"))
    keys = {_("Now"): axes.plot(sizes, list(before.values()), "--s", color=palette.muted, lw=1.6, ms=4.5)[0]}
    if after:
        line = axes.plot(list(after), list(after.values()), "-o", color=palette.series[0], lw=2.5, ms=6)
        keys[_("With the changes")] = line[0]
    canvas.figure.legend(list(keys.values()), list(keys), loc="upper left", ncols=len(keys))
    tips = [
        "\n".join(
            [
                posts_seen(size),
                *(
                    f"{name}: {percent(curve[size])}"
                    for name, curve in zip(keys, (before, after), strict=False)
                    if size in curve
                ),
            ]
        )
        for size in sizes
    ]
    canvas.column_spots(axes, box, sizes, tips)
