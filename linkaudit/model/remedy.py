"""How to fix a piece of evidence. The check that finds it says how, so none can go without a step."""

from dataclasses import dataclass
from enum import Enum, auto


class Edit(Enum):
    """What a remedy changes in an account. `advice` knows how to try each one out."""

    DELETE_POSTS = auto()
    EDIT_PROFILE_TEXT = auto()
    UNFOLLOW = auto()
    CHANGE_HANDLE = auto()
    CHANGE_SIGN_IN = auto()  # a new e-mail address and phone number
    CHANGE_CONNECTION = auto()  # a new device and IP address, which leaves the platform's records as they are
    SPACE_OUT_POSTS = auto()
    POST_WHILE_AWAY = auto()
    CHANGE_HOURS = auto()
    CHANGE_APP = auto()


@dataclass(frozen=True)
class Remedy:
    """One way to fix evidence. All of a pair's evidence with the same remedy makes one step of the plan.

    `title` and `advice` are templates from `N_` or `Nn_`. They may use {account} (the one to change),
    {other}, {count} (its posts that show the evidence), {values} (the shared things, listed) and {found}
    (the first piece of evidence, as a sentence).
    """

    key: str  # names the step in the JSON, so it says nothing about the user
    edit: Edit
    title: str | tuple[str, str]
    advice: str
