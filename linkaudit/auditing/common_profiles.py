"""Two profiles without what the user has marked as "everyone here uses this"."""

from collections.abc import Sequence
from dataclasses import replace

import regex

from linkaudit.extract.names import follow_list_names
from linkaudit.extract.text.entities import HANDLE, HASHTAG, LINK
from linkaudit.extract.websites import read_website
from linkaudit.model.account import Account, Profile, per_account
from linkaudit.signals.common_terms import CommonTerms

_TERM = regex.compile("|".join(each.pattern for each in (LINK, HANDLE, HASHTAG)))


def without_common_terms(one: Account, other: Account, marked: Sequence[str]) -> tuple[Account, Account]:
    """Return both accounts as the profile check compares them. One with nothing marked stays as it is."""
    if not marked:
        return one, other
    common = CommonTerms(marked)
    # On X a list has only ids, and the replies of either account may be what gives an id its handle.
    ours, theirs = follow_list_names(one), follow_list_names(other)
    follows = frozenset(
        entry
        for entry in ours.keys() & theirs.keys()
        if any(
            common.has_term(f"contact:{name.removeprefix('@')}") for name in {*ours[entry], *theirs[entry]}
        )
    )
    return _without(one, tuple(marked), follows), _without(other, tuple(marked), follows)


@per_account
def _without(account: Account, marked: tuple[str, ...], follows: frozenset[str]) -> Account:
    common, profiles = CommonTerms(marked), (account.profile, *account.earlier_profiles)
    current, *earlier = (_profile_without(each, common, follows) for each in profiles)
    if (current, *earlier) == profiles:
        return account
    return account.revised(profile=current, earlier_profiles=tuple(earlier))


def _profile_without(profile: Profile, common: CommonTerms, follows: frozenset[str]) -> Profile:
    def without_terms(text: str) -> str:
        return _TERM.sub(lambda found: "" if _is_marked(found[0], common) else found[0], text)

    return replace(
        profile,
        name=profile.name and without_terms(profile.name),
        bio=profile.bio and common.without_words(without_terms(profile.bio)),
        location=None if common.overlaps(profile.location or "") else profile.location,
        website=None if _is_marked(profile.website or "", common) else profile.website,
        following=profile.following and profile.following - follows,
        followers=profile.followers and profile.followers - follows,
    )


def _is_marked(written: str, common: CommonTerms) -> bool:
    if sort := {"@": "contact", "#": "hashtag"}.get(written[:1]):
        return common.has_term(f"{sort}:{written[1:]}")
    site = read_website(written)
    return site is not None and common.has_term(f"link:{site.address}")
