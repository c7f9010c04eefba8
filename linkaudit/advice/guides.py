"""Advice that is the same for everyone: how to retire an account, and how to open a new one."""

from dataclasses import dataclass

from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message


@dataclass(frozen=True)
class Tip:
    """One item of a guide, which the user can tick off."""

    key: str
    title: Message
    detail: Message

    def to_dict(self) -> dict[str, str]:
        """Return the tip as plain values for JSON."""
        return {"key": self.key, "title": self.title.text(), "detail": self.detail.text()}


def _tip(key: str, title: str, detail: str) -> Tip:
    return Tip(key, Message(f"tip_{key}", title), Message(f"tip_{key}_detail", detail))


RETIRING = (
    _tip(
        "stop",
        N_("Stop posting, with no goodbye"),
        N_("Name no successor. Post on your other accounts as usual, so that nothing changes there."),
    ),
    _tip(
        "empty",
        N_("Delete the posts, then empty the profile"),
        N_("Save first what you need as evidence, and keep it encrypted. Copies made by others will remain."),
    ),
    _tip(
        "close",
        N_("Close the account"),
        N_("Sign out on every device. The platform may keep its records, and someone may take the handle."),
    ),
    _tip(
        "prepare",
        N_("Plan for being recognised anyway"),
        N_("Decide whom you would warn and what you would say. If you are in danger, get legal advice now."),
    ),
    _tip(
        "begin_again",
        N_("Wait some weeks, then begin again"),
        N_("The new account must share nothing with this one either: no name, follows, phrases or hours."),
    ),
)

OPENING = (
    _tip(
        "own_address",
        N_("Make a new e-mail address for it"),
        N_("Give it no recovery address or phone number that you use elsewhere. Turn off contact discovery."),
    ),
    _tip(
        "own_connection",
        N_("Give it its own browser and connection"),
        N_("Use Tor Browser or Tails from the first visit. Never add it to the app of your real account."),
    ),
    _tip(
        "own_profile",
        N_("Choose a name, handle and picture at random"),
        N_("Use nothing that you have used anywhere, and no birth year, pet, town or photo of your own."),
    ),
    _tip(
        "own_circle",
        N_("Start its follows from nothing"),
        N_("Follow no friends or colleagues. Never follow, mention, like or repost your other accounts."),
    ),
    _tip(
        "no_facts",
        N_("Decide now what it will never say"),
        N_("Your job, town, age and family each narrow the search, and together they point to a few people."),
    ),
    _tip(
        "own_voice",
        N_("Write differently from the first post"),
        N_("Change your words and sentences, not only punctuation. Check each draft in LinkAudit."),
    ),
    _tip(
        "own_hours",
        N_("Keep its hours apart"),
        N_("Leave an hour or more between accounts, and schedule posts for the days when you are away."),
    ),
    _tip(
        "clean_media",
        N_("Keep pictures and links clean"),
        N_("Turn location tags off, post no picture on two accounts, and cut tracking codes off links."),
    ),
    _tip(
        "audit_again",
        N_("Audit it after about 50 posts"),
        N_("A young account is easy to retire if it turns out to be linkable."),
    ),
)
