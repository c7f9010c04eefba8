"""Telling a text that two owners wrote from one that both took from a service, a headline or a stranger."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from linkaudit.extract.links import Link, is_shortened, split_link
from linkaudit.extract.text.app_posts import written_by_app
from linkaudit.extract.text.entities import HANDLE, HASHTAG, LINK, LINK_MARK
from linkaudit.extract.text.quotations import without_quotations
from linkaudit.extract.text.words import folded

_PLATFORM = "twitter|tweet|mastodon|bluesky|твиттер|твіттер|推特|ツイッター|트위터"
_ANNIVERSARY = (
    "an+iver|jubil|jahrestag|verjaardag|yildonum|rocznic|vyroci|evfordul|arsdag|vuosipaiv|hari.?jadi|ulang.?tahun"
    "|годовщин|річниц|επετει|周年|週年|記念日|기념일"
)
# Platforms word these for their users, in every language, and sign them with a tag.
_SERVICE_TAG = re.compile(
    rf"\A(?=(?s:.*)(?:{_PLATFORM}|(?<![a-z])x(?![a-z])|#myx))(?s:.*)#\w*(?:{_ANNIVERSARY})"
    r"|#\w*ذكرى|#newprofilepic|#myfirsttweet"
)
_SIGNATURE = re.compile(
    rf"hashtag:(?:newprofilepic$|myfirsttweet$|(?=.*(?:{_ANNIVERSARY}|ذكرى))"
    rf"(?:.*(?:{_PLATFORM}|تويتر)|(?:my|mein|mijn)x|x_?(?:{_ANNIVERSARY})|.*(?:de|no|su|sur|_)x$))"
)
# Beside one of these, a number that differs between two like posts is what a service filled in.
_FORM_LETTER = re.compile(
    rf"{_PLATFORM}|\b(?:[ck]od\w*|\w*invit\w*|referral|einlad\w*|convite|код)\b|邀请码|招待コード"
)
_FILLED_IN = re.compile(r"\w*\d\w*", re.ASCII)
_INVITATION = re.compile(r"invit|refer|join|sign.?up|einlad|convite")
_CREDIT = re.compile(r"\b(?:v[ií]a|by|from) @\w+|\s[|–—-]\s[^.!?|]{3,40}$")
_WORD = re.compile(r"[^\W\d_]{4,}")
_ATTACHMENT = re.compile(r"t\.co/media|pic\.twitter\.com|/(?:photo|video)/\d$")
_HEADLINE_SHARE = 0.5  # of a text's longer words that its link spells out
_TITLE_SHARE = 0.8  # of them that have a capital


class Post(NamedTuple):
    """A post made ready for comparing."""

    own: str  # without links, handles, hashtags and quotations
    letters: str  # of `own`, case-folded, with nothing between them
    links: Sequence[Link]
    is_borrowed: bool  # a service wrote it, or it is a quotation with its credit
    is_credited: bool  # it ends like a headline, with the name of a site


def read_post(text: str, client: str) -> Post:
    """Return what matters of a post's text."""
    masked = LINK.sub(LINK_MARK, text)
    unquoted = without_quotations(masked)
    own = HASHTAG.sub("", HANDLE.sub("", unquoted)).replace(LINK_MARK, "").strip()
    links = [split_link(link) for link in LINK.findall(text) if not _ATTACHMENT.search(link)]
    # An app that names itself beside a link is advertising: "Always have your stuff with @Dropbox".
    is_advert = bool(links) and len(client) > 3 and client.casefold() in masked.casefold()
    is_quotation = text.lstrip()[:1] in '"“„«「' and len(masked) - len(unquoted) > len(own) / 3
    is_borrowed = (
        written_by_app(masked, client) or is_advert or is_quotation or _SERVICE_TAG.search(folded(masked))
    )
    is_credited = _CREDIT.search(masked.replace(LINK_MARK, "").strip())
    return Post(
        own, "".join(filter(str.isalnum, own.casefold())), links, bool(is_borrowed), bool(is_credited)
    )


def service_tags(terms: Sequence[str]) -> list[int]:
    """Return the places among `terms` of the hashtags with which a platform signs its own wording."""
    return [place for place, term in enumerate(terms) if _SIGNATURE.match(term)]


def is_form_letter(texts: Sequence[str]) -> bool:
    """Return whether two like texts are a platform's notice or an invitation, each with its own number."""
    first, second = (folded(LINK.sub("", text)) for text in texts)
    if not (_FORM_LETTER.search(first) and _FORM_LETTER.search(second)):
        return False
    ours, theirs = (set(_FILLED_IN.findall(HANDLE.sub("", text))) for text in (first, second))
    return bool(ours - theirs and theirs - ours)


def is_from_a_page(posts: Sequence[Post]) -> bool:
    """Return whether two like texts are a page's headline, or an invitation with each sender's own link."""
    links = [link for post in posts for link in post.links]
    words = _WORD.findall(posts[0].own)
    if not links or not words:
        return False
    paths = folded(" ".join(link.path for link in links))
    if sum(folded(word) in paths for word in words) >= _HEADLINE_SHARE * len(words):
        return True
    if sum(word[0].isupper() for word in words) >= _TITLE_SHARE * len(words) or any(
        each.is_credited for each in posts
    ):
        return True
    first, second = ({link.host: link for link in post.links} for post in posts)
    return any(
        first[host] != second[host]
        and (_INVITATION.search(first[host].path + first[host].query) or not is_shortened(first[host]))
        and (first[host].path != second[host].path or _INVITATION.search(first[host].query))
        for host in first.keys() & second.keys()
    )
