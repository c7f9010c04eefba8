"""The draft check: what in a text would tie it to the user's other accounts. Nothing of a draft is kept."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from linkaudit.advice.commoner import Baseline, baseline_for
from linkaudit.advice.quirks import DraftPost, QuirkKind, quirks_in
from linkaudit.advice.rewrites import Edit
from linkaudit.auditing.compartments import must_stay_apart
from linkaudit.auditing.crowd_choice import choose_crowd
from linkaudit.crowds.catalogue import Crowd
from linkaudit.extract.text.language import UNKNOWN, account_language, language_name
from linkaudit.extract.text.own_words import account_words
from linkaudit.facts.coverage import is_unread
from linkaudit.facts.draft import facts_in
from linkaudit.facts.stated import stated_facts
from linkaudit.model.account import Account, Profile, Role, post_table
from linkaudit.model.evidence import Span, Verdict
from linkaudit.signals.common_terms import CommonTerms
from linkaudit.signals.slips import slips_in
from linkaudit.style.judge import judge_style
from linkaudit.support.errors import LinkAuditError
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message
from linkaudit.support.progress import SILENT, Progress
from linkaudit.support.threads import without_library_threads

LONGEST_DRAFT = 20_000  # characters

_SHORTEST_TO_JUDGE = 200  # characters; shorter texts say too little of a style
_POST = re.compile(r"\S(?:.|\n(?![^\S\n]*\n))*")

_MARKED = Nn_(
    "{count:,} mark could give you away. Clearing it does not rule a link out.",
    "{count:,} marks could give you away. Clearing them does not rule a link out.",
)
_UNMARKED = N_("Nothing is marked. That rules nothing out: one post is weak evidence, and many add up.")
_NO_OTHERS = N_(
    "No account that must stay apart from this one is loaded, so only personal facts were looked for."
)
_SLIPS_ONLY = N_("Only direct slips are marked for {account}, which has too few words of its own.")
_WRITING_UNUSED = N_("A draft is compared only with exports, never with writing that you added.")
_FACTS_UNREAD = N_(
    "In {language}, only addresses, numbers and names are marked. "
    "Look for your age, work, family and other facts yourself."
)
_SHARED_FACT = N_("{fact} {account} says this too.")
_READS_ALIKE = N_("Taken together, this text reads like {account}.")


class DraftTooLong(LinkAuditError):
    """The text is longer than a draft check takes."""

    def __init__(self) -> None:
        template = N_("This text was not checked. Give at most {limit:,} characters at a time.")
        super().__init__(Message("draft_too_long", template, limit=LONGEST_DRAFT))


@dataclass(frozen=True, repr=False)
class Mark:
    """A stretch of a draft that could give the user away. Spans count the code points of the whole text."""

    span: Span
    kind: Literal["slip", "fact"] | QuirkKind
    why: Message
    advice: Message | None = None
    edit: Edit | None = None  # towards a more common form


@dataclass(frozen=True, repr=False)
class DraftCheck:
    """A draft with its marks."""

    text: str
    posts: tuple[Span, ...]
    marks: tuple[Mark, ...]  # in the text's order, and never overlapping
    summary: Message
    warnings: tuple[Message, ...]  # about the text as a whole
    notices: tuple[Message, ...]  # what could not be checked

    def marked(self, mark: Mark) -> str:
        """Return the text that a mark covers."""
        return self.text[slice(*mark.span)]

    def to_dict(self) -> dict[str, Any]:
        """Return the check as plain values for JSON."""
        return {
            "posts": [list(span) for span in self.posts],
            "marks": [
                {
                    "span": list(mark.span),
                    "text": self.marked(mark),
                    "kind": mark.kind,
                    "why": mark.why.text(),
                    "advice": mark.advice and mark.advice.text(),
                    "edit": mark.edit and {"span": list(mark.edit.span), "text": mark.edit.text},
                }
                for mark in self.marks
            ],
            "summary": self.summary.text(),
            "warnings": [warning.text() for warning in self.warnings],
            "notices": [notice.text() for notice in self.notices],
        }


@without_library_threads()
def check_draft(
    text: str,
    accounts: Sequence[Account],
    roles: Sequence[Role],
    poster: int | None = None,
    *,
    crowd: Crowd | None = None,
    identifying_words: Sequence[str] = (),
    common_terms: Sequence[str] = (),
    is_profile: bool = False,
    progress: Progress = SILENT,
) -> DraftCheck:
    """Return the marks on a draft, in which an empty line separates posts.

    `poster` is the account that will post them; None is a new, secret one. With `is_profile` the text is a
    part of a profile, which is too short to have a style. The first call studies the accounts, so an editor
    makes it before the user types.
    """
    if len(text) > LONGEST_DRAFT:
        raise DraftTooLong
    role = Role(secret=True) if poster is None else roles[poster]
    apart = [each for at, each in enumerate(accounts) if at != poster and must_stay_apart(role, roles[at])]
    # Anyone can paste anyone's text, so comparing a draft with added writing would not be a self-audit.
    others = [each for each in apart if each.official]
    posts = tuple(match.span() for match in _POST.finditer(text))
    by_start = {
        start: DraftPost(text[start:end].rstrip(), "\n" in text[end - 1 : end + 1])
        for start, end in posts or [(0, 0)]
    }
    drafts = Account("x", Profile(), post_table(text=[post.text for post in by_start.values()]))

    slips = slips_in(text, others, identifying_words if role.secret else (), common_terms)
    # Under the real name, a fact matters only if a secret account states it too.
    every_fact = role.secret or not any(each.secret for each in roles)
    facts = list(_fact_marks(text, posts, others, every_fact, is_profile))
    weighted: list[tuple[float, Mark]] = []
    warnings: list[Message] = []
    notices = [Message("writing_unused", _WRITING_UNUSED)] if len(others) < len(apart) else []
    if is_unread(language := account_language(drafts)):
        notices.append(Message("facts_unread", _FACTS_UNREAD, language=language_name(language)))
    for other, _ in progress.each([] if is_profile else others):
        if (language := account_language(other)) == UNKNOWN:
            notices.append(Message("slips_only", _SLIPS_ONLY, account=other.ref))
            continue
        weighted += _style_marks(by_start, other, baseline_for(language, crowd))
        warnings += _likeness_warning(drafts, other, crowd)
    common = CommonTerms(common_terms)
    weighted = [each for each in weighted if not common.has_word(text[slice(*each[1].span)])]
    # A mark that can be mended comes before one that cannot, and then the more telling.
    weighted.sort(key=lambda each: (each[1].edit is None, -each[0]))
    marks = _apart(
        [*(Mark(slip.span, "slip", slip.why) for slip in slips), *facts, *(mark for _, mark in weighted)]
    )
    if marks and not others:
        notices.append(Message("no_others", _NO_OTHERS))
    return DraftCheck(text, posts, marks, _summary(marks, others), tuple(warnings), tuple(notices))


def _fact_marks(
    text: str, posts: Sequence[Span], others: Sequence[Account], every_fact: bool, is_profile: bool
) -> Iterator[Mark]:
    """Yield the personal facts in the text: all of them, or only those that one of `others` states too."""
    stated_by = {(fact.kind, fact.key): other.ref for other in others for fact in stated_facts(other)}
    for start, end in posts:
        for fact in facts_in(text[start:end], is_bio=is_profile):
            if account := stated_by.get((fact.kind, fact.key)):
                why = Message("shared_fact", _SHARED_FACT, fact=fact.message, account=account)
            elif every_fact:
                why = Message("own_fact", "{fact} {why}", fact=fact.message, why=fact.why)
            else:
                continue
            yield Mark(_moved(fact.span, start), "fact", why)


def _style_marks(
    posts: Mapping[int, DraftPost], other: Account, baseline: Baseline
) -> Iterator[tuple[float, Mark]]:
    for offset, post in posts.items():
        for span, quirk in quirks_in(post, other, baseline):
            rewrite, edit = quirk.rewrite, None
            if rewrite and rewrite.keeps_sense:
                edit = rewrite.edit(post.text, span)
                edit = Edit(_moved(edit.span, offset), edit.text)
            yield (
                quirk.weight,
                Mark(_moved(span, offset), quirk.kind, quirk.why, rewrite.advice if rewrite else None, edit),
            )


def _moved(span: Span, offset: int) -> Span:
    return span[0] + offset, span[1] + offset


def _likeness_warning(drafts: Account, other: Account, chosen: Crowd | None) -> Iterator[Message]:
    """Yield a warning if the drafts read like an account. Being unlike it, in so few words, is no comfort."""
    if sum(map(len, account_words(drafts).texts)) >= _SHORTEST_TO_JUDGE:
        judgement = judge_style(other, drafts, choose_crowd(other, drafts, chosen).style_crowd)
        if judgement.finding.verdict is Verdict.LINKED:
            yield Message("draft_alike", _READS_ALIKE, account=other.ref)


def _apart(marks: Sequence[Mark]) -> tuple[Mark, ...]:
    """Return the marks in the text's order, keeping only the first of any that overlap."""
    kept, taken = [], set[int]()
    for mark in marks:
        if taken.isdisjoint(places := range(*mark.span)):
            taken.update(places)
            kept.append(mark)
    return tuple(sorted(kept, key=lambda mark: mark.span))


def _summary(marks: Sequence[Mark], others: Sequence[Account]) -> Message:
    if marks:
        return Message("marked", _MARKED, count=len(marks))
    return Message("unmarked", _UNMARKED) if others else Message("no_others", _NO_OTHERS)


def by_reason(marks: Sequence[Mark]) -> list[list[Mark]]:
    """Return the marks that say the same in groups, with slips and facts first."""
    groups: dict[Message, list[Mark]] = {}
    for mark in sorted(marks, key=lambda mark: mark.kind not in ("slip", "fact")):
        groups.setdefault(mark.why, []).append(mark)
    return list(groups.values())


def usual_poster(roles: Sequence[Role]) -> int | None:
    """Return the only secret account, if there is another to compare with; otherwise None, for a new one."""
    secret = [index for index, role in enumerate(roles) if role.secret]
    return secret[0] if len(secret) == 1 < len(roles) else None
