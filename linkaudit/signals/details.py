"""Names, addresses and other rare words that both accounts use, and the user's identifying words."""

import re
from collections.abc import Iterator, Sequence
from itertools import compress

import numpy as np

from linkaudit.model.account import Account, per_account
from linkaudit.model.evidence import Evidence
from linkaudit.signals import remedies
from linkaudit.signals.addresses import mask_email, mask_phone
from linkaudit.signals.clues import LEAD, MOST_EVIDENCE, SUSPECT, Clue, scaled
from linkaudit.signals.interests import NOTEWORTHY
from linkaudit.signals.phrases import Searchable, phrase_uses, presentable
from linkaudit.signals.rare_words import find_rare_words, rare_words_of, shared_words
from linkaudit.signals.record import profile_text, public_record
from linkaudit.signals.tables import UNSEEN, Rarity, Reference, term_keys
from linkaudit.signals.terms import account_terms, profile_terms, split_term
from linkaudit.signals.words import find_words
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message

_OWN_ADDRESS, _PHONE, _OFFICE_ADDRESS = 0.92, 0.8, 0.4
_OFFICE = re.compile(r"email:(info|support|help|contact|hello|press|sales|admin|office|team|jobs|news|tips)@")
_IDENTIFYING_WORD, _CONFIRMED_WORDS = 0.7, 0.93
_FULL_NAME = 0.6
_FEWEST_WORDS = 3
_WORTH_SHOWING = 0.05


@per_account
def shown_addresses(account: Account) -> frozenset[str]:
    """The e-mail addresses and phone numbers in an account's posts and profile, as terms."""
    return frozenset(
        account_terms(account).of("email", "phone") + profile_terms(account).of("email", "phone")
    )


def shared_addresses(a: Account, b: Account, rarity: Rarity) -> Iterator[Clue]:
    shared = sorted(shown_addresses(a) & shown_addresses(b))
    # What the tables hold, ten or more owners have passed on, so it is a public service's.
    for term in list(compress(shared, rarity.terms.of(term_keys(shared)) == UNSEEN))[:MOST_EVIDENCE]:
        sort, value = split_term(term)
        if sort == "email":
            strength, value = _OFFICE_ADDRESS if _OFFICE.match(term) else _OWN_ADDRESS, mask_email(value)
            why = Message("shared_email", N_("Both accounts show the e-mail address {value}."), value=value)
        else:
            # Strangers also pass on helplines that the tables lack, so a number is no link.
            strength, value = _PHONE, mask_phone(value)
            why = Message("shared_phone", N_("Both accounts show the phone number {value}."), value=value)
        posts = [public_record(each).refs(account_terms(each).uses.get(term, ())) for each in (a, b)]
        profiles = tuple(each.ref for each in (a, b) if term in profile_terms(each).uses)
        read = [each.ref for each in (a, b) if each.ref not in profiles]
        yield Clue(
            strength, why, [Evidence(why, remedies.ADDRESSES, posts[0] + posts[1], value, profiles)], read
        )


@per_account
def _searchable_profile(account: Account) -> Searchable:
    return Searchable([profile_text(account), account.screen_name or ""])


def _shows(account: Account, word: str) -> bool:
    return bool(phrase_uses(account, word) or _searchable_profile(account).find(word))


def identifying_words_in(secret: Account, other: Account | None, words: Sequence[str]) -> Iterator[Clue]:
    profile = _searchable_profile(secret)
    found = [word for word in dict.fromkeys(words) if _shows(secret, word)]
    confirmed = [word for word in found if other and _shows(other, word)]
    for word in found:
        value, profiles = presentable(word), (secret.ref,) if profile.find(word) else ()
        template = N_("The secret account {account} shows “{value}”, which identifies you.")
        why = Message("identifying_word", template, account=secret.ref, value=value)
        evidence = Evidence(
            why, remedies.NAMES, public_record(secret).refs(phrase_uses(secret, word)), value, profiles
        )
        strength = (
            _IDENTIFYING_WORD
            if word not in confirmed
            else SUSPECT
            if len(confirmed) == 1
            else _CONFIRMED_WORDS
        )
        yield Clue(strength, why, [evidence], () if profiles else [secret.ref])


@per_account
def telling_name(account: Account, rarity: Rarity) -> str:
    """The profile's name, unless it is one word, or only everyday ones such as "Good Morning"."""
    name = (account.profile.name or "").strip()
    return name if len(name.split()) > 1 and len(find_rare_words(find_words([name]), rarity).hashes) else ""


def full_name_in(writer: Account, named: Account, rarity: Rarity) -> Iterator[Clue]:
    """One account's posts hold the name on the other's profile."""
    if (name := telling_name(named, rarity)) and phrase_uses(writer, name):
        template = N_("{writer} writes “{value}”, the name on the profile of {named}.")
        why = Message("full_name", template, writer=writer.ref, named=named.ref, value=name)
        posts = public_record(writer).refs(phrase_uses(writer, name))
        yield Clue(_FULL_NAME, why, [Evidence(why, remedies.NAMES, posts, name, (named.ref,))], [writer.ref])


def word_overlap(a: Account, b: Account, rarity: Rarity) -> float:
    """The cosine of the two accounts' rare words."""
    ours, theirs = rare_words_of(a, rarity), rare_words_of(b, rarity)
    left, right = shared_words(ours, theirs)
    return float(ours.vector[left] @ theirs.vector[right])


def shared_rare_words(a: Account, b: Account, reference: Reference) -> Iterator[Clue]:
    """Never a link by themselves: the tables cannot tell a pet's name from a word newer than they are."""
    ours, theirs = rare_words_of(a, reference.rarity), rare_words_of(b, reference.rarity)
    left, right = shared_words(ours, theirs)
    shares = ours.vector[left] * theirs.vector[right]
    telling = np.flatnonzero((shares > 0) & (ours.weights[left] >= NOTEWORTHY))
    strength = scaled(word_overlap(a, b, reference.rarity), reference.calibration.rare_words)
    if not len(telling) or strength < _WORTH_SHOWING:
        return
    evidence = []
    for index in telling[np.argsort(-shares[telling], kind="stable")][:MOST_EVIDENCE].tolist():
        uses = ours.uses(left[index])
        row, start, end = uses[0]
        word = public_record(a).texts[row][start:end]
        posts = public_record(a).refs(uses) + public_record(b).refs(theirs.uses(right[index]))
        evidence.append(
            Evidence(
                Message("shared_word", N_("Both accounts write “{value}”."), value=word),
                remedies.RARE_WORDS,
                posts,
                word,
            )
        )
    template = Nn_(
        "The accounts share one name or word that few others use.",
        "The accounts share {count:,} names and words that few others use.",
    )
    why = Message("rare_words", template, count=len(telling))
    yield Clue(
        min(strength, SUSPECT if len(telling) >= _FEWEST_WORDS else LEAD), why, evidence, [a.ref, b.ref]
    )
