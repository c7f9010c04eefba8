"""The kinds of personal fact, each with its title and what to do about it."""

from dataclasses import dataclass

from linkaudit.model.remedy import Edit, Remedy
from linkaudit.support.i18n import N_, _
from linkaudit.support.messages import Message, Redaction

# How far a fact leads by itself: to the writer's door, to a short list, or only to a large group.
DOOR, SHORT_LIST, GROUP = range(3)


@dataclass(frozen=True)
class Kind:
    """One kind of fact. Its key in `KINDS` is what the JSON and the language files call it."""

    public_name: str  # stands for the key where names are hidden
    title: Message
    reach: int
    why: Message  # what an attacker does with it
    remedy: Remedy


_CONTACT = N_("It leads straight to you, through directories, leaked databases and contact search.")
_RECORDS = N_("With a name or a town, it picks you out of public records.")
_LISTS = N_("Staff pages, class lists and professional registers turn it into a short list of names.")
_KNOWN = N_("Anyone who knows you would recognise it.")
_WHEREABOUTS = N_("It tells a stranger where to find you, or when your home is empty.")
_SENSITIVE = N_("It can put you in danger if the account is traced to you, and it narrows the search.")
_NARROWS = N_("It narrows the search to one part of the world.")

_DELETE = N_("{found} Delete or reword these posts, and leave it out from now on. Copies may remain.")
_LOCATION = N_("{found} Delete these posts, and take the location permission from your camera and apps.")
_AFTERWARDS = N_("{found} Delete these posts. From now on, post about a place only after you have left it.")
_REVIEW = N_("Review the sensitive things that {account} says about you")
_HOURS = N_("{found} Schedule some posts for the hours when you sleep.")

_TABLE = (
    ("name", N_("Name"), DOOR, _RECORDS, N_("Take your name off {account}"), _DELETE),
    ("address", N_("Address"), DOOR, _CONTACT, N_("Take your address off {account}"), _DELETE),
    ("phone", N_("Phone number"), DOOR, _CONTACT, N_("Take your phone number off {account}"), _DELETE),
    ("email", N_("E-mail address"), DOOR, _CONTACT, N_("Take your e-mail address off {account}"), _DELETE),
    ("plate", N_("Number plate"), DOOR, _CONTACT, N_("Take your number plate off {account}"), _DELETE),
    ("geotag", N_("Geotags"), DOOR, _WHEREABOUTS, N_("Remove the geotags from {account}"), _LOCATION),
    (
        "picture_location",
        N_("Location in a picture"),
        DOOR,
        _WHEREABOUTS,
        N_("Remove the pictures that hold a location from {account}"),
        _LOCATION,
    ),
    ("town", N_("Town or region"), SHORT_LIST, _NARROWS, N_("Keep where you live off {account}"), _DELETE),
    ("employer", N_("Employer"), SHORT_LIST, _LISTS, N_("Keep your employer off {account}"), _DELETE),
    ("job", N_("Job"), SHORT_LIST, _LISTS, N_("Keep your job off {account}"), _DELETE),
    ("school", N_("School"), SHORT_LIST, _LISTS, N_("Keep where you studied off {account}"), _DELETE),
    ("age", N_("Age"), SHORT_LIST, _RECORDS, N_("Keep your age off {account}"), _DELETE),
    ("birthday", N_("Birthday"), SHORT_LIST, _RECORDS, N_("Keep your birthday off {account}"), _DELETE),
    ("family", N_("Family"), SHORT_LIST, _KNOWN, N_("Keep your family off {account}"), _DELETE),
    ("pet", N_("Pet"), SHORT_LIST, _KNOWN, N_("Keep your pets off {account}"), _DELETE),
    ("vehicle", N_("Vehicle"), SHORT_LIST, _KNOWN, N_("Keep what you drive off {account}"), _DELETE),
    (
        "routine",
        N_("Regular place or time"),
        SHORT_LIST,
        _WHEREABOUTS,
        N_("Keep your routine off {account}"),
        _AFTERWARDS,
    ),
    (
        "trip",
        N_("Trip announced in advance"),
        SHORT_LIST,
        _WHEREABOUTS,
        N_("Stop announcing trips on {account}"),
        _AFTERWARDS,
    ),
    ("health", N_("Health"), GROUP, _SENSITIVE, _REVIEW, _DELETE),
    ("sexuality", N_("Sexuality or gender"), GROUP, _SENSITIVE, _REVIEW, _DELETE),
    ("religion", N_("Religion"), GROUP, _SENSITIVE, _REVIEW, _DELETE),
    ("ethnicity", N_("Ethnicity or nationality"), GROUP, _SENSITIVE, _REVIEW, _DELETE),
    ("politics", N_("Politics"), GROUP, _SENSITIVE, _REVIEW, _DELETE),
    ("time_zone", N_("Time zone"), GROUP, _NARROWS, N_("Blur the time zone of {account}"), _HOURS),
)


class _SensitiveTitle(Message):
    """That an account speaks of its writer's health or faith at all is hidden along with the names."""

    __slots__ = ()

    def text(self, redaction: Redaction | None = None) -> str:
        return super().text() if redaction is None else _("Sensitive fact")


def _kind(name: str, title: str, reach: int, why: str, step: str, advice: str) -> Kind:
    is_sensitive = why is _SENSITIVE
    public_name = "sensitive" if is_sensitive else name
    edit = Edit.CHANGE_HOURS if advice is _HOURS else Edit.DELETE_POSTS
    return Kind(
        public_name,
        (_SensitiveTitle if is_sensitive else Message)(f"fact_kind_{name}", title),
        reach,
        Message(f"fact_why_{public_name}", why),
        Remedy(f"fact_{public_name}", edit, step, advice),
    )


# In the order in which facts are listed: the most dangerous first.
KINDS = {row[0]: _kind(*row) for row in _TABLE}
