"""The Threads account in a Meta download."""

from pathlib import Path

from linkaudit.importers.json_files import first_key
from linkaudit.importers.members import Files
from linkaudit.importers.meta.files import files_named, refuse_html
from linkaudit.importers.meta.posts import Posts
from linkaudit.importers.meta.profile import read_follows, read_likes, read_profile
from linkaudit.importers.parts import Part
from linkaudit.importers.threads.descriptor import POSTS
from linkaudit.support.progress import Progress


def read(files: Files, source: Path, progress: Progress) -> Part:
    """Return what a download holds of its Threads account."""
    refuse_html(files, POSTS)
    part, start = Part("threads", source), progress.part(0, 0)
    # Instagram's files have the same names.
    shared = files_named(files, "personal_information|following|followers")
    own = {member.path: member for member in shared if first_key(member).startswith("text_post_app")}
    profiles = files_named(own, "personal_information") or files_named(files, "personal_information")
    read_profile(files, profiles, part, start)
    read_follows(own, part, start)
    read_likes(files_named(files, "liked_threads"), part, start)
    posts = Posts(files, part)
    posts.read(files_named(files, POSTS), progress.part(0, 0.9))
    posts.read(files_named(files, "archived_threads"), progress.part(0.9, 1), gone=True)
    posts.store()
    return part
