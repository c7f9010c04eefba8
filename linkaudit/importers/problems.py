"""Why an export cannot be read: the cause and the next step. `in_file` adds the name of the file."""

from pathlib import Path

from linkaudit.importers import limits
from linkaudit.support.errors import ArchiveError
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Field, Message, Public

_CAUSES = {
    "not_found": N_("It does not exist. Check the path, and that its drive is connected."),
    "no_access": N_("The system could not read it ({reason}). Check its permissions and its drive."),
    "empty_file": N_("It is empty. Download the export again."),
    "not_an_export": N_(
        "It is not an export from a platform that LinkAudit reads. "
        "Choose the file that the platform gave you, or the folder that it unpacks to."
    ),
    "nested_archive": N_(
        "It lies inside another archive and cannot be opened there. Unpack that one, then choose the folder."
    ),
    "unfinished_download": N_("Its download has not finished. Wait for it, or download the export again."),
    "html_download": N_(
        "It was downloaded as HTML. Ask for the export again, and choose JSON as its format."
    ),
    "damaged_archive": N_("It is cut short or damaged. Download the export again."),
    "encrypted": N_("It is protected by a password. Unpack it yourself, then choose the folder."),
    "unsupported_compression": N_(
        "It was packed again with an unusual compression method. Unpack it yourself, then choose the folder."
    ),
    "damaged_file": N_("{member} is cut short or damaged. Use the export as it was downloaded."),
    "unexpected_content": N_(
        "{member} does not hold what the platform puts there. Use the export as it was downloaded."
    ),
    "not_utf8": N_("{member} is not UTF-8 text. Save it as UTF-8, or use the export as it was downloaded."),
    "incomplete_post": N_(
        "Post {number:,} in {member} lacks its id, date or text. Use the export as it was downloaded."
    ),
    "bad_date": N_(
        "The date of post {number:,} in {member} cannot be read. Use the export as it was downloaded."
    ),
    "bad_row": N_(
        "Line {line:,} of {member} is cut short or does not fit the columns. "
        "Mend it, or use the export as it was downloaded."
    ),
    "ambiguous_dates": N_(
        "The date {example} on line {line:,} of {member} could be day first or month first. "
        "Save the dates as 2014-03-25 09:15:00, or use the export as it was downloaded."
    ),
    "no_posts_file": N_(
        "It has no file of posts. If the download came in several parts, choose them all together."
    ),
    "unowned_follows": N_(
        "A list of follows does not say whose it is. "
        "Choose it together with one export, or put it in a folder with that export alone."
    ),
    "several_accounts": N_("It holds {count:,} accounts. Choose the export of one."),
    "other_account": N_("It belongs to another account. Add it as an account of its own."),
    "too_many_posts": N_(
        "One audit takes up to {limit:,} posts in all. Load fewer accounts, or a smaller export."
    ),
    "too_much_text": N_(
        "One audit takes up to {limit:,} characters of text in all, or a sixth of that in a script without "
        "spaces, such as Chinese. Load fewer accounts, or a smaller export."
    ),
    "not_writing": N_("It is not a text, Markdown or HTML file. Save it as one, or paste its text."),
    "not_utf8_writing": N_("{member} is not UTF-8 text. Save it as UTF-8, or paste its text."),
    "no_writing": N_("There is no text to add. Choose text, Markdown or HTML files, or paste the text."),
    "too_many_accounts": N_("No more than {limit:,} accounts can be loaded at once. Remove some first."),
    "too_many_files": N_("It holds more than {limit:,} files. Choose the export itself."),
    "too_deep": N_("Its folders are nested more than {limit:,} deep. Choose the export itself."),
    "too_nested": N_(
        "The data in {member} is nested far deeper than in any export. Use the export as it was downloaded."
    ),
    "too_large": N_(
        "{member} is larger than the limit of {megabytes:,} MB. Use the export as it was downloaded."
    ),
    "too_compressed": N_(
        "It would unpack to more than {limit:,} times its size, which no export does. "
        "If you trust it, unpack it yourself, then choose the folder."
    ),
}


def problem(code: str, **fields: Field) -> ArchiveError:
    """Return the error with this code."""
    return ArchiveError(Message(code, _CAUSES[code], **fields))


def from_system(error: OSError) -> ArchiveError:
    """Return the error for a file that the system could not read."""
    if isinstance(error, FileNotFoundError):
        return problem("not_found")
    return problem("no_access", reason=Public(error.strerror or type(error).__name__))


def in_file(path: Path | str, error: ArchiveError) -> ArchiveError:
    """Return the error with the name of its file before it."""
    cause = error.message
    name = printable(path if isinstance(path, str) else path.name or str(path))
    return ArchiveError(Message(cause.code, N_("Cannot read {file}. {cause}"), file=name, cause=cause))


def printable(name: str) -> str:
    """Return a file's name without bytes that are no text, which would fail whatever shows it."""
    return name.encode(errors="replace").decode()


def check_size(member: str, size: int, limit: int) -> None:
    """Raise `ArchiveError` if a file has more bytes than `limit`."""
    if size > limit:
        raise problem("too_large", member=member, megabytes=limit // limits.MEGABYTE)


def check_ratio(size: int, packed_size: int) -> None:
    """Raise `ArchiveError` if data unpacks to far more than any export does."""
    if size > max(limits.RATIO_FREE_BYTES, packed_size * limits.COMPRESSION_RATIO):
        raise problem("too_compressed", limit=limits.COMPRESSION_RATIO)


def check_files(count: int) -> None:
    """Raise `ArchiveError` if there are too many files."""
    if count > limits.FILES:
        raise problem("too_many_files", limit=limits.FILES)


def check_posts(count: int) -> None:
    """Raise `ArchiveError` if there are too many posts."""
    if count > limits.POSTS:
        raise problem("too_many_posts", limit=limits.POSTS)
