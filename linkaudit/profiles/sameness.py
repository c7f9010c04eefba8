"""When two values count as the same in the ACID table, and how many strangers have the same as the user.

Theorem 1 needs one threshold for Consistency and Discriminability, so both are defined here.
"""

import math
from collections.abc import Callable, Mapping

from linkaudit.profiles import assumptions
from linkaudit.profiles.bios import Bio, bio_cosine
from linkaudit.profiles.frequencies import Tables
from linkaudit.profiles.friends import stranger_share
from linkaudit.profiles.model import Line, ProfileModel
from linkaudit.profiles.results import AttributeKey
from linkaudit.profiles.traits import Traits
from linkaudit.profiles.whereabouts import compare_whereabouts

SAME_BIO = 0.5  # the cosine of words weighted by rarity


def same_name(a: Traits, b: Traits) -> bool | None:
    """Return whether the names have the same parts, in any order."""
    return a.name.parts.keys() == b.name.parts.keys() and bool(a.name.parts) if a.name and b.name else None


def same_stem(a: Traits, b: Traits) -> bool | None:
    """Return whether the handles have the same letters."""
    return a.handles[0].stem == b.handles[0].stem != "" if a.handles and b.handles else None


def same_place(a: Traits, b: Traits) -> bool | None:
    """Return whether the locations are near each other, or one holds the other."""
    nearness = compare_whereabouts(a.whereabouts, b.whereabouts)
    return nearness.near if nearness else None


def same_bio(a: Traits, b: Traits) -> bool | None:
    """Return whether the bios' cosine reaches `SAME_BIO`."""
    return bio_cosine(a.bio, b.bio) >= SAME_BIO if a.bio and b.bio else None


def same_site(a: Traits, b: Traits) -> bool | None:
    """Return whether the profiles give one address."""
    return not set(a.addresses).isdisjoint(b.addresses) if a.addresses and b.addresses else None


# Each answers None unless both profiles have a value.
MEASURED: Mapping[AttributeKey, Callable[[Traits, Traits], bool | None]] = {
    "real_name": same_name,
    "screen_name": same_stem,
    "location": same_place,
    "bio": same_bio,
    "website": same_site,
}


def bio_rarity(bio: Bio) -> float:
    """Return the length of a bio's vector of word rarities."""
    return math.hypot(*bio.words.values())


def site_rarity(address: str, tables: Tables) -> float:
    """Return an address's rarity in nats: as listed, or else half that of its spelling."""
    letters = "".join(letter for letter in address.replace(".com", "") if "a" <= letter <= "z")
    return tables.sites.get(address) or max(tables.sites.unlisted, tables.spelling_rarity(letters) / 2)


def look_alike_shares(traits: Traits, model: ProfileModel) -> Mapping[AttributeKey, float]:
    """Return, for each attribute that has a value, the share of strangers with the same one."""
    lines = model.linker.look_alikes
    shares: dict[AttributeKey, float] = {}
    if (name := traits.name) and name.parts:
        shares["real_name"] = _share(lines["one_word" if len(name.parts) == 1 else "real_name"], name.rarity)
    if traits.handles and traits.handles[0].stem:
        shares["screen_name"] = _share(lines["screen_name"], traits.handles[0].rarity)
    if places := traits.whereabouts.places:
        shares["location"] = min(place.neighbourhood for place in places) / traits.whereabouts.world
    if traits.pictures:
        shares["photo"] = assumptions.PICTURE_LOOK_ALIKES / assumptions.DEFAULT_NETWORK_SIZE
    if (friends := stranger_share(traits.lists)) is not None:
        shares["friends"] = friends
    if traits.bio and traits.bio.words:
        shares["bio"] = _share(lines["bio"], bio_rarity(traits.bio))
    if traits.addresses:
        shares["website"] = _share(lines["website"], site_rarity(traits.addresses[0], model.tables))
    return shares


def _share(line: Line, rarity: float) -> float:
    measured = min(rarity, assumptions.RAREST_MEASURED)
    return math.exp(min(0.0, line([measured]) - (rarity - measured)))
