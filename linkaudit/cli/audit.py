"""`linkaudit audit PATH ...`"""

import argparse
import atexit
import gc
from pathlib import Path
from threading import Thread

from linkaudit.cli import concern, options, roles, terminal
from linkaudit.cli.options import UsageError, comma_list, whole_number
from linkaudit.support.i18n import N_, _
from linkaudit.support.messages import Message


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments to its parser."""
    options.add_exports(parser)
    output = parser.add_argument_group(_("output"))
    output.add_argument("--json", action="store_true", help=_("print every result as JSON"))
    output.add_argument(
        "--plan", action="store_true", help=_("show every step for every secret account, also in the JSON")
    )
    output.add_argument(
        "--over-time",
        action="store_true",
        help=_("add the verdict period by period, and on the last 100 posts"),
    )
    output.add_argument(
        "--report", metavar="FILE.html", type=_report_path, help=_("also save a report, with names hidden")
    )
    output.add_argument(
        "--summary", metavar="FILE.html", type=_report_path, help=_("also save a one-page summary to print")
    )
    output.add_argument(
        "--full-detail",
        action="store_true",
        help=_("put names and posts in the report; it then proves that the accounts are yours"),
    )
    concern.configure(parser)
    roles.configure(parser)
    roles.configure_writing(parser)
    attacker = parser.add_argument_group(_("the attacker"))
    options.add_crowd(attacker)
    attacker.add_argument(
        "--models",
        metavar="NAME,...",
        type=comma_list,
        help=_("text models out of style, bigram, unigram, hashtag and combined, or none (default: all)"),
    )
    attacker.add_argument(
        "--ar-sizes",
        metavar="N,...",
        type=lambda text: list(map(whole_number, comma_list(text))),
        help=_("numbers of posts that the attacker has seen, or none (default: 5,10,20,50,100)"),
    )
    attacker.add_argument(
        "--network-size",
        metavar="N",
        type=whole_number,
        help=_("profiles that the attacker searches (default: 500000000, about the size of X)"),
    )
    options.add_seed(parser)


def run(arguments: argparse.Namespace) -> int:
    """Audit the exports, and return the exit status. An unreadable one stops no other, but gives status 1."""
    options.refuse_demo_with_paths(arguments)
    if not (arguments.paths or arguments.demo):
        raise UsageError(Message("no_paths", N_("Name one or more exports to audit, or try --demo.")))
    if arguments.full_detail and not (arguments.report or arguments.summary):
        raise UsageError(
            Message("detail_without_report", N_("--full-detail applies only with --report or --summary."))
        )
    if arguments.report and arguments.report == arguments.summary:
        raise UsageError(Message("one_file_twice", N_("Give the report and the summary different names.")))

    from linkaudit.auditing import audit_with, checked_settings
    from linkaudit.auditing.preload import preload_tables
    from linkaudit.cli.reading import check_report_path, read_exports, with_writing
    from linkaudit.cli.results import print_results

    words = roles.identifying_words(arguments)
    settings = checked_settings(
        arguments.models,
        arguments.ar_sizes,
        arguments.network_size,
        arguments.seed,
        arguments.crowd,
        words,
        arguments.since,
        arguments.common,
    )
    check_report_path(arguments)
    # On the second core, which is idle while the exports are read.
    Thread(target=preload_tables).start()
    loaded = read_exports(arguments)
    if not loaded.accounts:
        return 1
    loaded = with_writing(loaded, arguments)
    feared, chosen_roles = concern.chosen_concern(
        arguments, loaded.accounts, roles.chosen_roles(arguments, loaded.accounts)
    )
    with terminal.progress_bar(_("Auditing")) as progress:
        report = audit_with(settings, loaded.accounts, chosen_roles, progress)
    if arguments.report:
        from linkaudit.report.html import write_report

        write_report(report, arguments.report, concern=feared, full_detail=arguments.full_detail)
    if arguments.summary:
        from linkaudit.report.one_page import write_one_page

        write_one_page(report, arguments.summary, concern=feared, full_detail=arguments.full_detail)

    print_results(report, feared, loaded.errors, arguments)
    # Python would search all these objects for garbage as it exits, which takes a fifth of a second.
    atexit.register(gc.freeze)
    return 1 if loaded.errors else 0


def _report_path(text: str) -> Path:
    # With the name left out, the next word is an export, which the report would replace.
    if Path(text).suffix.lower() not in (".html", ".htm"):
        raise argparse.ArgumentTypeError(_("the report's name must end in .html"))
    return Path(text)
