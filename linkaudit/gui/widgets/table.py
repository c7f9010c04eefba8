"""A read-only table of plain text, which is also every chart's twin."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from linkaudit.gui.widgets.text import tooltip_text
from linkaudit.support.i18n import isolated

_LONG_CELL = 24


class Table(QTableWidget):
    """A table as tall as its rows. `numeric` columns align at their end; `stretch` takes the spare width."""

    def __init__(
        self,
        description: str,
        headers: Sequence[str],
        rows: Sequence[Sequence[str]] = (),
        *,
        numeric: Collection[int] = (),
        stretch: int = 0,
        compact: bool = False,
    ) -> None:
        super().__init__(0, len(headers))
        self._numeric = numeric
        self.setAccessibleName(description)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + (6 if compact else 14))
        for index, text in enumerate(headers):
            self.setHorizontalHeaderItem(index, self._cell(text, index))
        header = self.horizontalHeader()
        header.setFixedHeight(self.fontMetrics().height() + 16)
        header.setSectionsClickable(False)
        header.setMinimumSectionSize(64)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(stretch, QHeaderView.ResizeMode.Stretch)
        self.set_rows(rows)

    def set_rows(self, rows: Sequence[Sequence[str]]) -> None:
        """Replace the rows, and take their height."""
        self.setRowCount(0)
        self.setRowCount(len(rows))
        for row, cells in enumerate(rows):
            for index, text in enumerate(cells):
                self.setItem(row, index, self._cell(text, index))
        rows_height = len(rows) * self.verticalHeader().defaultSectionSize()
        self.setFixedHeight(self.horizontalHeader().height() + rows_height + 2)

    def _cell(self, text: str, column: int) -> QTableWidgetItem:
        cell = QTableWidgetItem(isolated(text))
        side = Qt.AlignmentFlag.AlignTrailing if column in self._numeric else Qt.AlignmentFlag.AlignLeading
        cell.setTextAlignment(side | Qt.AlignmentFlag.AlignVCenter)
        if len(text) > _LONG_CELL:
            cell.setToolTip(tooltip_text(text))
        return cell
