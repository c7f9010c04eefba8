"""Reading the exports that a command names."""

import argparse

from linkaudit.cli import terminal
from linkaudit.cli.options import UsageError
from linkaudit.cli.roles import find_account
from linkaudit.importers.demo import demo_paths
from linkaudit.importers.load import Loaded, load_accounts, name_account
from linkaudit.support.i18n import N_, _
from linkaudit.support.messages import Message


def read_exports(arguments: argparse.Namespace) -> Loaded:
    """Each one that cannot be read gets a line on standard error."""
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
    return Loaded(tuple(accounts), loaded.errors)
