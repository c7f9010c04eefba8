"""Reading the exports that a command names."""

import argparse

from linkaudit.cli import terminal
from linkaudit.cli.options import UsageError
from linkaudit.cli.roles import find_account, read_text
from linkaudit.importers import limits
from linkaudit.importers.demo import demo_paths
from linkaudit.importers.destination import check_destination
from linkaudit.importers.load import Loaded, give_website, load_accounts, name_account
from linkaudit.importers.writing.load import load_writing
from linkaudit.support.i18n import N_, _
from linkaudit.support.messages import Message


def read_exports(arguments: argparse.Namespace) -> Loaded:
    """Return the accounts, with what the user typed about them. Each error also goes to standard error."""
    with terminal.progress_bar(_("Reading")) as progress:
        loaded = load_accounts(arguments.paths or demo_paths(), progress)
    for error in loaded.errors:
        terminal.complain(str(error))
    accounts = list(loaded.accounts)
    for name, handle in arguments.handle if accounts else ():
        index = find_account(name, accounts)
        if accounts[index].screen_name:
            raise UsageError(Message("has_handle", N_("“{name}” has its handle already."), name=name))
        accounts[index] = name_account(accounts[index], handle)
    websites: dict[int, list[str]] = {}
    for name, address in arguments.website if accounts else ():
        websites.setdefault(find_account(name, accounts), []).append(address)
    for index, addresses in websites.items():
        accounts[index] = give_website(accounts[index], " ".join(addresses))
    return Loaded(tuple(accounts), loaded.errors)


def with_writing(loaded: Loaded, arguments: argparse.Namespace) -> Loaded:
    """Return the accounts, followed by one for all the writing that `--writing` names, if it names any."""
    if not arguments.writing:
        if arguments.written_by:
            raise UsageError(
                Message("author_without_writing", N_("--written-by applies only with --writing."))
            )
        return loaded
    paths = [path for path in arguments.writing if path != "-"]
    pasted = read_text("-", limits.SMALL_FILE_BYTES) if "-" in arguments.writing else ""
    if pasted is None:
        template = N_("The pasted writing cannot be read. Give UTF-8 text of under {megabytes} MB.")
        raise UsageError(
            Message("bad_writing", template, megabytes=limits.SMALL_FILE_BYTES // limits.MEGABYTE)
        )
    with terminal.progress_bar(_("Reading")) as progress:
        writing = load_writing(paths, pasted, arguments.written_by, progress)
    return Loaded((*loaded.accounts, writing), loaded.errors)


def check_report_path(arguments: argparse.Namespace) -> None:
    """Raise `LinkAuditError` now, and not after the audit, if the report cannot or must not be saved."""
    for path in filter(None, (arguments.report, arguments.summary)):
        inputs = [*arguments.paths, *arguments.writing, *filter(None, [arguments.identifying_words])]
        check_destination(path, inputs)
