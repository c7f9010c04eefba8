"""The ACID table, as the window and the report lay it out."""

from collections.abc import Sequence

from linkaudit.profiles.results import FIGURE_LABELS, Basis, Figure, ProfileResult
from linkaudit.report.charts.chart import NO_VALUE, Table
from linkaudit.support.i18n import N_, _
from linkaudit.support.messages import Redaction
from linkaudit.support.percent import percent

_MARKS = {Basis.MEASURED: "●", Basis.DERIVED: "◐", Basis.ASSUMED: "○"}
_SHORT_LABELS = {
    "availability": N_("Filled in\n(A)"),
    "consistency": N_("Kept the\nsame (C)"),
    "non_impersonability": N_("Hard to\nfake (nI)"),
    "discriminability": N_("Yours\nalone (D)"),
    "recall": N_("Owners\nfound"),
    "precision_bound": N_("Right\nat most"),
}


def acid_table(profile: ProfileResult, names: Sequence[str], redaction: Redaction | None) -> Table:
    """Return a row for each profile field, with both values and its ACID figures. The keys are the fields."""
    rows = [
        [
            attribute.label.text(redaction),
            *(
                " ".join(side.text.text(redaction).split())
                for side in (attribute.identified, attribute.anonymous)
            ),
            attribute.agreement.label.text(),
            *map(_marked, attribute.figures.values()),
        ]
        for attribute in profile.attributes.values()
    ]
    head = [_("Field"), *names, _("Compared"), *(_(_SHORT_LABELS[name]) for name in FIGURE_LABELS)]
    return Table(head, rows, text_columns=4, keys=list(profile.attributes))


def without_values(table: Table) -> Table:
    """Return an ACID table without the two columns of the user's own values."""
    head, *rows = ([cells[0], *cells[3:]] for cells in (table.head, *table.rows))
    return Table(head, rows, text_columns=2)


def _marked(figure: Figure) -> str:
    return NO_VALUE if figure.value is None else f"{percent(figure.value)} {_MARKS[figure.basis]}"


def basis_name(basis: Basis) -> str:
    """Return the mark and the word for where a figure comes from."""
    return f"{_MARKS[basis]} {basis.label}"


def mark_legend() -> str:
    """Return the key to the marks beside the figures."""
    return "\N{EM SPACE}".join(map(basis_name, Basis))


def theorem_sentence() -> str:
    """Return the sentence that explains the table's last two columns."""
    return _(
        "The last two columns follow from Theorem 1 of Goga and others: an attacker who matches on one field "
        "alone finds A × C of the owners (recall), and is right at most as often as the last column says "
        "(precision)."
    )
