"""What two profiles' names and handles share, as the Linker's inputs. Everything here is symmetric."""

from math import nan
from typing import NamedTuple

from rapidfuzz.distance import OSA, Jaro, LCSseq
from rapidfuzz.fuzz import token_sort_ratio

from linkaudit.profiles.frequencies import Tables
from linkaudit.profiles.spelling import Handle, Name, is_placeholder

_SHORTEST_RUN = 4
_NO_VOWELS = str.maketrans("", "", "aeiouyw")
# A nickname or a respelling fits more people than the exact word does.
_VARIANT_DISCOUNT = 1.0


class Names(NamedTuple):
    """One profile's side of a comparison."""

    name: Name | None
    handle: Handle | None

    @property
    def letters(self) -> str:
        """The handle's stem and the name's letters, with a space between them."""
        return f"{self.handle.stem if self.handle else ''} {self.name.letters if self.name else ''}"

    @property
    def political(self) -> bool:
        """Whether the name or the handle holds a political title."""
        return any(field and field.political for field in (self.name, self.handle))


class NameFeatures(NamedTuple):
    """NaN where a side lacks the field. Rarities are in nats."""

    name_jaro: float = nan  # in the better of the written and the alphabetical order
    as_written: float = nan  # with case, accents and emoji
    same_initial: float = nan
    consonant_jaro: float = nan  # Arabic and Hebrew write few vowels
    shared_parts: float = nan
    parts_rarity: float = nan
    exact_rarity: float = nan  # without nicknames and respellings
    rarest_part: float = nan
    commoner_name: float = nan
    rarer_name: float = nan
    least_unshared: float = nan  # above zero only if the names contradict each other
    most_unshared: float = nan
    handle_jaro: float = nan
    stem_jaro: float = nan
    stem_subsequence: float = nan
    same_handle: float = nan
    run_rarity: float = nan  # of the longest run of letters in both stems
    run_share: float = nan
    stem_rarity: float = nan  # if one stem lies within the other
    shared_digits: float = nan
    name_handle_jaro: float = nan
    most_in_handle: float = nan  # the rarity of one side's name parts in the other's handle
    least_in_handle: float = nan
    most_abbreviated: float = nan  # how much of a handle can be spelled from the other side's name
    least_abbreviated: float = nan
    most_own: float = nan  # the same from its own side's name
    least_own: float = nan
    fits_both: float = nan  # how nearly each handle fits the other name as well as its own
    both_political: float = nan  # a title narrows a shared surname down to few people
    extra_rarity: float = nan  # of the longest shared run that no name part explains
    rarity: float = nan  # of all that is shared, each piece counted once
    least_left: float = nan  # the share of a side's letters that the shared pieces leave unexplained
    most_left: float = nan


# More of any other feature makes a match likelier.
AGAINST_A_MATCH = ("least_unshared", "most_unshared", "least_left", "most_left")
EITHER_WAY = ("commoner_name", "rarer_name", "most_own", "least_own")


def name_features(a: Names, b: Names, tables: Tables) -> NameFeatures:
    """Return the trees' inputs for two sides, the same in either order."""
    features: dict[str, float] = {"both_political": a.political and b.political}
    pieces: dict[str, float] = {}
    if a.name and b.name:
        pairs = paired_parts(a.name, b.name, tables)
        features |= _name_against_name(a.name, b.name, pairs)
        for (first, second), rarity in pairs.items():
            pieces |= {max(first, second): 0.0, min(first, second): rarity}
    if a.handle and b.handle:
        features |= _handle_against_handle(a.handle, b.handle, tables)
    crossed = [(x.name, y.handle) for x, y in ((a, b), (b, a)) if x.name and y.handle]
    if crossed:
        found = [parts_in_handle(name, handle, tables) for name, handle in crossed]
        sums = [sum(parts.values()) for parts in found]
        features["most_in_handle"] = max(sums)
        features["least_in_handle"] = min(sums) if len(sums) == 2 else nan
        features["name_handle_jaro"] = max(_jaro(name.letters, handle.stem) for name, handle in crossed)
        fits = [_subsequence(handle.stem, name.letters) for name, handle in crossed]
        features |= {"most_abbreviated": max(fits), "least_abbreviated": min(fits)}
        if a.name and a.handle and b.name and b.handle:
            own = _subsequence(b.handle.stem, b.name.letters), _subsequence(a.handle.stem, a.name.letters)
            features |= {"most_own": max(own), "least_own": min(own)}
            features["fits_both"] = min(fits[0] - own[0], fits[1] - own[1])
        pieces = {part: rarity for parts in found for part, rarity in parts.items()} | pieces
    return NameFeatures(**features, **_everything_shared(a.letters, b.letters, pieces, tables))


