"""Filling the templates in resources/report."""

from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from linkaudit.report import wording
from linkaudit.report.palette import LIGHT
from linkaudit.support.bundled import resource_path
from linkaudit.support.i18n import _, current_language, is_right_to_left, ngettext


def environment(**values: Any) -> Environment:
    """Return the templates, with escaping on and these values known in all of them."""
    templates = Environment(
        loader=FileSystemLoader(resource_path("report")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {
        "_": _,
        "ngettext": ngettext,
        "palette": LIGHT,
        "wording": wording,
        "language": current_language().replace("_", "-"),
        "direction": "rtl" if is_right_to_left() else "ltr",
        **values,
    }
    return templates
