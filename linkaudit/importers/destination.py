"""Keeping a file that the user saves from replacing one that LinkAudit reads."""

from collections.abc import Iterable
from pathlib import Path

from linkaudit.importers import formats
from linkaudit.importers.members import DiskFile
from linkaudit.support.errors import LinkAuditError
from linkaudit.support.files import check_writable, explaining_failure
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message
from linkaudit.support.progress import SILENT

REPORT_MARK = b'<meta name="generator" content="LinkAudit">'

_IS_INPUT = Message(
    "replaces_export",
    N_("The file was not saved because it would replace a file of an export. Choose another name."),
)


def check_destination(path: str | Path, sources: Iterable[str | Path] = ()) -> None:
    """Raise `LinkAuditError` if saving to `path` would fail, or would replace a file of any export.

    `sources` are the paths that are audited. Inside those, only an earlier report may be replaced.
    """
    target = Path(path).resolve()
    with explaining_failure():
        if target.is_file() and (_is_of_an_export(target) or _is_among(target, map(Path, sources))):
            raise LinkAuditError(_IS_INPUT)
    check_writable(target)


def _is_of_an_export(file: Path) -> bool:
    return bool(formats.recognise(file) or formats.beside_viewer(file, SILENT))


def _is_among(file: Path, sources: Iterable[Path]) -> bool:
    is_report = REPORT_MARK in DiskFile(file.name, file).start()
    places = [file] if is_report else [file, *file.parents]
    return any(source.exists() and source.samefile(place) for source in sources for place in places)
