"""What a platform's descriptor says. Each platform's folder has one, and `platforms` lists them.

Descriptors import neither numpy nor their readers, so the window can show them before either has loaded.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from linkaudit.support.i18n import _

if TYPE_CHECKING:
    from linkaudit.importers.members import Files, Member
    from linkaudit.importers.parts import Part
    from linkaudit.model.account import Profile
    from linkaudit.support.progress import Progress

NOTHING = re.compile(r"(?!)")


@dataclass(frozen=True, eq=False)
class Format:
    """One layout of export: how to know its files, and which module reads them."""

    reader: str  # a module with `read(files, source, progress) -> Part`
    data_file: re.Pattern[str]  # the whole name of any file that the reader parses
    # The name that the platform gives a file, from its present name and its first bytes. People rename files.
    recognise: Callable[[str, bytes], str | None]
    is_one_file: bool = False  # each data file is a whole export
    is_genuine: Callable[[Member], bool] = lambda member: True  # for names that other programs use too
    inner_folders: re.Pattern[str] = NOTHING  # matches the folders between the root and a data file
    media_folder: re.Pattern[str] = NOTHING  # matches a folder that shows an export even without data files
    picture: re.Pattern[str] = NOTHING  # matches the path of a picture that the reader opens
    private_file: re.Pattern[str] = NOTHING  # matches the path of a message that is named like a data file
    subfolders: re.Pattern[str] = NOTHING  # the root's folders that are read along with a file chosen alone
    root_markers: tuple[str, ...] = ()  # if any are given, a lone file brings the others only beside one
    part_suffix: re.Pattern[str] = NOTHING  # what tells the numbered parts of one file apart
    viewer_page: str = ""  # a page in the root that people take for the export
    inner_archive: str = ""  # the name of a zip that is a folder of the export
    separate_files: tuple[str, ...] = ()  # downloads of their own, which a lone file does not bring along
    # Captures `year`, `month` and `day`, and may capture `time`, the owner's `handle`, and a `download` code
    # that all archives of one download share.
    download_name: re.Pattern[str] = NOTHING

    def read(self, files: Files, source: Path, progress: Progress) -> Part:
        """Return what the files of one export hold."""
        part: Part = import_module(self.reader).read(files, source, progress)
        return part

    def root_of(self, folder: str) -> str:
        """Return the root of the export that has a data file in `folder`. Both end in "/" or are empty."""
        return self.inner_folders.sub("", folder, count=1)


@dataclass(frozen=True, eq=False)
class Platform:
    """All that is particular to one platform. Code outside the importers asks this, and never tests a key."""

    key: str  # `Account.platform`
    name: str
    how_to_export: str  # marked for translation: the way through the platform's menus
    formats: tuple[Format, ...]
    # Templates for a post's address, best first, with the fields {handle}, {host}, {account_id} and {post}.
    post_addresses: tuple[str, ...] = ()
    followed_as: str = "@{}"  # how the user finds an account from its entry in a list of follows
    # Matches a lower-case link to a profile or post, without scheme and "www.", and captures `handle`.
    # Where accounts have hosts, it also captures `host`.
    profile_link: re.Pattern[str] = NOTHING
    mention_prefix: str = "@"
    handle_endings: tuple[str, ...] = ()  # what follows a handle when it is written on another platform
    has_hosts: bool = False  # a whole handle is "name@host"
    handles_have_dots: bool = False  # "@ann.lee" is one name
    handles_are_domains: bool = False  # a mention can be "@name.example.org"
    mentions_by_id: bool = False  # the `mentions` column holds account ids, not handles
    shares_accounts_with: str = ""  # the key of a platform whose accounts this one's can follow and mention
    can_be_protected: bool = False  # the owner can limit all posts to approved followers
    has_follows: bool = True  # others can see whom an account follows
    follows_file: str = ""  # the name of the list of follows, if that is a download of its own
    likes_are_public: bool = True  # if not, `Account.likes` holds only those that once were
    times_have_zone: bool = True
    has_date_range: bool = False  # the owner can ask for only the latest months
    edits_keep_id: bool = True  # an edited post has the id of its earlier versions
    link_shortener: str = ""  # the host behind which the export hides the profile's links

    @property
    def title(self) -> str:
        """The platform's name in the user's language."""
        return _(self.name)

    @property
    def is_official(self) -> bool:
        """Whether its accounts come from exports, which only their owners can get."""
        return bool(self.formats)

    @property
    def network(self) -> str:
        """A key that is equal for platforms whose handles, ids and follow lists can be compared."""
        return self.shares_accounts_with or self.key

    def post_address(self, profile: Profile, post_id: str) -> str | None:
        """Return the address of a post, or None where the export does not give enough."""
        known = {
            "handle": quote(profile.screen_name or "", safe=""),
            "host": quote(profile.web_host or profile.host or "", safe=":"),
            "account_id": quote(profile.account_id or "", safe=":"),
            "post": quote(post_id, safe=""),
        }
        for template in self.post_addresses:
            if all(value for name, value in known.items() if f"{{{name}}}" in template):
                return template.format(**known)
        return None

    def spellings(self, profile: Profile) -> frozenset[str]:
        """Return the lower-case names that mean this account, now or formerly, on any platform.

        They are like "ann@example.org", "ann@x.com" and "ann.bsky.social". A bare "ann" is not among them: it
        means this account only on its own platform.
        """
        handles = [name.lower() for name in (profile.screen_name, *profile.former_screen_names) if name]
        endings = (f"@{profile.host.lower()}",) if profile.host else self.handle_endings
        names = {handle + ending for handle in handles for ending in endings}
        if self.handles_are_domains:
            names |= {handle for handle in handles if "." in handle}
        if self.mentions_by_id and profile.account_id:
            names.add(profile.account_id.lower())
        return frozenset(names | profile.aliases)


def header_words(start: bytes) -> str:
    """Return the first bytes of a file as lower-case ASCII, for `Format.recognise` to search.

    NUL is dropped so that a UTF-16 file reaches its reader, which says what is wrong with it.
    """
    return start.decode("ascii", "ignore").replace("\0", "").lstrip().lower()
