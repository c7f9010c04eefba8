"""The remedies for the signals' evidence: each step's title and its reason."""

from linkaudit.model.remedy import Edit, Remedy
from linkaudit.support.i18n import N_, Nn_

TIES = Remedy(
    "ties",
    Edit.DELETE_POSTS,
    Nn_(
        "Delete the post in which {account} points to {other}",
        "Delete the {count:,} posts in which {account} points to {other}",
    ),
    N_("Never mention, answer, quote, repost or link one account from the other."),
)
COPIES = Remedy(
    "copies",
    Edit.DELETE_POSTS,
    Nn_(
        "Delete the post of {account} that has a twin on {other}",
        "Delete the {count:,} posts of {account} that have a twin on {other}",
    ),
    N_("One search for the text or image finds both accounts. Never post the same thing on both."),
)
CONTACTS = Remedy(
    "contacts",
    Edit.DELETE_POSTS,
    Nn_(
        "Delete the post of {account} with a contact of {other}",
        "Delete the {count:,} posts of {account} with contacts of {other}",
    ),
    N_(
        "Both accounts talk to {values}. Keep each contact to one account, "
        "or mark it as one that everyone around you has."
    ),
)
HASHTAGS = Remedy(
    "hashtags",
    Edit.DELETE_POSTS,
    Nn_(
        "Delete the post of {account} with a hashtag of {other}",
        "Delete the {count:,} posts of {account} with hashtags of {other}",
    ),
    N_(
        "Both accounts use {values}. Keep each to one account, "
        "or mark it as one that everyone around you uses, as with a campaign's tag."
    ),
)
LINKS = Remedy(
    "links",
    Edit.DELETE_POSTS,
    Nn_(
        "Delete the post of {account} with a link that {other} shares",
        "Delete the {count:,} posts of {account} with links that {other} shares",
    ),
    N_("Both accounts link {values}. Keep each small site to one account."),
)
CODES = Remedy(
    "codes",
    Edit.DELETE_POSTS,
    Nn_(
        "Delete the post of {account} whose link has a code of {other}",
        "Delete the {count:,} posts of {account} whose links have codes of {other}",
    ),
    N_("A search for {values} finds both accounts. Cut each link off at its “?” before you post it."),
)
ADDRESSES = Remedy(
    "addresses",
    Edit.DELETE_POSTS,
    Nn_(
        "Delete the post of {account} with an e-mail address or phone number",
        "Delete the {count:,} posts of {account} with an e-mail address or phone number",
    ),
    N_("A search for {values} leads to both accounts."),
)
NAMES = Remedy(
    "names",
    Edit.DELETE_POSTS,
    Nn_(
        "Delete the post of {account} that names you",
        "Delete the {count:,} posts of {account} that name you",
    ),
    N_("A search for {values} leads to this account."),
)
RARE_WORDS = Remedy(
    "rare_words",
    Edit.DELETE_POSTS,
    Nn_(
        "Delete the post of {account} with a rare word of {other}",
        "Delete the {count:,} posts of {account} with rare words of {other}",
    ),
    N_("Both accounts write {values}. Keep names of people, pets and projects to one account."),
)
PASSAGES = Remedy(
    "passages",
    Edit.DELETE_POSTS,
    Nn_(
        "Delete or reword the post of {account} that repeats a passage of {other}",
        "Delete or reword the {count:,} posts of {account} that repeat passages of {other}",
    ),
    N_(
        "One search finds the same wording in both: {values}. Say it afresh, or mark it as everyone's slogan."
    ),
)
PLACES = Remedy(
    "places",
    Edit.DELETE_POSTS,
    Nn_(
        "Delete the post of {account} that shows a place of {other}",
        "Delete the {count:,} posts of {account} that show places of {other}",
    ),
    N_("Both accounts point to {values}. Name no place near you, and turn location tags off."),
)
PROFILE_TEXT = Remedy(
    "profile_text",
    Edit.EDIT_PROFILE_TEXT,
    N_("Edit the profile of {account}, which gives {other} away"),
    "{found}",
)
FOLLOW = Remedy(
    "follow",
    Edit.UNFOLLOW,
    N_("Make {account} unfollow {other}"),
    N_("{found} A follow list is a ready list of suspects."),
)
HANDLE = Remedy(
    "handle",
    Edit.CHANGE_HANDLE,
    N_("Give {account} a handle that {other} has never had"),
    N_("{found} Old mentions and archived pages keep former handles."),
)
SIGN_IN = Remedy(
    "sign_in",
    Edit.CHANGE_SIGN_IN,
    N_("Give {account} its own e-mail address and phone number"),
    N_("{found} New ones stop contact discovery and reset hints. The platform keeps the old ones."),
)
CLOSE_POSTS = Remedy(
    "close_posts",
    Edit.SPACE_OUT_POSTS,
    N_("Stop posting from {account} within minutes of {other}"),
    N_("{found} Leave an hour or more, or schedule posts."),
)
SILENCES = Remedy(
    "silences",
    Edit.POST_WHILE_AWAY,
    N_("Do not let {account} fall silent when {other} does"),
    N_("{found} Schedule posts for the days when you are away."),
)
RHYTHM = Remedy(
    "rhythm",
    Edit.CHANGE_HOURS,
    N_("Post from {account} at other hours than {other}"),
    N_("{found} Schedule posts round the clock."),
)
APPS = Remedy(
    "apps",
    Edit.CHANGE_APP,
    N_("Post from {account} with the platform's own app or website"),
    N_("{found} Do not change apps on both accounts at once."),
)
CONNECTION = Remedy(
    "connection",
    Edit.CHANGE_CONNECTION,
    N_("Give {account} its own device and connection"),
    N_("{found} Use Tor Browser or Tails from now on. That keeps it out of new records only."),
)
