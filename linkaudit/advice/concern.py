"""What the user says they are afraid of. It changes which result leads, and needs no new audit."""

from dataclasses import dataclass
from enum import StrEnum

from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message


class Attacker(StrEnum):
    """Someone whom the user may fear. Each sees different evidence."""

    ACQUAINTANCES = "acquaintances"
    STRANGERS = "strangers"
    PLATFORM = "platform"

    @property
    def label(self) -> Message:
        """Return this attacker's name, as an answer to "Whom do you fear?"."""
        return Message(f"attacker_{self}", _WORDS[self][0])

    @property
    def description(self) -> Message:
        """Return a sentence on who this is and what they can see."""
        return Message(f"about_{self}", _WORDS[self][1])

    @property
    def heading(self) -> Message:
        """Return the words that stand above a verdict for this attacker."""
        return Message(f"for_{self}", _WORDS[self][2])


_WORDS = {
    Attacker.ACQUAINTANCES: (
        N_("People who know me"),
        N_("Family, an ex or an employer. They have few suspects, and may follow a protected account."),
        N_("For people who know you"),
    ),
    Attacker.STRANGERS: (
        N_("Strangers online"),
        N_("Trolls, journalists or a mob. They can search and save all that is public."),
        N_("For strangers online"),
    ),
    Attacker.PLATFORM: (
        N_("The platform or the state"),
        N_("They also see deleted posts, e-mail addresses, phone numbers, devices and connections."),
        N_("For the platform or the state"),
    ),
}


@dataclass(frozen=True)
class Concern:
    """The user's answers to "Whom do you fear?" and "Which account is under your real name?"."""

    attacker: Attacker = Attacker.STRANGERS
    real_name: int | None = None  # an index into the report's accounts; None for any that is not secret


USUAL_CONCERN = Concern()
