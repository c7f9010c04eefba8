"""What an account's card says about its import: what was left out and why, and what to know."""

from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Field, Message

_TEMPLATES: dict[str, str | tuple[str, str]] = {
    # Left out.
    "reposts": Nn_(
        "{count:,} repost is someone else's words. It is only checked for whom it points to.",
        "{count:,} reposts are other people's words. They are only checked for whom they point to.",
    ),
    "deleted_posts": Nn_(
        "{count:,} deleted post is not counted. It was once public, so it is searched for slips.",
        "{count:,} deleted posts are not counted. They were once public, so they are searched for slips.",
    ),
    "superseded_edits": Nn_(
        "{count:,} earlier version of an edited post is not counted. It is still searched for slips.",
        "{count:,} earlier versions of edited posts are not counted. They are still searched for slips.",
    ),
    "direct_messages": Nn_(
        "{count:,} direct message was skipped, because it is private.",
        "{count:,} direct messages were skipped, because they are private.",
    ),
    "followers_only": Nn_(
        "{count:,} followers-only post was skipped, because it is private.",
        "{count:,} followers-only posts were skipped, because they are private.",
    ),
    "other_items": Nn_(
        "{count:,} item was skipped, because it is neither a post nor a boost.",
        "{count:,} items were skipped, because they are neither posts nor boosts.",
    ),
    "messages_unopened": N_("The files of direct messages were not opened, because they are private."),
    "circle_unopened": N_("The file of Circle posts was not opened, because they are private."),
    "articles_unopened": N_("Articles were not read. Look through them yourself."),
    # Notices.
    "missing_posts": Nn_(
        "{count:,} post that the export lists is not in it, so it was not checked. "
        "If the download came in several parts, add the others.",
        "{count:,} posts that the export lists are not in it, so they were not checked. "
        "If the download came in several parts, add the others.",
    ),
    "missing_part": N_(
        "This is only a part of the download, so some posts may not have been checked. Add the other parts."
    ),
    "unreadable_side_file": N_("{cause} The audit runs without what that file holds."),
    "unreadable_picture": N_("The picture {member} is damaged, so it was not compared."),
    "no_account_file": N_(
        "The export does not name its account, so handles cannot be compared "
        "and mentions of it cannot be found. Type its handle on its card, or give it with --handle."
    ),
    "no_follows": N_("The export does not list whom the account follows, so follows were not compared."),
    "no_mastodon_follows": N_(
        "Follows were not compared. Mastodon gives them as a separate download, following_accounts.csv."
    ),
    "no_avatar": N_("The export has no avatar, so it was not compared. Compare your pictures yourself."),
    "date_only": Nn_(
        "{count:,} post has a date but no real time of day, so it says nothing about timing.",
        "{count:,} posts have a date but no real time of day, so they say nothing about timing.",
    ),
    "rounded_ids": Nn_(
        "The id of {count:,} post was rounded, as spreadsheets do. It is checked, but has no address.",
        "The ids of {count:,} posts were rounded, as spreadsheets do. They are checked, but have no address.",
    ),
    "formula_errors": Nn_(
        "A spreadsheet took the text of {count:,} post for a formula and lost it. Use the original file.",
        "A spreadsheet took the texts of {count:,} posts for formulas and lost them. Use the original file.",
    ),
    "merged_exports": N_(
        "{count:,} exports of this account were merged. The newest says which posts are still up."
    ),
    "unmatched_long_texts": Nn_(
        "{count:,} long text belongs to no post in the export. It may be private, so it was skipped.",
        "{count:,} long texts belong to no post in the export. They may be private, so they were skipped.",
    ),
}


def notice(code: str, **fields: Field) -> Message:
    return Message(code, _TEMPLATES[code], **fields)


def counted(**counts: int) -> list[Message]:
    """A sentence for each code whose count is not zero."""
    return [notice(code, count=int(count)) for code, count in counts.items() if count]
