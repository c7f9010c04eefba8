"""The web addresses that a profile gives as its owner's."""

import re
from dataclasses import dataclass

from linkaudit.extract.links import is_everybodys, split_link
from linkaudit.extract.text.entities import LINK
from linkaudit.importers.platforms import PLATFORMS
from linkaudit.model.account import Profile

_LONGEST_TEXT = 3000  # characters; a Mastodon bio with all its fields is shorter
_HOST = re.compile(r"(?:[\w-]+\.)+\w{2,}")
_PAGE_KEY = re.compile(r"(?:^|&)((?:id|v)=[^&]*)")
_SENTENCE_ENDINGS = "./…,;!)"
# X wraps every link of a profile, and the export does not say where it leads.
_HIDING_HOSTS = frozenset(platform.link_shortener for platform in PLATFORMS.values())
# Pages that a site of one's own has. Any other path may be one person's corner of a shared host.
_FRONT_PAGE = re.compile(r"(?:/(?:[a-z]{2}|about|about-?me|blog|home|index|contact|links|cv|now)(?:\.\w+)?)*")


@dataclass(frozen=True)
class Website:
    """An address in lower case, without its scheme, "www." and tracking codes."""

    host: str
    path: str

    @property
    def address(self) -> str:
        """The host and the path as one text."""
        return self.host + self.path

    @property
    def is_whole_site(self) -> bool:
        """Whether the profile gives a site, rather than a page on a host that others may share."""
        return _FRONT_PAGE.fullmatch(self.path) is not None and not is_everybodys(self.host)


def read_websites(profile: Profile) -> tuple[Website, ...]:
    """Return the website and then the links in the bio, but for those that the export hides."""
    links = [profile.website or "", *LINK.findall((profile.bio or "")[:_LONGEST_TEXT])]
    return tuple(dict.fromkeys(filter(None, map(read_website, links))))


def read_website(link: str) -> Website | None:
    """Return the address that a link gives; None if it is none, or if it is hidden."""
    host, path, query = split_link(link[:_LONGEST_TEXT].strip().casefold().partition(" ")[0])
    if not (found := _HOST.match(host)) or found[0] in _HIDING_HOSTS:
        return None
    page = _PAGE_KEY.search(query)
    return Website(found[0], (f"{path}?{page[1]}" if page else path).rstrip(_SENTENCE_ENDINGS))


def hides_links(profile: Profile) -> bool:
    """Return whether the profile has a link whose real address is not in the export."""
    links = [profile.website or "", *LINK.findall(profile.bio or "")]
    return any(link and split_link(link.strip()).host in _HIDING_HOSTS for link in links)
