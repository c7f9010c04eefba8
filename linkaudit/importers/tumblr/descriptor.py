"""Tumblr, whose export of a blog is a page for each post."""

import re

from linkaudit.importers import limits
from linkaudit.importers.descriptor import Format, Platform
from linkaudit.importers.members import Member
from linkaudit.support.i18n import N_
from linkaudit.support.progress import SILENT

INDEX = "posts_index.html"
POST_FILE = re.compile(r"(\d+)\.html")

_TIMESTAMP = re.compile(rb"""<span[^<>]*\sid=["']timestamp["']""")


def _is_genuine(member: Member) -> bool:
    """Any website can have a `404.html`. The sign of a post is at its end."""
    if member.name == INDEX:
        return b"post_link" in member.start()
    return member.size <= limits.RECORD_BYTES and bool(_TIMESTAMP.search(member.read(SILENT)))


def _name(name: str, start: bytes) -> str | None:
    number = re.match(r"\d*", name)
    return f"{(number and number[0]) or 0}.html" if _TIMESTAMP.search(start) and b"footer" in start else None


PLATFORM = Platform(
    key="tumblr",
    name="Tumblr",
    how_to_export=N_("Settings › your blog › Export"),
    formats=(
        Format(
            reader=f"{__package__}.export",
            data_file=re.compile(r"\d+\.html|posts_index\.html"),
            recognise=_name,
            is_genuine=_is_genuine,
            inner_folders=re.compile(r"(?<![^/])(?:posts\.zip/)?(?:posts/)?(?:html/)?\Z"),
            private_file=re.compile(r"(?<![^/])conversations/[^/]+\Z"),
            subfolders=re.compile("posts|html|media"),
            inner_archive="posts.zip",
        ),
    ),
    post_addresses=("https://www.tumblr.com/{handle}/{post}",),
    profile_link=re.compile(
        r"(?:tumblr\.com/(?:blog/(?:view/)?)?(?!(?:tagged|search|explore|dashboard|communities)\b)"
        r"|(?=[\w-]+\.tumblr\.com(?:/|\Z))(?!(?:media|static|assets|at)\.))(?P<handle>[\w-]+)"
    ),
    handle_endings=(".tumblr.com", "@tumblr.com"),
    has_follows=False,
    times_have_zone=False,
)
