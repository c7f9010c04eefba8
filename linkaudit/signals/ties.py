"""One account mentions, answers, reposts, quotes or likes the other."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from linkaudit.extract.arrays import distances
from linkaudit.extract.moments import moments_of
from linkaudit.extract.names import bare_terms, own_terms, terms_for
from linkaudit.extract.pointers import post_rows, ties_to
from linkaudit.extract.record import DAY, MINUTE, public_record
from linkaudit.extract.terms import account_terms
from linkaudit.extract.text.words import Use
from linkaudit.model.account import Account, per_posts
from linkaudit.model.evidence import Cause, Evidence, Finding
from linkaudit.signals import remedies, strengths, titles
from linkaudit.signals.search import Search, SearchInput, finding
from linkaudit.support.chances import chance_of_at_least
from linkaudit.support.i18n import Nn_
from linkaudit.support.messages import Message

# An account this new has no audience yet.
_NEW_POSTS, _NEW_FOR = 5, 30 * DAY
_FEW_TIES, _EARLY_BY_CHANCE = 3, 0.25
_PROMPT, _PROMPT_REPOSTS = 5 * MINUTE, 3
_POSTS_A_CONTACT = 300  # an account is taken to have at least one contact for this many posts
# Friends name each other too, but not as a large part of all that they name.
_DEVOTED_TIES, _DEVOTED_SHARE = 20, 0.25
_FEW_LIKES = 3
_COMPARED_LETTERS = 40
_REPOST_OPENING = re.compile(r"RT @\w+: ")
_MY_ACCOUNT = (
    r"\b(?:my (?:(?:other|main|alt|second|new|old|real|private|personal|work|backup) "
    r"(?:account|acct|handle|profile)|alt|main)"
    r"|mi (?:(?:otra|nueva|antigua|segunda) cuenta|cuenta (?:principal|personal|secundaria|privada))"
    r"|mein(?:em?|en)? (?:(?:ander|neu|alt|privat)e[rnms]? (?:account|konto)|(?:zweit|haupt)account)"
    r"|mon (?:(?:autre|nouveau|ancien|second) compte|compte (?:principal|perso|secondaire|privé))"
    r"|minha (?:(?:outra|nova|antiga) conta|conta (?:principal|pessoal|privada))"
    r"|mio (?:altro|nuovo|vecchio|secondo) (?:account|profilo)|mijn (?:andere|nieuwe|oude) account"
    r"|мой (?:другой|второй|новый|старый|основной) аккаунт|حسابي (?:الثاني|الآخر|الجديد|الأساسي))"
)
_IS = "(?:is|es|ist|est|é|è)"
# "Find me at @cafe" names a place, so that wording needs a platform.
_ON_PLATFORM = r"(?:over )?on (?:x|twitter|mastodon|bluesky|bsky|threads|instagram|insta|reddit|tumblr)"
_ME = (
    rf"\b(?:(?:follow me|find me|i['’]?m(?: also)?|i am) {_ON_PLATFORM}(?: at| as)?|follow me (?:at|on)"
    r"|s[ií]gu[ea]n?me en(?: \w+ como)?|folgt? mir (?:auf|unter)|suivez-moi sur"
    r"|me sigam? (?:no|em)|تابعو?ني على)"
)
# Only right beside the handle: "@shop my other account is locked" admits nothing.
_MINE_BEFORE = re.compile(rf"(?:{_MY_ACCOUNT}(?: (?:{_IS}|at|en))?[\s:,(–-]*|{_ME}:? )$", re.IGNORECASE)
_MINE_AFTER = re.compile(rf" {_IS} {_MY_ACCOUNT}(?: *$|[.,!)])", re.IGNORECASE)

_TIES = {
    "reposts": Nn_("{source} reposts {target} once.", "{source} reposts {target} {count:,} times."),
    "replies": Nn_("{source} replies to {target} once.", "{source} replies to {target} {count:,} times."),
    "quotes": Nn_("{source} quotes {target} once.", "{source} quotes {target} {count:,} times."),
    "likes": Nn_("{source} likes one post of {target}.", "{source} likes {count:,} posts of {target}."),
    "mentions": Nn_(
        "{source} mentions or links {target} once.", "{source} mentions or links {target} {count:,} times."
    ),
    "admission": Nn_(
        "{source} says that {target} is another account of its owner.",
        "{source} says {count:,} times that {target} is another account of its owner.",
    ),
    "early_tie": Nn_(
        "{source} pointed to {target} when that account was new and all but unknown.",
        "{source} pointed to {target} {count:,} times when that account was new and all but unknown.",
    ),
    "prompt_repost": Nn_(
        "{source} passed on or liked a post of {target} within five minutes.",
        "{source} passed on or liked {count:,} posts of {target} within five minutes.",
    ),
    "ties": Nn_(
        "{source} points to {target} once, which strangers do too, but it makes the account a suspect.",
        "{source} points to {target} in {count:,} posts.",
    ),
}


def tie_strength(count: float) -> float:
    """Return the strength of this many plain ties: 0.55 for one, rising towards 0.8 with 1 - 1/√count."""
    return strengths.MANY_TIES - (strengths.MANY_TIES - strengths.ONE_TIE) / math.sqrt(max(count, 1))


def _find(pair: SearchInput) -> Iterator[Finding]:
    for source, target in pair.directions:
        if ties := ties_to(source, target):
            found = _finding(source, target, ties)
            is_common = any(map(pair.common.has_term, own_terms(target) | bare_terms(target)))
            if not (is_common and found.circle_wide):
                yield found


def _finding(source: Account, target: Account, ties: Mapping[int, list[Use]]) -> Finding:
    record = public_record(source)

    def evidence(code: str, rows: Sequence[int]) -> Evidence:
        message = Message(code, _TIES[code], source=source.ref, target=target.ref, count=len(rows))
        posts = record.refs(use for row in rows for use in ties[row])
        return Evidence(message, remedies.TIES, posts, target.ref.name)

    sorts = _sorted_rows(source, target, ties)
    admitted = [row for row in ties if row < record.written and _admits(record.texts[row], ties[row])]
    early = _early_rows(source, target, list(ties))
    prompt, chance = _prompt_rows(source, target, sorts["reposts"] + sorts["quotes"] + sorts["likes"])
    is_prompt_often = chance < strengths.BY_CHANCE
    is_prompt_a_habit = is_prompt_often and chance * _rivals(source, len(prompt)) < strengths.BY_CHANCE
    posts_with_contacts, ties_a_contact = _contact_counts(source)
    is_devoted = len(ties) >= max(_DEVOTED_TIES, _DEVOTED_SHARE * posts_with_contacts)
    if admitted or (early and len(ties) > 1) or is_prompt_a_habit or is_devoted:
        strength = strengths.GIVEN_AWAY
    elif early:
        strength = strengths.EARLY_TIE
    elif len(sorts["likes"]) == len(ties) < max(_FEW_LIKES, ties_a_contact) and not prompt:
        strength = strengths.LEAD
    else:
        strength = tie_strength((len(ties) + 3 * len(prompt)) / ties_a_contact)
    telling = {"admission": admitted, "prompt_repost": prompt * is_prompt_often, "early_tie": early}
    listed = [evidence(code, rows) for code, rows in (telling | sorts).items() if rows]
    why = listed[0].message
    if not any(telling.values()) and strength > strengths.LEAD:
        why = Message("ties", _TIES["ties"], source=source.ref, target=target.ref, count=len(ties))
    return finding(
        strength, Cause.TIES, listed, [source], why=why, circle_wide=strength < strengths.EARLY_TIE
    )


def _sorted_rows(source: Account, target: Account, ties: Mapping[int, list[Use]]) -> dict[str, list[int]]:
    """Return the rows of each sort of tie."""
    record, names = public_record(source), terms_for(target, source)
    replied_to, quoted = record.column("reply_to_user"), record.column("source_user")
    sorts = defaultdict(list)
    for row in ties:
        is_source = f"contact:{quoted[row]}" in names
        if row >= record.first_like:
            sort = "likes"
        elif row >= record.written:
            sort = "reposts" if is_source or not quoted[row] else "mentions"
        else:
            sort = (
                "quotes" if is_source else "replies" if f"contact:{replied_to[row]}" in names else "mentions"
            )
        sorts[sort].append(row)
    return sorts


def _admits(text: str, uses: list[Use]) -> bool:
    return any(
        _MINE_BEFORE.search(text, 0, start) or _MINE_AFTER.match(text, end) for _, start, end in uses if end
    )


def _early_rows(source: Account, target: Account, rows: Sequence[int]) -> list[int]:
    """Return the ties from before others could have found `target`, unless their number explains them."""
    record = public_record(target)
    times = np.sort(record.seconds[: record.first_like])
    times = times[~np.isnan(times)]
    created = target.profile.created
    opened = min([*times[:1], *([created.timestamp()] if created else [])], default=np.inf)
    known = min([opened + _NEW_FOR, *times[_NEW_POSTS : _NEW_POSTS + 1]])
    early = [row for row in rows if opened <= public_record(source).seconds[row] <= known]
    expected = len(rows) * _NEW_POSTS / max(len(times), _NEW_POSTS)
    return early if created or len(rows) <= _FEW_TIES or expected <= _EARLY_BY_CHANCE else []


def _prompt_rows(source: Account, target: Account, passed_on: Sequence[int]) -> tuple[list[int], float]:
    """Return the reposts and likes within minutes of their originals, and the chance of so many.

    It is a binomial tail. Each repost is prompt with the usual chance, or with that of the source being
    active anyway if that is higher.
    """
    record, originals = public_record(source), public_record(target)
    posts = record.column("source_post") if passed_on else ()
    prompt, timed = [], 0
    for row in passed_on:
        original = post_rows(target).get(posts[row])
        # An X export does not name the reposted post, so there its opening words do.
        if original is None and row >= record.written:
            text = _REPOST_OPENING.sub("", record.texts[row], count=1)
            original = _openings(target).get(text[:_COMPARED_LETTERS])
        delay = np.nan if original is None else record.exact_seconds[row] - originals.exact_seconds[original]
        timed += not np.isnan(delay)
        prompt += [row] if 0 <= delay <= _PROMPT else []
    if len(prompt) < _PROMPT_REPOSTS:
        return prompt, 1.0
    a_day_later = moments_of(target).times + DAY
    active = float((distances(a_day_later, moments_of(source).times) <= _PROMPT / 2).mean())
    return prompt, chance_of_at_least(len(prompt), timed, max(strengths.PROMPT_SHARE, active))


def _rivals(account: Account, count: int) -> float:
    """Return how many of an account's contacts it passes on often enough to be prompt `count` times."""
    record = public_record(account)
    passed_on = Counter(filter(None, record.column("source_user").tolist()))
    return max(sum(each >= count for each in passed_on.values()), len(record.texts) / _POSTS_A_CONTACT)


@per_posts
def _openings(account: Account) -> dict[str, int]:
    record = public_record(account)
    return {text[:_COMPARED_LETTERS]: row for row, text in enumerate(record.texts[: record.written]) if text}


@per_posts
def _contact_counts(account: Account) -> tuple[int, float]:
    """Return how many rows have a contact, and how often the account points to its average contact."""
    uses = account_terms(account).uses
    is_contact = np.array([term.startswith("contact:") for term in uses], bool)
    rows = uses.places[is_contact[uses.numbers], 0]
    # As if it had ten more contacts, so that a single one is not its own yardstick.
    return len(np.unique(rows)), max(1.0, len(rows) / (is_contact.sum() + 10))


TIES = Search(titles.CROSS_REFERENCE, _find)
