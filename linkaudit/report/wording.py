"""Plain names for what the audit calls by a code, the same in the window, the report and the command."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import TYPE_CHECKING

from linkaudit.advice.listing import listed
from linkaudit.advice.verdict_words import VERDICT_LABELS
from linkaudit.model.evidence import Evidence, Finding, ProfileRef, Verdict, in_the_past
from linkaudit.support.i18n import N_, _, ngettext, numeral
from linkaudit.support.messages import AccountRef, Message, Public, Redaction

# It brings in pandas, which must wait until the window has been painted.
if TYPE_CHECKING:
    from linkaudit.facts.results import Fact

# The names of files in resources/icons.
VERDICT_ICONS = {
    Verdict.LINKED: "link",
    Verdict.AT_RISK: "warning",
    Verdict.CANNOT_TELL: "question",
    Verdict.NO_LINK_FOUND: "unlink",
}

# In the order they are offered: the model that the verdict rests on comes first.
_MODELS = {
    "style": N_("Writing style"),
    "bigram": N_("Letter pairs (bigram)"),
    "unigram": N_("Single letters (unigram)"),
    "hashtag": N_("Hashtag letters"),
    "combined": N_("Letters and hashtags (combined)"),
}
MODEL_ORDER = tuple(_MODELS)

# By `PostRef.table`.
POST_KINDS = {
    "posts": N_("Post"),
    "reposts": N_("Repost"),
    "likes": N_("Like"),
    "once_public": N_("Deleted or edited since"),
}

LOWER_BOUND = Message(
    "lower_bound",
    N_(
        "This is a lower bound on your risk. Never checked: faces, screenshots, other sites, and all that a "
        "person or a language model could infer from your posts."
    ),
)

# By `ProfileRef.field`.
_PROFILE_FIELDS = {
    "screen_name": N_("Handle"),
    "former_screen_names": N_("Former handle"),
    "name": N_("Display name"),
    "bio": N_("Bio"),
    "location": N_("Location"),
    "website": N_("Website"),
    "declared_accounts": N_("Alias or redirect"),
    "avatar": N_("Avatar"),
    "banner": N_("Banner"),
    "following": N_("Follow list"),
}

_KINDS_NAMED = 6
_SOURCES = {"style": N_("Writing style"), "profile": N_("Profile"), "facts": N_("Personal facts")}


def verdict_name(verdict: Verdict) -> str:
    """Return a verdict's name, as on a badge."""
    return VERDICT_LABELS[verdict].text()


def finding_sentence(finding: Finding) -> Message:
    """Return a finding's sentence, marked as a thing of the past if its posts have been deleted."""
    return in_the_past(finding.why) if finding.has_gone else finding.why


def evidence_sentence(evidence: Evidence) -> Message:
    """Return the evidence as a sentence, marked as a thing of the past if its posts have been deleted."""
    return in_the_past(evidence.message) if evidence.has_gone else evidence.message


def handling(full_detail: bool) -> tuple[str, str]:
    """Return the kind of a saved page in two words, and a warning of what it gives away."""
    if full_detail:
        return _("Full detail."), _("Whoever reads this has proof that the accounts are one person's.")
    return _("Without names."), _(
        "Handles, posts, words, places, dates and personal facts are left out, and the accounts' sizes are "
        "rounded. It still describes one person, so share it with care."
    )


def hidden_facts(facts: Sequence["Fact"], redaction: Redaction | None) -> str:
    """Return what a page without names says in place of the personal facts: their number and kinds."""
    kinds = dict.fromkeys(Public(fact.title.text(redaction)) for fact in facts)
    template = ngettext(
        "{count:,} personal fact was found: {kinds}. This page leaves out what it says.",
        "{count:,} personal facts were found: {kinds}. This page leaves out what they say.",
        len(facts),
    )
    return template.format(count=len(facts), kinds=listed(kinds, _KINDS_NAMED))


def where_in_profile(field: ProfileRef) -> Message:
    """Return which field of whose profile shows some evidence, such as "Bio of @ann"."""
    name = Message(f"field_{field.field}", _PROFILE_FIELDS[field.field])
    template = (
        N_("{field} of {account}") if field.is_current else N_("{field} of {account}, in an older export")
    )
    return Message("profile_field", template, field=name, account=field.account)


def model_name(model: str) -> str:
    """Return a text model's name for people."""
    return _(_MODELS[model])


def source_name(source: str) -> str:
    """Return the name of a `Finding.source`: a check, or a kind of signal."""
    # Imported here, as it brings in numpy, which must wait until the window has been painted.
    from linkaudit.signals.find import TITLES

    return _(_SOURCES[source]) if source in _SOURCES else TITLES[source].text()


def account_name(account: AccountRef, redaction: Redaction | None) -> str:
    """Return an account's handle or, with a redaction, its alias."""
    return Message("account", "{account}", account=account).text(redaction)


def account_alias(index: int) -> str:
    """Return what stands for an account where names are hidden: "Account A", and after Z, "Account AA"."""
    return _("Account {letter}").format(letter=ascii_uppercase[index % 26] * (index // 26 + 1))


def post_count(count: int) -> str:
    """Return a number of posts in words, such as "3 posts"."""
    return ngettext("{count:,} post", "{count:,} posts", count).format(count=count)


def posts_seen(count: int) -> str:
    """Return an AR size in words, such as "20 posts seen"."""
    return ngettext("{count:,} post seen", "{count:,} posts seen", count).format(count=count)


def rate(share: float) -> str:
    """Return a share that may be tiny, such as that of one letter pair, to two significant digits."""
    if 0 < share < 0.0001:
        return "<" + numeral(0.0001, ".2%")
    return numeral(share * 100, "#.2g") + "%" if 0 < abs(share) < 0.0995 else f"{share:.0%}"


def roughly(count: int) -> int:
    """Return a count with one significant digit, since an exact one helps to find a profile."""
    return round(count, 1 - len(str(count)))


def short_count(count: int) -> str:
    """Return a large number in few characters, for an axis or a menu."""
    if count >= 10**9:
        return _("{count:.4g} billion").format(count=count / 10**9)
    return _("{count:.4g} million").format(count=count / 10**6) if count >= 10**6 else numeral(count)
