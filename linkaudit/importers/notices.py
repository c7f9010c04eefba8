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
        "{count:,} deleted post is not counted. It was once public, so it is still checked.",
        "{count:,} deleted posts are not counted. They were once public, so they are still checked.",
    ),
    "superseded_edits": Nn_(
        "{count:,} earlier version of an edited post is not counted. It is still checked.",
        "{count:,} earlier versions of edited posts are not counted. They are still checked.",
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
    "lists_unopened": N_("Its lists and Moments were not compared. Look through the public ones yourself."),
    "removed_posts": Nn_(
        "{count:,} post was removed or deleted, and the export lacks its text. Copies may still exist.",
        "{count:,} posts were removed or deleted, and the export lacks their text. Copies may still exist.",
    ),
    "other_files": Nn_(
        "{count:,} file was skipped, because it is not text, Markdown or HTML.",
        "{count:,} files were skipped, because they are not text, Markdown or HTML.",
    ),
    "other_records": Nn_(
        "{count:,} other public record, such as a list, a block or another app's post, was not compared.",
        "{count:,} other public records, such as lists, blocks or other apps' posts, were not compared.",
    ),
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
        "and mentions of it cannot be found."
    ),
    "no_follows": N_("The export does not list whom the account follows, so follows were not compared."),
    "separate_follows": N_(
        "Follows were not compared. {platform} gives them as a separate download, {file}."
    ),
    "no_profile": N_("The export lacks the profile's text and links, so they were not compared."),
    "hidden_website": N_("{platform} hides where the profile's links lead, so websites were not compared."),
    "avatar_fingerprint_only": N_(
        "The export has only a checksum of the avatar, which matches nothing but the very same file on that "
        "platform. Compare your pictures yourself."
    ),
    "missing_pictures": Nn_(
        "{count:,} picture is missing from the export or unreadable, so it was not compared.",
        "{count:,} pictures are missing from the export or unreadable, so they were not compared.",
    ),
    "pictures_unseen": Nn_(
        "{count:,} post has pictures. What they show, such as a face, a place or writing, was not looked at.",
        "{count:,} posts have pictures. What they show, such as faces, places or writing, was not looked at.",
    ),
    "no_descriptions": N_(
        "The export leaves out picture descriptions and poll options, so they were not checked."
    ),
    "unexported_edits": Nn_(
        "{count:,} post was edited. Earlier versions are public but not exported, so went unchecked.",
        "{count:,} posts were edited. Earlier versions are public but not exported, so went unchecked.",
    ),
    "unmarked_circle": N_(
        "The export does not mark Circle posts, so any from 2022 and 2023 were treated as public. "
        "Who could read them was not checked."
    ),
    "unreadable_records": Nn_(
        "{count:,} record could not be read, so it was skipped and not checked.",
        "{count:,} records could not be read, so they were skipped and not checked.",
    ),
    "partly_read_records": Nn_(
        "{count:,} record has a part that could not be read. That part was not checked.",
        "{count:,} records have parts that could not be read. Those parts were not checked.",
    ),
    "skipped_file": N_("{file} was skipped, because no export was found in it."),
    "seems_protected": N_("The export suggests that only approved followers can read this account."),
    "no_time_zone": Nn_(
        "The time of {count:,} post has no time zone, so its time of day was not compared.",
        "The times of {count:,} posts have no time zone, so times of day were not compared.",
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

# These also stand beside each verdict, as they say that something which is or may be public was not compared.
NOT_CHECKED = frozenset(
    {
        *("missing_posts", "missing_part", "removed_posts", "unmatched_long_texts", "formula_errors"),
        *("unreadable_side_file", "unreadable_picture", "unreadable_records", "partly_read_records"),
        *("circle_unopened", "unmarked_circle", "articles_unopened", "lists_unopened"),
        *("other_items", "other_records", "other_files", "unexported_edits", "no_time_zone"),
        *("no_account_file", "no_profile", "no_follows", "separate_follows", "hidden_website"),
        *("no_avatar", "avatar_fingerprint_only", "missing_pictures", "pictures_unseen", "no_descriptions"),
    }
)


def notice(code: str, **fields: Field) -> Message:
    """Return the sentence with this code."""
    return Message(code, _TEMPLATES[code], **fields)


def counted(**counts: int) -> list[Message]:
    """Return a sentence for each code whose count is not zero."""
    return [notice(code, count=int(count)) for code, count in counts.items() if count]
