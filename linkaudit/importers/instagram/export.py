"""The Instagram account in a Meta download. Its folder of messages is never opened."""

from pathlib import Path

from linkaudit.importers.instagram.descriptor import COMMENTS, GONE, POSTS
from linkaudit.importers.json_files import first_key
from linkaudit.importers.members import Files
from linkaudit.importers.meta.files import files_named, refuse_html
from linkaudit.importers.meta.posts import Posts
from linkaudit.importers.meta.profile import read_follows, read_likes, read_profile
from linkaudit.importers.parts import Part
from linkaudit.importers.side_files import optional
from linkaudit.support.progress import Progress


def read(files: Files, source: Path, progress: Progress) -> Part:
    """Return what a download holds of its Instagram account."""
    refuse_html(files, f"{POSTS}|{GONE}|{COMMENTS}")
    part, start = Part("instagram", source), progress.part(0, 0)
    # The files of Threads have the same names.
    shared = files_named(files, "personal_information|following|followers")
    own = {member.path: member for member in shared if not first_key(member).startswith("text_post_app")}
    read_profile(files, files_named(own, "personal_information"), part, start)
    read_follows(own, part, start)
    read_likes(files_named(files, "liked_posts"), part, start)
    posts = Posts(files, part)
    posts.read(files_named(files, POSTS), progress.part(0, 0.8))
    for member in files_named(files, GONE):
        with optional(part):
            posts.read([member], progress.part(0.8, 0.8), gone=True)
    posts.read_comments(files_named(files, COMMENTS), progress.part(0.8, 0.8))
    posts.store()
    return part
