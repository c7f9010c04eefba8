"""Before opening an account: try its profile against the real ones."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import regex

from linkaudit.advice.draft import check_draft
from linkaudit.extract.gazetteer import gazetteer
from linkaudit.facts.claims import town_claim
from linkaudit.facts.draft import facts_in
from linkaudit.facts.results import Claim
from linkaudit.model.account import Account, Profile, Role, post_table
from linkaudit.model.evidence import FOUND, Verdict
from linkaudit.profiles.check import check_profiles
from linkaudit.profiles.results import ProfileResult
from linkaudit.support.errors import LinkAuditError
from linkaudit.support.i18n import N_
from linkaudit.support.images import gps_position, open_image
from linkaudit.support.messages import Message

_FIELD_NAMES = {
    "name": N_("Name"),
    "handle": N_("Handle"),
    "bio": N_("Bio"),
    "location": N_("Location"),
    "website": N_("Website"),
}
_FIELD_OF = {"real_name": "name", "screen_name": "handle"}  # where the ACID table has another key
_LONGEST_FIELD = 2_000  # characters; no platform allows more
_LARGEST_AVATAR = 20 << 20  # bytes
_NAME_WORD = regex.compile(r"\p{Lu}?\p{Ll}{3,}")
_CITY = 100_000  # people; smaller places are named like too many words and people
_BIRTH_YEAR = regex.compile(r"(?<!\d)(?:19[4-9]\d|20[01]\d)(?!\d)")
_LIKE_A_YEAR = N_("“{year}” will be read as your year of birth. If it is that, leave it out.")
_PICTURE_POSITION = Message(
    "avatar_position", N_("Picture – It holds the place where it was taken, which some platforms pass on.")
)
_SUMMARIES = {
    "empty": N_("Type a name, handle or bio, or choose a picture, to try it."),
    "matched": N_("This profile can be matched with {account}. {why}"),
    "stands_out": N_("This profile makes {account} a suspect. {why}"),
    "gives_away": N_("This profile gives something away. Change what is listed."),
    "no_account": N_("Add the export of your real account to see whether this profile would match it."),
    "not_compared": N_("Your accounts' profiles have nothing that can be compared with this one."),
    "unmatched": N_(
        "A search of profiles would not match this one with your accounts. Other sites were not checked, so "
        "use no name or picture that you have used anywhere."
    ),
}


@dataclass(frozen=True, repr=False)
class Proposal:
    """The profile that the user has in mind. Any part may be empty."""

    name: str = ""
    handle: str = ""
    bio: str = ""
    location: str = ""
    website: str = ""
    avatar: bytes | None = None  # an encoded picture


@dataclass(frozen=True, eq=False, repr=False)
class ProfileMatch:
    """What a search from one of the user's accounts would make of the proposed profile."""

    account: int  # an index into the accounts given
    profile: ProfileResult


@dataclass(frozen=True, eq=False, repr=False)
class ProposalCheck:
    """The verdict on a proposed profile."""

    verdict: Verdict
    summary: Message
    matches: tuple[ProfileMatch, ...]  # closest first
    warnings: tuple[Message, ...]  # each part that gives something away, and why

    def to_dict(self) -> dict[str, Any]:
        """Return the check as plain values for JSON."""
        return {
            "verdict": self.verdict.value,
            "summary": self.summary.text(),
            "warnings": [warning.text() for warning in self.warnings],
            "matches": [{"account": each.account, **each.profile.to_dict()} for each in self.matches],
        }


