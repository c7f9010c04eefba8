"""The words around the ACID table's figures: row labels, each account's value, and what to change."""

from collections.abc import Mapping

from linkaudit.extract.pictures import PictureKind
from linkaudit.extract.websites import hides_links
from linkaudit.profiles.results import AttributeKey, Shown
from linkaudit.profiles.scored_pair import ScoredPair
from linkaudit.profiles.traits import Traits
from linkaudit.support.i18n import N_
from linkaudit.support.messages import AccountRef, Message, Telling

LABELS: Mapping[AttributeKey, Message] = {
    "real_name": Message("real_name", N_("Name")),
    "screen_name": Message("screen_name", N_("Handle (screen name)")),
    "location": Message("location", N_("Location")),
    "photo": Message("photo", N_("Photo")),
    "friends": Message("friends", N_("Friends")),
    "bio": Message("bio", N_("Bio")),
    "website": Message("website", N_("Website")),
}
_ADVICE: Mapping[AttributeKey, str] = {
    "real_name": N_("Give {account} a name that has nothing in common with {other}."),
    "screen_name": N_(
        "Give {account} a handle that owes nothing to any name or handle of {other}. Old mentions and "
        "archived pages keep former handles."
    ),
    "location": N_("Take the location off {account}."),
    "photo": N_("Give {account} pictures that {other} has never used. Cropping or mirroring is not enough."),
    "friends": N_("Keep {account} from following the people whom {other} follows."),
    "bio": N_("Rewrite the bios of {account} and {other} so that neither echoes or names the other."),
    "website": N_("Remove the links that tie the profiles of {account} and {other} together."),
}
_NOT_GIVEN = Message("not_given", N_("Not given"))
_LONGEST_SHOWN = 500


def advice(key: AttributeKey, anonymous: AccountRef, identified: AccountRef) -> Message:
    """Return what to change about an attribute."""
    return Message(f"change_{key}", _ADVICE[key], account=anonymous, other=identified)


def shown_values(key: AttributeKey, pair: ScoredPair) -> tuple[Shown, Shown]:
    """Return each account's value of an attribute, as the table shows it."""
    if key == "photo":
        kinds = pair.details.pictures[0].kinds if pair.details.pictures else (None, None)
        return _picture(pair.a, kinds[0]), _picture(pair.b, kinds[1])
    return Shown(_text(key, pair.a)), Shown(_text(key, pair.b))


def why_unavailable(key: AttributeKey, pair: ScoredPair) -> Message:
    """Return why an attribute was not compared."""
    sides = (pair.a, pair.b)
    if key == "friends" and pair.a.lists.network != pair.b.lists.network:
        return Message("other_platform", N_("Follow lists of different platforms cannot be compared."))
    if key == "location" and any(side.profile.location and not side.whereabouts.places for side in sides):
        return Message("no_place", N_("A location that names no known place cannot be compared."))
    if key == "photo" and any(side.profile.avatar and not side.pictures for side in sides):
        template = N_(
            "A default, blank or very plain picture is not compared. Check yourself that they differ."
        )
        return Message("default_picture", template)
    if key == "photo" and any(side.fingerprints and not side.pictures for side in sides):
        template = N_(
            "Without the pictures, only the very same file is found. Check yourself that they differ."
        )
        return Message("fingerprint_only", template)
    if key == "website" and any(hides_links(side.profile) for side in sides):
        template = N_(
            "The export does not say where a t.co link leads. Check yourself that the sites differ."
        )
        return Message("opaque_link", template)
    return Message("not_on_both", N_("This is missing from one export or both, which is no mismatch."))


def _picture(traits: Traits, kind: PictureKind | None) -> Shown:
    profile = traits.profile
    if kind in traits.fingerprints and kind not in traits.pictures:
        return Shown(Message("picture_file", N_("A picture that is not in the export")))
    if profile.avatar and kind != "banner":
        return Shown(Message("avatar", N_("Avatar")), profile.avatar)
    return Shown(Message("banner", N_("Banner")), profile.banner) if profile.banner else Shown(_NOT_GIVEN)


def _text(key: AttributeKey, traits: Traits) -> Message:
    profile, lists = traits.profile, traits.lists
    if key == "friends" and (lists.following or lists.followers):
        following = Telling(len(lists.following))
        if profile.followers is None:
            return Message("following", N_("Follows {following:,}"), following=following)
        template = N_("Follows {following:,}, followed by {followers:,}")
        return Message("circle", template, following=following, followers=Telling(len(lists.followers)))
    if key == "screen_name" and profile.former_screen_names:
        former = ", ".join(profile.former_screen_names)
        template = N_("{value} (formerly {former})")
        return Message("with_former", template, value=_value(profile.screen_name), former=_value(former))
    written = {
        "real_name": profile.name,
        "screen_name": profile.screen_name,
        "location": profile.location,
        "bio": profile.bio,
        "website": ", ".join(traits.addresses) or profile.website,
    }
    return _value(written.get(key))


def _value(text: str | None) -> Message:
    return Message("value", "{value}", value=text[:_LONGEST_SHOWN]) if text else _NOT_GIVEN
