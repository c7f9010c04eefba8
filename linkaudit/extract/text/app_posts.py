"""Recognising posts that an app wrote: check-ins, share buttons and boilerplate."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, filterfalse

from linkaudit.extract.text.entities import LINK_MARK
from linkaudit.support.progress import SILENT, Progress

# Apps that supply the words. Schedulers and photo apps only carry the owner's, and are not here.
_WRITING_APPS = re.compile(
    r"(?:foursquare|swarm|gowalla|brightkite|untappd|yelp|getglue|tweet button|twitter for websites|google$"
    r"|youtube|spotify|rdio|soundcloud|last\.fm|blip\.fm|this is my jam|shazam|pandora|goodreads|kindle"
    r"|runkeeper|strava|endomondo|runtastic|nike|fitbit|duolingo|paper\.li|nuzzel|flipboard|tweetmeme"
    r"|addthis|twitterfeed|dlvr\.it|feedburner|thunderclap|pay with a tweet|timehop|pinterest|fllwrs|unfollow"
    r"|who\.unfollowed|twittascope|curious ?cat|ask\.fm|tweetmysong|amazon|sharethis)",
    re.IGNORECASE,
)

# Most corpora and some exports do not name the app, so its wording has to give it away.
_APP_OPENINGS = re.compile(
    rf"I'm at .*(?:\(|{LINK_MARK})|Estoy en .*\(.*{LINK_MARK}|I just (?:ousted|unlocked|became the mayor)\b"
    r"|I (?:liked|favou?rited|added|uploaded|rated|subscribed to) .*@YouTube"
    r"|I posted (?:a new photo|\d+ photos)|Just posted a (?:photo|video)"
    r"|Acaba de publicar un|(?:He publicado|Publiqué) (?:una|\d+) (?:nueva )?foto"
    r"|(?:Me ha gustado|Me gustó|He añadido|Agregué) un v[ií]deo|(?:\d+ people|one person) (?:un)?followed me"
    r"|Nuevos seguidores: |(?:My week on Twitter|Mi semana en Twitter|Today stats:|Stats for the day)"
    rf"|I just (?:earned|backed|entered|signed|published|supported) .*{LINK_MARK}"
    r"|(?:I )?[Jj]ust (?:completed|finished|ran) (?:a )?\d[\d.,]* ?(?:km|mi)\b|Just earned the .* badge"
    rf"|The .* (?:Daily|Times) is out!|The latest .*! {LINK_MARK}"
    rf"|BBC (?:News|Mundo|Sport) - |Petition: .*{LINK_MARK}"
    rf"|Drinking an? .* by .*{LINK_MARK}|#?[Nn]ow[Pp]laying\b.*{LINK_MARK}|Wordle [\d,.]+ [\dX]/6"
)
_SHARE_BUTTON = re.compile(
    rf"{LINK_MARK} v[ií]a @\w+$|\(@ [^)]+\).*{LINK_MARK}|checked by {LINK_MARK}|More for [A-Z]\w+ {LINK_MARK}"
)
# Prayer apps post set texts in their users' names, each with a link to the app.
_PRAYER = re.compile("الله|لله|ربنا|\\bرب[ِّ]*ي?\\b|سبحان|أعوذ|أذكار|دعاء|الذكر|استغفر|أستغفر|يا حي|[﴿﴾{]|♻")
_ARABIC = re.compile("[\u0621-\u064a]")

_VARYING = re.compile(r"[\d@#](?:(?<=\d)[\d.,:]*|\w+)")
_PAGE = 2000  # posts that are searched as one text
_NOT_WORDS = frozenset(("0", LINK_MARK))
# With a link, a shorter frame is enough: people repeat "thank you so much", but not around links.
_FRAME_WORDS_WITH_LINK = 4
_FRAME_WORDS = 6
_FRAME_POSTS = 4
_FRAME_SHARE = 0.015


@lru_cache(maxsize=1024)
def _writes_posts(client: str) -> bool:
    return _WRITING_APPS.match(client) is not None


def written_by_app(text: str, client: str) -> bool:
    """Return whether an app supplied a post's words. `text` has its links masked."""
    return bool(
        _writes_posts(client)
        or _APP_OPENINGS.match(text)
        or (LINK_MARK in text and _SHARE_BUTTON.search(text))
        or (LINK_MARK in text[-20:] and _ARABIC.search(text) and _PRAYER.search(text))
    )


def boilerplate(texts: Sequence[str], progress: Progress = SILENT) -> list[bool]:
    """Return which posts repeat an earlier one, or open or close with much repeated words. None has a NUL."""
    skeletons: list[str] = []
    frames: list[tuple[str, ...]] = []
    for first, _ in progress.each(range(0, len(texts), _PAGE)):
        skeletons += _VARYING.sub("0", "\0".join(texts[first : first + _PAGE])).split("\0")
        frames += map(_frames, skeletons[first:])
    too_many = max(_FRAME_POSTS, _FRAME_SHARE * len(texts))
    overused = {frame for frame, uses in Counter(chain.from_iterable(frames)).items() if uses >= too_many}
    seen: set[str] = set()
    flags = []
    for skeleton, both in zip(skeletons, frames, strict=True):
        flags.append(bool(both) and (skeleton in seen or not overused.isdisjoint(both)))
        seen.add(skeleton)
    return flags


def _frames(skeleton: str) -> tuple[str, ...]:
    """Return the first and last words of a post; none if it is so short that people do repeat it."""
    words = list(filterfalse(_NOT_WORDS.__contains__, skeleton.split()))
    size = _FRAME_WORDS_WITH_LINK if LINK_MARK in skeleton else _FRAME_WORDS
    if len(words) < size:
        return ()
    return "^" + " ".join(words[:size]), " ".join(words[-size:]) + "$"
