"""A chart's twin: its figures as a table."""

from textwrap import fill

from PySide6.QtCore import Qt, Signal

from linkaudit.gui import widgets
from linkaudit.report.charts.chart import Table

_HEADING_LINE = 13


class TableView(widgets.Table):
    """A `Table` on screen. Moving to a row chooses its key."""

    chosen = Signal(str)

    def __init__(self, description: str, table: Table, *, stretch: int = 0, compact: bool = False) -> None:
        numeric = range(table.text_columns, len(table.head))
        # A long heading over a short number would take the room of the words.
        head = [
            name
            if index not in numeric or "\n" in name or compact
            else fill(name, _HEADING_LINE, break_long_words=False)
            for index, name in enumerate(table.head)
        ]
        super().__init__(description, head, table.rows, numeric=numeric, stretch=stretch, compact=compact)
        header = self.horizontalHeader()
        more_lines = max(name.count("\n") for name in head) * self.fontMetrics().height()
        header.setFixedHeight(header.height() + more_lines)
        self._rows_height = self.height() + more_lines
        self._make_room()
        self.horizontalScrollBar().rangeChanged.connect(self._make_room)
        self._keys = list(table.keys)
        if self._keys:
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
            self.itemSelectionChanged.connect(self._announce)

    def select(self, key: str | None) -> None:
        """Mark a row without choosing it."""
        self.blockSignals(True)
        if key in self._keys:
            self.selectRow(self._keys.index(key))
        else:
            self.clearSelection()
        self.blockSignals(False)

    def _make_room(self) -> None:
        """In a narrow window the table scrolls sideways, and the bar must not cover its last row."""
        bar = self.horizontalScrollBar()
        self.setFixedHeight(self._rows_height + (bar.sizeHint().height() if bar.maximum() else 0))

    def _announce(self) -> None:
        for index in self.selectionModel().selectedRows():
            self.chosen.emit(self._keys[index.row()])
