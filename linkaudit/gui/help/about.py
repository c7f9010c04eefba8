"""The glossary, and what LinkAudit is and rests on."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

import linkaudit
from linkaudit.gui.glossary import GLOSSARY
from linkaudit.gui.help.reader import open_reader
from linkaudit.gui.widgets import Card, Icon, Item, Label, column, led_by, note
from linkaudit.report.papers import PAPERS, Paper
from linkaudit.support.i18n import _


def show_glossary(parent: QWidget) -> None:
    """Open the list of every term that a “?” button explains."""
    open_reader(parent, _("Glossary"), _terms, QSize(640, 620))


def show_about(parent: QWidget) -> None:
    """Open the version, the two papers, the limits and the licence."""
    open_reader(parent, _("About LinkAudit"), _about, QSize(720, 470))


def citation(paper: Paper) -> Item:
    """Return a paper's title, authors and venue, with what LinkAudit takes from it."""
    words = column(
        Label(paper.title, "strong"),
        Label(f"{paper.authors} · {paper.venue}", "caption"),
        Label(paper.used_for.text()),
        spacing=2,
    )
    words.setAlignment(Qt.AlignmentFlag.AlignTop)
    return led_by(Icon("papers", "accent", 34, tile=True), words)


def _terms() -> list[Item]:
    terms = sorted((_(title), _(text)) for title, text in GLOSSARY.values())
    entries = (column(Label(title, "strong"), Label(text, "muted"), spacing=2) for title, text in terms)
    return [Label(_("Glossary"), "title"), *entries]


def _about() -> list[Item]:
    purpose = _("Finds out, offline, whether your own accounts can be linked, and what to change.")
    name = column(Label(f"LinkAudit {linkaudit.__version__}", "title"), Label(purpose, "muted"), spacing=0)
    papers = Card(_("The research that it builds on"))
    papers.add(*map(citation, PAPERS))
    traces = _(
        "It cannot clear swap, backups, screenshots or the exports themselves. Use an encrypted disk, Tails "
        "or a disposable qube."
    )
    licence = _("Free software under the MIT licence. It uses Qt and PySide6, under the LGPL, version 3.")
    return [led_by(Icon("linkaudit", size=56), name, 16), papers, note(traces, "lock"), note(licence)]
