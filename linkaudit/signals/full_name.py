"""One account's posts hold the name on the other's profile."""

from collections.abc import Iterator

from linkaudit.extract.phrases import searchable_posts
from linkaudit.extract.pointers import spelled_handles, ties_to
from linkaudit.extract.record import fields_where, profiles_of, public_record
from linkaudit.extract.text.frequencies import frequencies, frequencies_of
from linkaudit.extract.text.words import Use, find_words
from linkaudit.extract.vocabulary import languages_of
from linkaudit.model.account import Account, per_account
from linkaudit.model.evidence import Cause, Evidence, Finding
from linkaudit.signals import remedies, strengths, titles
from linkaudit.signals.search import Search, SearchInput, finding
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

# On the Zipf scale. "Good Morning" has no word below the first. "Urban Gardener" has none below the second,
# so it is a name only where it is written as one.
_EVERYDAY, _KNOWN = 4.7, 3.3


@per_account
def telling_names(account: Account) -> dict[str, bool]:
    """Return the profile's names of several words, each with whether it is a name only with its capitals."""
    names, languages = {}, (*languages_of(account), "en")
    for name in dict.fromkeys((profile.name or "").strip() for profile in profiles_of(account)):
        words = find_words([name])
        if len(words.hashes) < 2:
            continue
        text = name[words.starts[0] : words.ends[-1]]
        if words.alphabetic.any():
            usual = [
                max(each)
                for each in zip(*(frequencies(each, words.hashes) for each in languages), strict=True)
            ]
        else:  # in a script without spaces, the name as a whole must be no word
            usual = [max(frequencies_of(each, [text])[0] for each in languages) and _EVERYDAY]
        if min(usual) < _EVERYDAY:
            names[text] = min(usual) >= _KNOWN
    return names


def _find(pair: SearchInput) -> Iterator[Finding]:
    for writer, named in pair.directions:
        record = public_record(writer)
        for name, needs_capitals in telling_names(named).items():
            if pair.common.has_word(name) or not (found := searchable_posts(writer).find(name, inside=True)):
                continue
            # A post that points to the account is a tie, and "@first_last" is its handle.
            tied = ties_to(writer, named).keys() | {
                use[0] for uses in spelled_handles(writer, named).values() for use in uses
            }
            uses = [
                use
                for use in found
                if (use[0] not in tied or (use[0] < record.written and " " in _text(writer, use)))
                and not (needs_capitals and _text(writer, use).islower() and " " in _text(writer, use))
            ]
            if uses:
                yield _finding(writer, named, name, uses)


def _finding(writer: Account, named: Account, name: str, uses: list[Use]) -> Finding:
    row, start, end = uses[0]
    text = public_record(writer).texts[row]
    written = text[start - (text[start - 1 : start] in ("@", "#")) : end]
    template = (
        N_("{writer} writes “{value}”, the name on the profile of {named}.")
        if written.casefold() == name.casefold()
        else N_("{writer} writes “{value}”, which spells the name on the profile of {named}.")
    )
    message = Message("full_name", template, writer=writer.ref, named=named.ref, value=written)
    posts = public_record(writer).refs(uses)
    fields = fields_where(named, "name", lambda shown: name in shown)
    evidence = Evidence(message, remedies.NAMES, posts, written, fields, term=name)
    return finding(strengths.FULL_NAME, Cause.TIES, [evidence], [writer], circle_wide=True)


def _text(account: Account, use: Use) -> str:
    row, start, end = use
    return public_record(account).texts[row][start:end]


FULL_NAME = Search(titles.PERSONAL_DETAIL, _find)
