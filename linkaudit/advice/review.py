"""The posts that the user should look at, with those that name them first."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from linkaudit.advice.checklist import accounts_to_hide, partners_of
from linkaudit.advice.concern import USUAL_CONCERN, Concern
from linkaudit.advice.evidence_steps import merged_posts
from linkaudit.advice.exposure import exposures
from linkaudit.advice.leads import leads_of
from linkaudit.advice.steps import steps_for
from linkaudit.auditing.results import Report
from linkaudit.model.evidence import PostRef, Span, in_the_past
from linkaudit.model.remedy import Edit
from linkaudit.support.messages import Message
from linkaudit.support.progress import SILENT, Progress


@dataclass(frozen=True, repr=False)
class PostToReview:
    """A post that shows some evidence."""

    post: PostRef  # with all of its stretches marked
    reasons: tuple[Message, ...]  # any that names the user, and then the strongest first
    steps: tuple[Message, ...]  # the titles of the steps that delete it
    names_user: bool  # it gives the user's name, address or other account outright


class _Reason(NamedTuple):
    sentence: Message
    spans: tuple[Span, ...]
    names_user: bool


def posts_to_review(
    report: Report, concern: Concern = USUAL_CONCERN, progress: Progress = SILENT
) -> list[PostToReview]:
    """Return the posts that name the user, then others to delete, then the rest. Deleted ones go last."""
    found = exposures(report, concern)
    marked: list[PostRef] = []
    reasons: dict[PostRef, list[_Reason]] = {}
    titles: dict[PostRef, list[Message]] = {}
    naming: dict[PostRef, int] = {}
    for target, part in progress.each(accounts_to_hide(report, concern, found)):
        others = partners_of(target, found)
        for lead in leads_of(report, target, others, concern.attacker):
            evidence, actor = lead.evidence, report.accounts[lead.actor].account.ref
            # Thousands of posts can be close in time to another, and none of them is worth a look.
            for post in evidence.posts if evidence.remedy.edit is Edit.DELETE_POSTS else ():
                marked.append(post)
                names_user = lead.naming is not None and post.account == actor
                sentence = in_the_past(evidence.message) if evidence.has_gone else evidence.message
                reasons.setdefault(post.unmarked, []).append(_Reason(sentence, post.spans, names_user))
                if lead.naming is not None and names_user:
                    naming[post.unmarked] = min(lead.naming, naming.get(post.unmarked, lead.naming))
        for step in steps_for(report, target, others, concern.attacker, part):
            for post in step.posts if step.change.deleted else ():
                titles.setdefault(post.unmarked, []).append(step.title)

    def order(post: PostRef) -> tuple[bool, bool, int, bool]:
        bare = post.unmarked
        return post.table == "once_public", bare not in naming, naming.get(bare, 0), bare not in titles

    return [
        PostToReview(
            post,
            _one_for_each_stretch(reasons[post.unmarked]),
            tuple(titles.get(post.unmarked, ())),
            post.unmarked in naming,
        )
        for post in sorted(merged_posts(marked), key=order)
    ]


def _one_for_each_stretch(reasons: Sequence[_Reason]) -> tuple[Message, ...]:
    """Return the sentences, without those about words that an earlier one has explained."""
    kept: list[Message] = []
    explained: list[Span] = []
    for reason in sorted(reasons, key=lambda each: not each.names_user):
        is_told = (
            any(start < stop and end > begin for begin, stop in explained) for start, end in reason.spans
        )
        if not (reason.spans and all(is_told)):
            kept.append(reason.sentence)
            explained += reason.spans
    return tuple(dict.fromkeys(kept))
