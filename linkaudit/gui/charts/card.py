"""The card that a chart stands on."""

from dataclasses import replace

from PySide6.QtCore import Signal

from linkaudit.gui.charts.table import TableView
from linkaudit.gui.charts.view import ChartView
from linkaudit.gui.export.image import save_chart
from linkaudit.gui.widgets import STRETCH, Card, IconButton, Label, Segmented, column
from linkaudit.gui.widgets.layout import Item
from linkaudit.report.charts.chart import Chart
from linkaudit.support.i18n import _, dotted_line


class ChartCard(Card):
    """A chart with its title, its caption, its table twin and a way to save it.

    `subject` leads the title of a saved picture, which has no screen around it to say what it is about.
    """

    chosen = Signal(str)

    def __init__(self, chart: Chart, term: str | None = None, *, subject: str = "") -> None:
        super().__init__(chart.title, term)
        self.chart = chart
        self.view = ChartView(chart)
        self.table: TableView | None = None
        self._table_note = Label(chart.table.note, "caption")
        self._key: str | None = None
        self.switch = Segmented(_("Show as"), [_("Chart"), _("Table")])
        saved = replace(chart, title=dotted_line(subject, chart.title))
        self.save = IconButton("download", _("Save as an image…"), lambda: save_chart(self.window(), saved))
        self.header.addWidget(self.switch)
        self.header.addWidget(self.save)
        self._caption = Label(chart.picture_caption, "caption")
        self.add(self.view, self._caption, STRETCH)
        self.body.setSpacing(6)
        self.body.setContentsMargins(20, 12, 20, 12)
        self.switch.chosen.connect(self._switch)
        self.view.chosen.connect(self.chosen)
        self.chosen.connect(self.select)

    def lead_with(self, *items: Item) -> None:
        """Put what the chart says, in words, between its title and the picture."""
        if items:
            self.body.insertLayout(1, column(*items, spacing=4))

    def select(self, key: str | None) -> None:
        """Mark the part with this key, in the picture and in the table."""
        self._key = key
        self.view.select(key)
        if self.table is not None:
            self.table.select(key)

    def _switch(self, to_table: int) -> None:
        if self.table is None:
            self.table = TableView(self.chart.title, self.chart.table)
            self.table.select(self._key)
            self.table.chosen.connect(self.chosen)
            self.body.insertWidget(self.body.indexOf(self.view), self._table_note)
            self.body.insertWidget(self.body.indexOf(self.view), self.table)
            self.setTabOrder(self.save, self.table)
        self._caption.setText(self.chart.caption if to_table else self.chart.picture_caption)
        self.view.setVisible(not to_table)
        self.table.setVisible(bool(to_table))
        self._table_note.setVisible(bool(to_table and self.chart.table.note))
