"""The names of the verdicts."""

from linkaudit.model.evidence import Verdict
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

VERDICT_LABELS = {
    Verdict.LINKED: Message("linked", N_("Can be linked")),
    Verdict.AT_RISK: Message("at_risk", N_("At risk")),
    Verdict.CANNOT_TELL: Message("cannot_tell", N_("Cannot tell")),
    Verdict.NO_LINK_FOUND: Message("no_link_found", N_("No link found")),
}
