"""`actor.json`: the profile of an account on Mastodon or one of its relatives."""

import re

from msgspec import Struct

from linkaudit.importers.dates import parse_time
from linkaudit.importers.mastodon.markup import handle_at, host_of, linked_handles, plain_text
from linkaudit.model.account import Profile

_LINK = re.compile(r"https?://\S+")
_PLACE_LABEL = re.compile(
    r"\b(?:location|city|based|ort|wohnort|lieu|ville|ubicación|ciudad|lugar)\b|📍", re.IGNORECASE
)
# Labels that say nothing of their own, and that two strangers would share.
_STOCK_LABEL = re.compile(
    r"\W*(?:pronouns?|pronomen|pronombres|age|job|work|languages?|blog|web ?site|web|home ?page|links?"
    r"|e-?mail|contact|github|twitter|bluesky|matrix|xmpp|signal|location|city|country|)\W*",
    re.IGNORECASE,
)


class _Field(Struct):
    name: str | None = None
    value: str | None = None


class _Picture(Struct):
    name: str | None = None  # its description
    summary: str | None = None  # the same, since Mastodon 4.6


class Actor(Struct, rename="camel"):
    """The fields that are used. Early exports also hold the account's private key, which is left unread."""

    id: str | None = None
    url: str | None = None
    webfinger: str | None = None
    preferred_username: str | None = None
    name: str | None = None
    summary: str | None = None
    published: str | None = None
    attachment: list[_Field] | None = None
    icon: _Picture | None = None
    image: _Picture | None = None
    also_known_as: list[str] | str | None = None
    moved_to: str | None = None


def profile_of(actor: Actor) -> Profile:
    """Return the profile that an actor describes, without its pictures and follows."""
    fields = [(field.name or "", plain_text(field.value or "")) for field in actor.attachment or ()]
    website = next((value for _, value in fields if _LINK.fullmatch(value)), None)
    location = next((value for label, value in fields if _PLACE_LABEL.search(label)), None)
    aliases = [actor.also_known_as] if isinstance(actor.also_known_as, str) else actor.also_known_as or []
    declared = list(filter(None, [*aliases, actor.moved_to]))
    markup = "".join([actor.summary or "", *(field.value or "" for field in actor.attachment or ())])
    # All of this is as public as the bio.
    bio = [
        plain_text(actor.summary or ""),
        *(
            label
            for label, _ in fields
            if not _STOCK_LABEL.fullmatch(label) and not _PLACE_LABEL.search(label)
        ),
        *(value for _, value in fields if value not in (website, location)),
        *(picture.name or picture.summary for picture in (actor.icon, actor.image) if picture),
        # A mention shows only the first half of its handle.
        *(f"@{handle}" for handle in linked_handles(markup)),
        *declared,
    ]
    web_host = host_of(actor.url or actor.id or "")
    host = (actor.webfinger or "").partition("@")[2].lower() or web_host
    return Profile(
        screen_name=actor.preferred_username or None,
        host=host or None,
        web_host=web_host if web_host and web_host != host else None,
        account_id=actor.id or None,
        name=actor.name or None,
        bio="\n".join(filter(None, bio)) or None,
        location=location or None,
        website=website,
        created=parse_time(actor.published),
        former_screen_names=tuple(filter(None, (handle_at(alias).partition("@")[0] for alias in aliases))),
        aliases=_other_handles(actor, host, web_host),
        declared_accounts=frozenset(filter(None, [*map(str.lower, declared), *map(handle_at, declared)])),
    )


def _other_handles(actor: Actor, host: str, web_host: str) -> frozenset[str]:
    """A server at social.example.org can give handles under example.org. Only new exports say if it does."""
    hosts = {web_host}
    if not actor.webfinger and web_host.count(".") > 1:
        hosts.add(web_host.partition(".")[2])
    name = (actor.preferred_username or "").lower()
    return frozenset(f"{name}@{other}" for other in hosts - {host, ""} if name)