def try_profile(
    proposal: Proposal,
    accounts: Sequence[Account],
    network_size: int | None = None,
    identifying_words: Sequence[str] = (),
) -> ProposalCheck:
    """Return what ACID and the Guard say of the proposal against each account, and the slips in its words.

    Raises `LinkAuditError` for a picture that cannot be read, which must never pass as unmatched.
    """
    texts = {name: getattr(proposal, name).strip() for name in _FIELD_NAMES}
    if max(map(len, texts.values())) > _LONGEST_FIELD:
        template = N_("Each part of a profile can have at most {limit:,} characters.")
        raise LinkAuditError(Message("long_profile", template, limit=_LONGEST_FIELD))
    if proposal.avatar is not None and open_image(proposal.avatar) is None:
        raise LinkAuditError(
            Message("bad_avatar", N_("That picture cannot be read. Choose a JPEG or PNG file."))
        )
    if not (any(texts.values()) or proposal.avatar):
        return ProposalCheck(Verdict.CANNOT_TELL, Message("empty", _SUMMARIES["empty"]), (), ())
    matches = [
        ProfileMatch(index, check_profiles(account, _proposed(texts, proposal.avatar, account), network_size))
        for index, account in enumerate(accounts)
        if account.official
    ]
    matches.sort(key=lambda each: (each.profile.finding.verdict.rank, -each.profile.finding.strength))
    alike = [row for each in matches for row in each.profile.attributes.values() if row.advice]
    told = {_FIELD_OF.get(row.key, row.key) for row in alike} - {"bio"}
    slips = _slips(
        {name: text for name, text in texts.items() if name not in told}, accounts, identifying_words
    )
    position = [_PICTURE_POSITION] if proposal.avatar and gps_position(proposal.avatar) else []
    warnings = tuple(dict.fromkeys([*(row.comparison for row in alike), *slips, *position]))
    return ProposalCheck(*_conclusion(matches, warnings, accounts), tuple(matches), warnings)


def read_avatar(path: Path) -> bytes:
    """Return a picture file's bytes for `Proposal.avatar`, or raise `LinkAuditError`."""
    with suppress(OSError), path.open("rb") as file:
        if len(content := file.read(_LARGEST_AVATAR + 1)) <= _LARGEST_AVATAR:
            return content
    raise LinkAuditError(
        Message("unread_avatar", N_("The avatar cannot be read. Give a picture of under 20 MB."))
    )


def _proposed(texts: dict[str, str], avatar: bytes | None, beside: Account) -> Account:
    """Return an account with the proposed profile and no posts, on the same platform as `beside`."""
    handle = texts["handle"].removeprefix("@").partition("@")[0]
    fields = {name: texts[name] or None for name in ("name", "bio", "location", "website")}
    profile = Profile(handle or None, avatar=avatar, **fields)  # type: ignore[arg-type]
    return Account(beside.platform, profile, post_table())


def _slips(texts: dict[str, str], accounts: Sequence[Account], words: Sequence[str]) -> Iterator[Message]:
    for name, text in texts.items():
        if not text:
            continue
        check = check_draft(
            text, accounts, [Role()] * len(accounts), identifying_words=words, is_profile=True
        )
        field = Message(f"field_{name}", _FIELD_NAMES[name])
        for why in [mark.why for mark in check.marks] or _unspoken_facts(name, text):
            yield Message("in_field", N_("{field} – {why}"), field=field, why=why)


def _unspoken_facts(field: str, text: str) -> list[Message]:
    """Return what a location, name or handle gives away without a sentence, as "nurse_leeds_1990" does."""
    if field == "location":
        claims: list[Claim] = [town_claim(place) for place in gazetteer().geocode(text)]
    elif field in ("name", "handle"):
        words = _NAME_WORD.findall(text.removeprefix("@").partition("@")[0])
        places = (place for word in words for place in gazetteer().geocode(word.title()))
        claims = [town_claim(place) for place in places if place.kind == "town" and place.population >= _CITY]
        claims += (fact for word in words for fact in facts_in(word, is_bio=True) if fact.kind == "job")
    else:
        return []
    found = [Message("own_fact", "{fact} {why}", fact=claim.message, why=claim.why) for claim in claims]
    year = _BIRTH_YEAR.search(text) if field != "location" else None
    return found + ([Message("like_a_year", _LIKE_A_YEAR, year=year[0])] if year else [])


def _conclusion(
    matches: Sequence[ProfileMatch], warnings: Sequence[Message], accounts: Sequence[Account]
) -> tuple[Verdict, Message]:
    finding = matches[0].profile.finding if matches else None
    if finding and finding.verdict in FOUND:
        code = "matched" if finding.verdict is Verdict.LINKED else "stands_out"
        account = accounts[matches[0].account].ref
        return finding.verdict, Message(code, _SUMMARIES[code], account=account, why=finding.why)
    if warnings:
        verdict, code = Verdict.AT_RISK, "gives_away"
    elif finding is None:
        verdict, code = Verdict.CANNOT_TELL, "no_account"
    elif all(each.profile.finding.verdict is Verdict.CANNOT_TELL for each in matches):
        verdict, code = Verdict.CANNOT_TELL, "not_compared"
    else:
        verdict, code = Verdict.NO_LINK_FOUND, "unmatched"
    return verdict, Message(code, _SUMMARIES[code])
