"""A profile made ready for comparing, once for all its pairs."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from linkaudit.extract.gazetteer import Gazetteer
from linkaudit.extract.pictures import Picture, PictureKind, picture_fingerprints, read_pictures
from linkaudit.extract.websites import read_websites
from linkaudit.model.account import Profile
from linkaudit.profiles.bios import Bio, read_bio
from linkaudit.profiles.frequencies import Tables
from linkaudit.profiles.friends import FollowLists, read_lists
from linkaudit.profiles.names import Names
from linkaudit.profiles.spelling import Handle, Name, read_handle, read_name
from linkaudit.profiles.whereabouts import Whereabouts

_MOST_HANDLES = 12


@dataclass(frozen=True, eq=False, repr=False)
class Traits:
    """A profile's fields in the forms that the Linker compares."""

    profile: Profile
    name: Name | None
    handles: tuple[Handle, ...]  # the current one first
    whereabouts: Whereabouts
    lists: FollowLists
    bio: Bio | None
    addresses: tuple[str, ...]  # of the website and the bio's links
    pictures: Mapping[PictureKind, Picture]
    fingerprints: Mapping[PictureKind, str]

    @cached_property
    def names(self) -> list[Names]:
        """The name with each handle that the account has had."""
        return [Names(self.name, handle) for handle in self.handles] or [Names(self.name, None)]


def read_traits(profile: Profile, tables: Tables, gazetteer: Gazetteer, platform: str = "x") -> Traits:
    """Return a profile's fields in the forms that the Linker compares."""
    name = read_name(profile.name, tables) if profile.name and profile.name.strip() else None
    texts = list(dict.fromkeys(filter(None, (profile.screen_name, *profile.former_screen_names))))
    handles = tuple(read_handle(text, tables) for text in texts[:_MOST_HANDLES])
    own = Names(name, handles[0] if handles else None)
    return Traits(
        profile,
        name,
        handles,
        Whereabouts(gazetteer.geocode(profile.location or ""), gazetteer.population),
        read_lists(profile, platform),
        read_bio(profile.bio, own, tables) if profile.bio else None,
        tuple(site.address for site in read_websites(profile)),
        read_pictures(profile),
        picture_fingerprints(profile),
    )
