"""What each attribute of a pair has in common, in words that are the same either way round."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from linkaudit.extract.gazetteer import NEARBY_KM
from linkaudit.extract.pictures import SAME_PICTURE
from linkaudit.extract.websites import hides_links
from linkaudit.profiles.bios import SiteTie, bio_cosine, shared_words
from linkaudit.profiles.linker import NameMatch
from linkaudit.profiles.names import longest_run
from linkaudit.profiles.results import AttributeKey
from linkaudit.profiles.scored_pair import ScoredPair
from linkaudit.profiles.spelling import Name
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message, Telling

# From this rarity a shared word is more than a common first name, surname or everyday word.
UNCOMMON = 10.5
NOTABLE_EVIDENCE = 3.0
_WHOLE_NAME = 8.0  # less is a few letters, such as “Al Li”, that turn up in handles by chance
_WORDS_SHOWN = 5


@dataclass(frozen=True)
class Likeness:
    """How two values of one attribute compare, with a similarity from 0 to 1."""

    similarity: float
    sentence: Message
    alike: bool = True
    stands_out: bool = False  # on a short list, however common it is in a whole network


def likenesses(pair: ScoredPair) -> Mapping[AttributeKey, Likeness]:
    """Return the likeness of each attribute that can be compared."""
    return {key: likeness for key, describe in _DESCRIBERS.items() if (likeness := describe(pair))}


def _real_name(pair: ScoredPair) -> Likeness | None:
    if not (pair.names and pair.a.name and pair.b.name):
        return None
    features, similarity = pair.names.features, pair.names.features.name_jaro
    if similarity == 1 or pair.a.name.text == pair.b.name.text:
        sentence = Message("same_name", N_("Both accounts show the same name."))
        return Likeness(1.0, sentence, stands_out=_is_distinctive(pair.a.name, pair.b.name))
    if features.shared_parts > 1 and not features.least_unshared:
        sentence = Message("name_variant", N_("The two names are forms of one name."))
        return Likeness(similarity, sentence, stands_out=True)
    if features.shared_parts:
        sentence = Message("name_in_part", N_("The two names have a part in common."))
        return Likeness(similarity, sentence, alike=features.parts_rarity >= UNCOMMON)
    return Likeness(similarity, Message("names_differ", N_("The names have no part in common.")), alike=False)


def _is_distinctive(a: Name, b: Name) -> bool:
    """Return whether one name on both accounts is more than a common first name or a placeholder."""
    if not a.letters:
        return not any(map(str.isalpha, a.text))
    identical = a.text.casefold() == b.text.casefold()
    full = any(len(name.parts) > 1 or name.rarity >= UNCOMMON for name in (a, b))
    return full or (identical and not a.first_name_only)


def _screen_name(pair: ScoredPair) -> Likeness | None:
    if pair.names is None:
        return None
    options = filter(None, (_handle_against_handle(pair.names), _name_in_handle(pair.names)))
    found = max(options, key=lambda likeness: (likeness.stands_out, likeness.alike), default=None)
    sides = ((pair.names.a, pair.a), (pair.names.b, pair.b))
    if found and found.alike and any(names != traits.names[0] for names, traits in sides):
        sentence = Message(
            "former_handle", N_("{finding} That counts a former handle."), finding=found.sentence
        )
        return Likeness(found.similarity, sentence, stands_out=found.stands_out)
    return found


def _name_in_handle(match: NameMatch) -> Likeness | None:
    features = match.features
    if any(
        x.name and y.handle and len(x.name.parts) > 1 and all(part in y.handle.stem for part in x.name.parts)
        for x, y in ((match.a, match.b), (match.b, match.a))
    ):
        sentence = Message("name_is_handle", N_("One account's handle holds the other's name."))
        return Likeness(
            features.name_handle_jaro, sentence, stands_out=features.most_in_handle >= _WHOLE_NAME
        )
    sentence = Message("name_in_handle", N_("One account's handle holds part of the other's name."))
    return Likeness(features.name_handle_jaro, sentence) if features.most_in_handle >= UNCOMMON else None


def _handle_against_handle(match: NameMatch) -> Likeness | None:
    a, b, features = match.a.handle, match.b.handle, match.features
    if not (a and b):
        return None
    if features.same_handle:
        return Likeness(
            1.0, Message("same_handle", N_("Both accounts use the same handle.")), stands_out=True
        )
    similarity = max(features.handle_jaro, features.stem_jaro)
    if a.stem == b.stem != "":
        sentence = Message("same_stem", N_("Both handles are built on “{stem}”."), stem=a.stem)
        # A common word with two different numbers is what any two strangers get from a sign-up form.
        numbered = all(any(map(str.isdigit, handle.text)) for handle in (a, b))
        chosen = a.rarity >= UNCOMMON or (len(a.stem) > 3 and not numbered)
        return Likeness(similarity, sentence, stands_out=chosen)
    if run := longest_run(a.stem, b.stem):
        sentence = Message("shared_run", N_("Both handles contain “{letters}”."), letters=run)
        return Likeness(similarity, sentence, alike=features.run_rarity >= UNCOMMON)
    sentence = Message("handles_differ", N_("The handles have nothing distinctive in common."))
    return Likeness(similarity, sentence, alike=False)


def _location(pair: ScoredPair) -> Likeness | None:
    nearness = pair.details.nearness
    if nearness is None:
        return None
    if nearness.near:
        template = N_("Both accounts point to {place} or nearby, where about {people:,} people live.")
        people = Telling(round_roughly(nearness.place.neighbourhood))
        return Likeness(1.0, Message("same_place", template, place=nearness.place.name, people=people))
    template = N_("The places are about {distance:,} km apart.")
    sentence = Message("places_differ", template, distance=Telling(round_roughly(nearness.distance_km)))
    return Likeness(NEARBY_KM / (NEARBY_KM + nearness.distance_km), sentence, alike=False)


def _photo(pair: ScoredPair) -> Likeness | None:
    if not pair.details.pictures:
        return None
    similarity = pair.details.pictures[0].similarity
    same = {frozenset(match.kinds) for match in pair.details.pictures if match.similarity >= SAME_PICTURE}
    if not same:
        return Likeness(
            similarity, Message("pictures_differ", N_("The pictures are different.")), alike=False
        )
    if len(same) > 1:
        sentence = Message("same_pictures", N_("Avatars and banners both show the same pictures."))
    elif same == {frozenset({"avatar"})}:
        sentence = Message("same_avatar", N_("Both avatars are the same picture."))
    elif same == {frozenset({"banner"})}:
        sentence = Message("same_banner", N_("Both banners are the same picture."))
    else:
        sentence = Message("avatar_is_banner", N_("One account's avatar is the other's banner."))
    return Likeness(similarity, sentence, stands_out=True)


def _friends(pair: ScoredPair) -> Likeness | None:
    overlap = pair.details.overlap
    if overlap is None:
        return None
    template = Nn_(
        "{count:,} of the {shorter:,} accounts in the shorter follow list is in the other too.",
        "{count:,} of the {shorter:,} accounts in the shorter follow list are in the other too.",
    )
    # The two numbers together would give away the length of the list.
    counts = {"count": Telling(overlap.shared), "shorter": Telling(overlap.shorter)}
    sentence = Message("shared_friends", template, **counts)
    return Likeness(overlap.shared / overlap.shorter, sentence, overlap.evidence >= NOTABLE_EVIDENCE)


def _bio(pair: ScoredPair) -> Likeness | None:
    a, b = pair.a.bio, pair.b.bio
    similarity = bio_cosine(a, b) if a and b else 0.0
    if pair.details.bio_pointer:
        sentence = Message("bio_pointer", N_("One account's bio gives the other's name or handle."))
        return Likeness(similarity, sentence, stands_out=True)
    if not (a and b):
        return None
    if words := shared_words(a, b):
        sentence = Message(
            "shared_words",
            N_("The bios have words in common: {words}."),
            words=", ".join(words[:_WORDS_SHOWN]),
        )
        return Likeness(similarity, sentence, alike=pair.by_detail["bio"] >= NOTABLE_EVIDENCE)
    return Likeness(0.0, Message("bios_differ", N_("The bios have no wording in common.")), alike=False)


def _website(pair: ScoredPair) -> Likeness | None:
    tie = pair.details.site_tie
    if tie is SiteTie.SAME_ADDRESS:
        sentence = Message("same_address", N_("Both profiles link to the same address."))
        return Likeness(1.0, sentence, stands_out=True)
    if pair.details.site_pointer:
        sentence = Message("site_pointer", N_("A link in one profile spells out the other's handle."))
        return Likeness(1.0, sentence, stands_out=True)
    if tie is SiteTie.SAME_HOST:
        return Likeness(0.5, Message("same_host", N_("Both profiles link to pages of one site.")))
    if tie is SiteTie.POPULAR:
        sentence = Message("popular_address", N_("Both link to an address that many profiles give."))
        return Likeness(1.0, sentence, alike=False)
    # Where the export hides one of the links, nobody can say that they differ.
    if any(hides_links(side.profile) for side in (pair.a, pair.b)):
        return None
    sentence = Message("sites_differ", N_("The profiles link to different addresses."))
    return Likeness(0.0, sentence, alike=False) if tie else None


def round_roughly(number: float) -> int:
    """Return a number to two significant digits, which is all that an estimate deserves."""
    return round(float(f"{number:.2g}"))


_DESCRIBERS: Mapping[AttributeKey, Callable[[ScoredPair], Likeness | None]] = {
    "real_name": _real_name,
    "screen_name": _screen_name,
    "location": _location,
    "photo": _photo,
    "friends": _friends,
    "bio": _bio,
    "website": _website,
}
