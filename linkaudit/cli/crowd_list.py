"""`linkaudit crowd list`"""

import argparse
from collections.abc import Iterator

from linkaudit.cli import terminal
from linkaudit.cli.terminal import BOLD, Line
from linkaudit.crowds.catalogue import Crowd, list_crowds
from linkaudit.support.i18n import _
from linkaudit.support.preferences import user_crowds_folder


def configure(parser: argparse.ArgumentParser) -> None:
    """Add nothing, since the command has no options."""


def run(arguments: argparse.Namespace) -> int:
    """Describe every crowd, and return 1 if one of them cannot be opened."""
    crowds, errors = list_crowds()
    for crowd in crowds:
        terminal.show([*describe(crowd), Line()])
    terminal.show([Line(_("Your own crowds go in {folder}").format(folder=user_crowds_folder()), wrap=False)])
    for error in errors:
        terminal.complain(str(error))
    return 1 if errors else 0


def describe(crowd: Crowd) -> Iterator[Line]:
    """Yield the lines that say what a crowd is and where it comes from."""
    manifest = crowd.manifest
    yield Line(_("{name} (bundled)").format(name=crowd.name) if crowd.bundled else crowd.name, style=BOLD)
    facts = _("{size:,} accounts with {posts:,} own posts or more, in the language “{language}”.")
    yield Line(facts.format(size=crowd.size, posts=manifest.min_posts, language=crowd.language), 2)
    # The catalogue has the sentences of the bundled crowds. Any other text comes back as it is.
    for template, text in (
        ("{text}", manifest.description and _(manifest.description)),
        (_("Years: {text}"), manifest.years),
        (_("Credits: {text}"), "; ".join(manifest.credits)),
        (_("Terms: {text}"), manifest.terms and _(manifest.terms)),
    ):
        if text:
            yield Line(template.format(text=text), 2)
