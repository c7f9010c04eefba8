"""Which pieces of evidence one step deals with, and that step's title and explanation."""

from linkaudit.support.i18n import N_, Nn_

_CODES = {
    "ties": (
        "reposts",
        "replies",
        "quotes",
        "mentions",
        "early_tie",
        "prompt_repost",
        "website_tie",
        "spelled_handle",
    ),
    "copies": ("same_text", "same_image", "more_copies"),
    "contacts": ("shared_contact",),
    "hashtags": ("shared_hashtag",),
    "links": ("shared_link", "shared_site", "shared_code", "shared_label"),
    "addresses": ("shared_email", "shared_phone", "published_email", "published_phone"),
    "names": ("identifying_word", "full_name"),
    "rare_words": ("shared_word",),
    "places": ("shared_place", "home_town", "shared_spot"),
    "follow": ("follows",),
    "handle": ("handed_over",),
    "sign_in": ("same_email", "same_phone"),
    "close_posts": ("close_posts",),
    "silences": ("shared_silences",),
    "rhythm": ("alike_rhythm",),
    "apps": ("shared_app", "same_app_change"),
}
GROUP_OF = {code: group for group, codes in _CODES.items() for code in codes}

DELETIONS = {
    "ties": (
        Nn_(
            "Delete the post in which {account} points to {other}",
            "Delete the {count:,} posts in which {account} points to {other}",
        ),
        N_("Never mention, answer, quote, repost or link one account from the other."),
    ),
    "copies": (
        Nn_(
            "Delete the post of {account} that has a twin on {other}",
            "Delete the {count:,} posts of {account} that have a twin on {other}",
        ),
        N_("One search for the text or image finds both accounts. Never post the same thing on both."),
    ),
    "contacts": (
        Nn_(
            "Delete the post of {account} with a contact of {other}",
            "Delete the {count:,} posts of {account} with contacts of {other}",
        ),
        N_("Few others talk to {values}. Keep each contact to one account."),
    ),
    "hashtags": (
        Nn_(
            "Delete the post of {account} with a hashtag of {other}",
            "Delete the {count:,} posts of {account} with hashtags of {other}",
        ),
        N_("Few others use {values}. Keep each rare hashtag to one account."),
    ),
    "links": (
        Nn_(
            "Delete the post of {account} with a link that {other} shares",
            "Delete the {count:,} posts of {account} with links that {other} shares",
        ),
        N_("Few others link {values}. Keep each site to one account, and cut tracking codes off links."),
    ),
    "addresses": (
        Nn_(
            "Delete the post of {account} with an e-mail address or phone number",
            "Delete the {count:,} posts of {account} with an e-mail address or phone number",
        ),
        N_("A search for {values} leads to both accounts."),
    ),
    "names": (
        Nn_(
            "Delete the post of {account} that names you",
            "Delete the {count:,} posts of {account} that name you",
        ),
        N_("A search for {values} leads to this account."),
    ),
    "rare_words": (
        Nn_(
            "Delete the post of {account} with a rare word of {other}",
            "Delete the {count:,} posts of {account} with rare words of {other}",
        ),
        N_("Few others write {values}. Keep names of people, pets and projects to one account."),
    ),
    "places": (
        Nn_(
            "Delete the post of {account} that shows a place of {other}",
            "Delete the {count:,} posts of {account} that show places of {other}",
        ),
        N_("Both accounts point to {values}. Name no place near you, and turn location tags off."),
    ),
}
PROFILE_EDITS = {
    "profile_text": (N_("Edit the profile of {account}, which gives {other} away"), "{found}"),
    "follow": (
        N_("Make {account} unfollow {other}"),
        N_("{found} A follow list is a ready list of suspects."),
    ),
    "handle": (
        N_("Give {account} a handle that {other} has never had"),
        N_("{found} Old mentions and archived pages keep former handles."),
    ),
    "sign_in": (
        N_("Give {account} its own e-mail address and phone number"),
        N_("{found} New ones stop contact discovery and reset hints. The platform keeps the old ones."),
    ),
}
HABITS = {
    "close_posts": (
        N_("Stop posting from {account} within minutes of {other}"),
        N_("{found} Leave an hour or more, or schedule posts."),
    ),
    "silences": (
        N_("Do not let {account} fall silent when {other} does"),
        N_("{found} Schedule posts for the days when you are away."),
    ),
    "rhythm": (
        N_("Post from {account} at other hours than {other}"),
        N_("{found} Schedule posts round the clock."),
    ),
    "apps": (
        N_("Post from {account} with the platform's own app or website"),
        N_("{found} Do not change apps on both accounts at once."),
    ),
}
