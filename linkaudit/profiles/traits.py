"""A profile made ready for comparing, once for all its pairs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from linkaudit.extract.gazetteer import Gazetteer
from linkaudit.model.account import Profile
from linkaudit.profiles.bios import Bio, read_addresses, read_bio
from linkaudit.profiles.frequencies import Tables
from linkaudit.profiles.friends import Circle, read_circle
from linkaudit.profiles.names import Names
from linkaudit.profiles.pictures import Picture, read_picture
from linkaudit.profiles.spelling import Handle, Name, read_handle, read_name
from linkaudit.profiles.whereabouts import Whereabouts, read_whereabouts
from linkaudit.support.images import open_image

PictureKind = Literal["avatar", "banner"]

_MOST_HANDLES = 12


@dataclass(frozen=True, eq=False, repr=False)
class Traits:
    profile: Profile
    name: Name | None
    handles: tuple[Handle, ...]  # the current one first
    whereabouts: Whereabouts
    circle: Circle
    bio: Bio | None
    addresses: tuple[str, ...]

    @cached_property
    def names(self) -> list[Names]:
        """The name with each handle that the account has had."""
        return [Names(self.name, handle) for handle in self.handles] or [Names(self.name, None)]

    @cached_property
    def pictures(self) -> Mapping[PictureKind, Picture]:
        files: dict[PictureKind, bytes | None] = {
            "avatar": self.profile.avatar,
            "banner": self.profile.banner,
        }
        images = {kind: open_image(data) for kind, data in files.items() if data}
        return {kind: picture for kind, image in images.items() if image and (picture := read_picture(image))}


def read_traits(
    profile: Profile,
    tables: Tables,
    gazetteer: Gazetteer,
    platform: str = "x",
    geotags: Iterable[tuple[float, float]] = (),
) -> Traits:
    name = read_name(profile.name, tables) if profile.name and profile.name.strip() else None
    texts = list(dict.fromkeys(filter(None, (profile.screen_name, *profile.former_screen_names))))
    handles = tuple(read_handle(text, tables) for text in texts[:_MOST_HANDLES])
    own = Names(name, handles[0] if handles else None)
    return Traits(
        profile,
        name,
        handles,
        read_whereabouts(profile.location, geotags, gazetteer),
        read_circle(profile, platform),
        read_bio(profile.bio, own, tables) if profile.bio else None,
        read_addresses(profile.website, profile.bio),
    )
