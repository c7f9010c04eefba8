"""What an account is known by, and a new one should therefore not show."""

from dataclasses import dataclass

from linkaudit.advice.commoner import baseline_for
from linkaudit.advice.listing import verbatim
from linkaudit.advice.quirks import strongest_quirks
from linkaudit.advice.usage import distinct_rewrites
from linkaudit.extract.terms import account_terms, written_form
from linkaudit.extract.text.language import UNKNOWN, account_language
from linkaudit.extract.text.own_words import account_words
from linkaudit.facts.find import facts_of
from linkaudit.facts.kinds import GROUP
from linkaudit.model.account import Account
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message
from linkaudit.support.progress import SILENT, Progress

_MOST_LISTED = 8
_FEWEST_USES = 3


@dataclass(frozen=True, repr=False)
class LeaveBehind:
    """Four lists of what would point back to an existing account."""

    habits: tuple[Message, ...]
    subjects: tuple[Message, ...]
    contacts: tuple[Message, ...]  # people, hashtags and sites
    facts: tuple[Message, ...]

    def to_dict(self) -> dict[str, list[str]]:
        """Return the four lists as plain values for JSON."""
        return {name: [each.text() for each in lines] for name, lines in vars(self).items()}


def _general(*sentences: str) -> tuple[Message, ...]:
    return tuple(Message(f"anyone_{number}", sentence) for number, sentence in enumerate(sentences))


# What most people are known by, for someone who has added no export.
ANYONE = LeaveBehind(
    habits=_general(
        N_("Drop your favourite words, greetings and ways to laugh"),
        N_("Spell out the short forms that you usually type"),
        N_("Use other emoji than your usual ones, or none"),
        N_("Use plain punctuation and capitals"),
    ),
    subjects=_general(
        N_("Your work or studies"), N_("Your hobbies and teams"), N_("Local news, weather and events")
    ),
    contacts=_general(
        N_("Friends, family and colleagues"),
        N_("Small accounts, hashtags and sites that you use elsewhere"),
    ),
    facts=_general(
        N_("Your name, age and birthday"),
        N_("Your town, street and daily journeys"),
        N_("Your job, employer and school"),
        N_("The names of your family and pets"),
    ),
)


def leave_behind(account: Account, progress: Progress = SILENT) -> LeaveBehind:
    """Return the account's most telling habits, subjects, contacts and personal facts."""
    account_words(account, progress.part(0, 0.5))
    language = account_language(account)
    quirks = strongest_quirks(account, baseline_for(language)) if language != UNKNOWN else []
    # Words come before punctuation, which an attacker who expects a disguise ignores.
    used = [each.usage for each in quirks if each.kind != "topic"]
    words = distinct_rewrites((each for each in used if isinstance(each.what, str)), _MOST_LISTED // 2)
    marks = distinct_rewrites((each for each in used if not isinstance(each.what, str)), _MOST_LISTED // 2)
    subjects = [each.label for each in quirks if each.kind == "topic"]
    progress.update(0.8)
    terms = account_terms(account)
    uses = {term: len(terms.uses.rows(term)) for term in terms.of("contact", "hashtag", "site")}
    usual = sorted(
        (term for term, count in uses.items() if count >= _FEWEST_USES), key=lambda term: -uses[term]
    )
    return LeaveBehind(
        tuple(each.advice for each in (*words, *marks)),
        tuple(subjects[:_MOST_LISTED]),
        verbatim(list(map(written_form, usual[:_MOST_LISTED]))),
        tuple(fact.message for fact in facts_of(account).stated if fact.reach != GROUP)[: 2 * _MOST_LISTED],
    )
