"""The parts of a screen that need the curves, which are measured only when one is opened."""

from collections.abc import Callable, Iterable

from linkaudit.auditing.results import Link
from linkaudit.gui.jobs import with_curves
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import Awaited, Item
from linkaudit.report.sides import Sides
from linkaudit.support.i18n import _
from linkaudit.support.progress import Progress


def once_curves_are_measured(
    state: AppState, sides: Sides, make: Callable[[Sides], Iterable[Item]]
) -> Awaited:
    """Return a part that holds what `make` gives for the same two sides, with their curves."""
    report, link = state.report, sides.ranking

    def measure(progress: Progress) -> Sides:
        if report is None or not isinstance(link, Link):
            return sides
        whole = with_curves(report, progress)
        return Sides.of_link(whole, whole.link(link.identified, link.anonymous))

    return Awaited(_("Trying random samples of your posts…"), measure, make, spacing=12)
