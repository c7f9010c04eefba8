"""CSV files as platforms write them and as spreadsheets save them again."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from linkaudit.importers import limits
from linkaudit.importers.members import Member
from linkaudit.importers.problems import problem
from linkaudit.support.progress import Progress

_DELIMITERS = ",;\t|"
_TITLE_LINES = 20


class Table:
    """The rows under the header that has the column `key`. Titles above it and empty rows are skipped."""

    def __init__(self, member: Member, key: str, progress: Progress) -> None:
        self._member = member
        self._progress = progress
        data = member.read(progress.part(0, 0), limits.HELD_BYTES)
        self._size = len(data) or 1
        self._file = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig", newline="")
        self._key = key
        self.lines: list[int] = []  # where each row that was yielded ends
        self.columns: list[str] = []

    def __iter__(self) -> Iterator[list[str]]:
        line = 0
        try:
            delimiter, header_line = self._find_header()
            line = header_line
            reader = csv.reader(self._file, delimiter=delimiter, skipinitialspace=True, strict=True)
            for count, row in enumerate(reader):
                line = header_line + reader.line_num
                if count % 4096 == 0:
                    self._progress.update(self._file.buffer.tell() / self._size)
                # Most rows begin with an id, which settles it.
                if row and (row[0].isdecimal() or self._holds_values(row)):
                    self.lines.append(line)
                    yield row
            return
        except csv.Error:
            fault = problem("bad_row", member=self._member.label, line=line + 1)
        except UnicodeDecodeError:
            fault = problem("not_utf8", member=self._member.label)
        # Raised out here because the decoder's own error carries the text.
        raise fault

    def column(self, name: str, rows: list[list[str]]) -> list[str]:
        """Its cell in each row, or "" where there is none."""
        place = {column: place for place, column in enumerate(self.columns)}.get(name)
        return [""] * len(rows) if place is None else [row[place] if place < len(row) else "" for row in rows]

    def _holds_values(self, row: list[str]) -> bool:
        """Whether it is neither empty nor the header, which files that were pasted together repeat."""
        is_header = [_column_name(row[0])] == self.columns[:1] and self._key in map(_column_name, row)
        return not is_header and bool("".join(row).strip())

    def _find_header(self) -> tuple[str, int]:
        for number, line in enumerate(islice(self._file, _TITLE_LINES), 1):
            for delimiter in _DELIMITERS:
                columns = [_column_name(cell) for cell in line.split(delimiter)]
                if self._key in columns:
                    # A spreadsheet pads the header to the longest row.
                    while not columns[-1]:
                        columns.pop()
                    self.columns = columns
                    return delimiter, number
        self._file.seek(0)
        return ",", 0


def _column_name(cell: str) -> str:
    return "_".join(cell.replace('"', " ").replace("\ufeff", "").lower().split())
