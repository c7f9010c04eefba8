"""The headings and complaints that argparse writes itself, for which Python ships no translations."""

import argparse

from linkaudit.support.i18n import N_, _

# Word for word as argparse has them. They are listed only so that they reach the catalogue.
SENTENCES = (
    N_("usage: "),
    N_("positional arguments"),
    N_("options"),
    N_("show this help message and exit"),
    N_("unrecognized arguments: %s"),
    N_("the following arguments are required: %s"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("expected one argument"),
    N_("ignored explicit argument %r"),
    N_("not allowed with argument %s"),
    N_("ambiguous option: %(option)s could match %(matches)s"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
)


def translate_argparse() -> None:
    """Make argparse's own words, such as "usage", come from this program's catalogue."""
    # Its own gettext reads only the environment, and would miss the language that the user chose.
    vars(argparse)["_"] = _
