"""`linkaudit new [PATH ...]`: before opening a secret account."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from linkaudit.advice.guides import OPENING
from linkaudit.cli import options, terminal
from linkaudit.cli.terminal import BOLD, Line
from linkaudit.support.i18n import _
from linkaudit.support.messages import Message

if TYPE_CHECKING:
    from linkaudit.advice.leave_behind import LeaveBehind
    from linkaudit.advice.new_account import ProposalCheck

_TEXT_PARTS = ("name", "handle", "bio", "location", "website")


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments to its parser."""
    parser.epilog = _("Your shell may keep these words in its history. The window keeps nothing.")
    options.add_exports(parser)
    group = parser.add_argument_group(_("the profile that you have in mind"))
    for part in _TEXT_PARTS:
        group.add_argument(f"--{part}", metavar="TEXT", default="")
    group.add_argument("--avatar", metavar="FILE", type=Path)
    parser.add_argument("--json", action="store_true", help=_("print every result as JSON"))


def run(arguments: argparse.Namespace) -> int:
    """Print the set-up checklist, the verdict on the profile and what to leave behind; return the status."""
    options.refuse_demo_with_paths(arguments)

    from linkaudit.advice.leave_behind import leave_behind
    from linkaudit.advice.new_account import Proposal, read_avatar, try_profile
    from linkaudit.importers.demo import demo_paths
    from linkaudit.importers.load import load_accounts

    texts = {part: getattr(arguments, part) for part in _TEXT_PARTS}
    proposal = Proposal(**texts, avatar=read_avatar(arguments.avatar) if arguments.avatar else None)
    with terminal.progress_bar(_("Reading")) as progress:
        loaded = load_accounts(demo_paths() if arguments.demo else arguments.paths, progress)
    for error in loaded.errors:
        terminal.complain(str(error))
    if loaded.errors:
        return 1
    check = None if proposal == Proposal() else try_profile(proposal, loaded.accounts)
    known_by = [leave_behind(account) for account in loaded.accounts]
    if arguments.json:
        result = {
            "checklist": [tip.to_dict() for tip in OPENING],
            "profile": check and check.to_dict(),
            "leave_behind": [each.to_dict() for each in known_by],
        }
        terminal.write(json.dumps(result, indent=2, allow_nan=False))
    else:
        names = [account.ref.name for account in loaded.accounts]
        terminal.show(_lines(check, names, known_by))
    return 0


def _lines(check: ProposalCheck | None, names: list[str], known_by: list[LeaveBehind]) -> Iterator[Line]:
    from linkaudit.advice.leave_behind import ANYONE
    from linkaudit.cli.checklist_summary import VERDICT_STYLES
    from linkaudit.report.wording import verdict_name

    if check:
        yield Line(verdict_name(check.verdict), style=VERDICT_STYLES[check.verdict])
        yield Line(check.summary.text(), 2)
        yield from (Line(warning.text(), 2, bullet="- ") for warning in check.warnings)
        for match in check.matches:
            yield Line(f"{names[match.account]}: {match.profile.guard_sentence}", 2)
        yield Line()
    yield Line(_("Before you open it"), style=BOLD)
    for number, tip in enumerate(OPENING, 1):
        yield Line(tip.title.text(), 2, bullet=f"{number}. ")
        yield Line(tip.detail.text(), 5)
    titles = [_("Leave behind what {account} is known by").format(account=name) for name in names]
    for title, known in list(zip(titles, known_by, strict=True)) or [(_("What to leave behind"), ANYONE)]:
        yield Line()
        yield Line(title, style=BOLD)
        lists: Mapping[str, tuple[Message, ...]] = {
            _("Habits"): known.habits,
            _("Subjects"): known.subjects,
            _("People, hashtags and sites"): known.contacts,
            _("Personal facts"): known.facts,
        }
        for heading, items in lists.items():
            yield from [Line(heading, 2, BOLD)] if items else []
            yield from (Line(item.text(), 2, bullet="- ") for item in items)
