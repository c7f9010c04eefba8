"""Errors that the user can act on. Each is one sentence with the cause and the next step, never post text."""

from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

OUT_OF_MEMORY = Message("out_of_memory", N_("Memory ran out. Close other programs or load fewer accounts."))


class LinkAuditError(Exception):
    """The base of every error that the user can act on. `str()` gives its sentence."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return self.message.text()


class ArchiveError(LinkAuditError):
    """An export cannot be read. `message.code` names the kind of cause."""
