"""CSV files as platforms write them and as spreadsheets save them again."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from operator import itemgetter

from linkaudit.importers import limits
from linkaudit.importers.members import Member
from linkaudit.importers.problems import problem
from linkaudit.support.progress import Progress

_DELIMITERS = ",;\t|"
_TITLE_LINES = 20
_LOCAL_DATE = re.compile(
    r"(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)"
    r"(?:,?\s+(\d\d?):(\d\d)(?::(\d\d))?\s*([AP]M)? *([+-]\d{4})?)?(?: *UTC)?",
    re.IGNORECASE,
)
# What is saved in place of a post that begins with "@", "=", "+" or "-".
_FORMULA_ERRORS = {"#NAME?", "#VALUE!", "#REF!", "#ERROR!", "#¿NOMBRE?", "#NOM?", "#NOME?"}


class Table:
    """The rows under the header that has the column `key`. Titles above it and empty rows are skipped.

    A row that cannot be parsed comes with no cells. A file that ends inside a cell raises `ArchiveError`.
    """

    def __init__(self, member: Member, key: str, progress: Progress) -> None:
        self._member = member
        self._progress = progress
        data = member.read(progress.part(0, 0), limits.HELD_BYTES)
        self._size = len(data) or 1
        self._file = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig", newline="")
        self._key = key
        self._ends_with_line = data.endswith((b"\n", b"\r"))
        self._is_at_end = False
        self.lines: list[int] = []  # where each row that was yielded ends
        self.columns: list[str] = []

    def __iter__(self) -> Iterator[list[str]]:
        line = 0
        try:
            delimiter, header_line = self._find_header()
            line = header_line
            reader = csv.reader(self._file, delimiter=delimiter, skipinitialspace=True, strict=True)
            for count, row in enumerate(self._or_no_cells(reader)):
                line = header_line + reader.line_num
                if count % 4096 == 0:
                    self._progress.update(self._file.buffer.tell() / self._size)
                # Most rows begin with an id, which settles it.
                if not row or row[0].isdecimal() or self._holds_values(row):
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
        """Return its cell in each row, or "" where there is none."""
        place = {column: place for place, column in enumerate(self.columns)}.get(name)
        if place is None:
            return [""] * len(rows)
        try:
            return list(map(itemgetter(place), rows))
        except IndexError:
            return [row[place] if place < len(row) else "" for row in rows]

    def short_rows(self, rows: list[list[str]], required: Sequence[str]) -> list[int]:
        """Return the places of the latest rows that lack a required cell. Raise if the file ends in one."""
        if not set(required) <= set(self.columns):
            raise problem("unexpected_content", member=self._member.label)
        least = 1 + max(map(self.columns.index, required))
        short = [place for place, row in enumerate(rows) if len(row) < least]
        if short[-1:] == [len(rows) - 1] and self._is_at_end and not self._ends_with_line:
            raise problem("bad_row", member=self._member.label, line=self.lines[-1])
        return short

    def _or_no_cells(self, reader: Iterator[list[str]]) -> Iterator[list[str]]:
        while True:
            try:
                yield from filter(None, reader)
            except csv.Error as error:
                if "end of data" in str(error):
                    raise
                yield []
            else:
                self._is_at_end = True
                return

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


def restore_dates(stamps: list[str], lines: list[int], member: Member) -> None:
    """Rewrite dates such as 25/03/2014 9:15 in ISO form. A day above 12 must show which part is the day."""
    local = {row: found for row, found in enumerate(map(_LOCAL_DATE.fullmatch, stamps)) if found}
    if not local:
        return
    day_first = any(int(found[1]) > 12 or found[2] == "." for found in local.values())
    if day_first == any(int(found[3]) > 12 for found in local.values()):
        row, found = next(iter(local.items()))
        raise problem("ambiguous_dates", member=member.label, line=lines[row], example=found[0])
    for row, found in local.items():
        first, _, second, year, hour, minute, seconds, half, zone = found.groups("")
        day, month = (first, second) if day_first else (second, first)
        stamp = f"{('20' + year)[-4:]}-{month:0>2}-{day:0>2}"
        if hour:
            hours = int(hour) % 12 + 12 * (half.upper() == "PM") if half else int(hour)
            stamp += f" {hours:02}:{minute}:{seconds:0>2}{zone}"
        stamps[row] = stamp


def blank_formula_errors(texts: list[str]) -> int:
    """Empty each text that a spreadsheet took for a formula and lost, and return how many there were."""
    lost = [row for row, text in enumerate(texts) if text in _FORMULA_ERRORS]
    for row in lost:
        texts[row] = ""
    return len(lost)


def _column_name(cell: str) -> str:
    return "_".join(cell.replace('"', " ").replace("\ufeff", "").lower().split())
