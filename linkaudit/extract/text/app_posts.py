"""Recognising posts that an app wrote: check-ins, share buttons and the like."""

import re
from functools import lru_cache

from linkaudit.extract.text.entities import LINK_MARK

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