def paired_parts(a: Name, b: Name, tables: Tables) -> dict[tuple[str, str], float]:
    """Return the parts that two names share in any order, exactly or as variants, with their rarities."""
    pairs = {(part, part): rarity for part, rarity in a.parts.items() if part in b.parts}
    variants = [
        (min(a.parts[first], b.parts[second]) - _VARIANT_DISCOUNT, first, second)
        for first in a.parts.keys() - b.parts.keys()
        for second in b.parts.keys() - a.parts.keys()
        if _are_variants(first, second, tables)
    ]
    for rarity, first, second in sorted(variants, key=lambda variant: (-variant[0], sorted(variant[1:]))):
        if all(first != x and second != y for x, y in pairs):
            pairs[first, second] = rarity
    return pairs


def parts_in_handle(name: Name, handle: Handle, tables: Tables) -> dict[str, float]:
    """Return the parts of a name that a handle holds, with their rarities.

    A short part turns up in handles by chance, so it counts only as much as its spelling.
    """
    return {
        part: min(rarity, tables.spelling_rarity(part))
        for part, rarity in name.parts.items()
        if len(part) > 2 and part in handle.stem
    }


def longest_run(a: str, b: str) -> str:
    """Return the longest run of letters in both texts, or "" if it is too short or bland to matter."""
    first, second = sorted((a, b))
    run = ""
    for word in first.split():
        for start in range(len(word)):
            while (end := start + len(run) + 1) <= len(word) and word[start:end] in second:
                run = word[start:end]
    return run if len(run) >= _SHORTEST_RUN and not is_placeholder(run) else ""


def _are_variants(a: str, b: str, tables: Tables) -> bool:
    short, long = sorted((a, b), key=len)
    return (
        tables.nicknames.get(" ".join(sorted((a, b)))) is not None
        or (len(short) > 2 and long.startswith(short))
        or (len(short) > 3 and OSA.normalized_similarity(a, b) >= (0.75 if a[0] == b[0] else 0.8))
    )


def _jaro(a: str, b: str) -> float:
    return Jaro.similarity(*sorted((a, b))) if a and b else 0.0


def _subsequence(stem: str, letters: str) -> float:
    """Return the share of a stem that lies in order in other letters: "jdsmth" in "johndsmith"."""
    return LCSseq.similarity(stem, letters) / max(len(stem), _SHORTEST_RUN)


def _name_against_name(a: Name, b: Name, pairs: dict[tuple[str, str], float]) -> dict[str, float]:
    unshared = [
        0.0
        if a.letters == b.letters
        else sum(rarity for part, rarity in name.parts.items() if all(part != pair[side] for pair in pairs))
        for side, name in enumerate((a, b))
    ]
    letters = max((a.letters, b.letters), (a.alphabetical, b.alphabetical), key=lambda both: _jaro(*both))
    return {
        "name_jaro": _jaro(*letters),
        "as_written": token_sort_ratio(a.text, b.text) / 100 if all(letters) else 0.0,
        "same_initial": all(letters) and letters[0][0] == letters[1][0],
        "consonant_jaro": _jaro(*(each.translate(_NO_VOWELS) for each in letters)),
        "shared_parts": len(pairs),
        "parts_rarity": sum(pairs.values()),
        "exact_rarity": sum(rarity for (first, second), rarity in pairs.items() if first == second),
        "commoner_name": min(a.rarity, b.rarity),
        "rarer_name": max(a.rarity, b.rarity),
        "rarest_part": max(pairs.values(), default=0.0),
        "least_unshared": min(unshared),
        "most_unshared": max(unshared),
    }


def _handle_against_handle(a: Handle, b: Handle, tables: Tables) -> dict[str, float]:
    run = longest_run(a.stem, b.stem)
    same = a.text == b.text
    nested = a.stem in b.stem or b.stem in a.stem
    return {
        "handle_jaro": _jaro(a.text, b.text) if same or (a.stem and b.stem) else 0.0,
        "stem_jaro": _jaro(a.stem, b.stem),
        "stem_subsequence": _subsequence(*sorted((a.stem, b.stem), key=len)),
        "same_handle": same,
        "run_rarity": tables.spelling_rarity(run),
        "run_share": len(run) / max(len(a.stem), len(b.stem), 1),
        "stem_rarity": min(a.rarity, b.rarity) if nested else 0.0,
        "shared_digits": max(map(len, a.numbers & b.numbers), default=0) if a.stem and b.stem else 0,
    }


def _everything_shared(a: str, b: str, pieces: dict[str, float], tables: Tables) -> dict[str, float]:
    """Return the features of all that two sides share.

    Cut the shared pieces out of both sides, longest first, so that a piece inside another adds nothing.
    """
    sizes = len(a) - 1, len(b) - 1
    rarity = 0.0
    for piece in sorted(pieces, key=lambda piece: (-len(piece), piece)):
        if piece in a or piece in b:
            rarity += pieces[piece]
            a, b = a.replace(piece, " "), b.replace(piece, " ")
    extra = tables.spelling_rarity(run := longest_run(a, b))
    left = [len(rest.replace(run, "").replace(" ", "")) for rest in (a, b)]
    shares = [count / size if size else 1.0 for count, size in zip(left, sizes, strict=True)]
    return {
        "extra_rarity": extra,
        "rarity": rarity + extra,
        "least_left": min(shares),
        "most_left": max(shares),
    }
