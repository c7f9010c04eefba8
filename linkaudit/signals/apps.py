"""The same unusual posting app, or a change to one app at the same time."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime

import numpy as np

from linkaudit.extract.apps import App, apps_of
from linkaudit.extract.record import DAY, public_record
from linkaudit.extract.text.app_posts import written_by_app
from linkaudit.importers.platforms import PLATFORMS
from linkaudit.model.evidence import Cause, Evidence, Finding
from linkaudit.signals import remedies, strengths, titles
from linkaudit.signals.rarity import UNSEEN, rarities, term_keys
from linkaudit.signals.search import Search, SearchInput, finding
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

# The platforms' own apps, whose names outrun any table.
_MAKERS = "|".join(["twitter", *PLATFORMS])
_STOCK = re.compile(rf"({_MAKERS})( (for|web|lite|pro)\b.*)?|(mobile )?web( \(\w+\))?|tweetdeck.*")
# Few of the measured accounts are ordinary people's, so the tables lack apps that millions use.
_POPULAR = re.compile(
    r"tweetbot|twitterrific|echofon|tweetie|seesmic|ubersocial|tweetcaster|ivory|tusky|ifttt|zapier|buffer"
    r"|hootsuite|sprout social|typefully|wordpress|instagram|facebook|linkedin|tumblr|flickr|medium"
    r"|ios$|os x$"
)
_UNUSUAL = 2.5  # rarity: fewer than one account in twelve
_HABIT_POSTS, _HABIT_SHARE = 3, 0.05
_SAME_TIME = 3 * DAY
_CHANGES_BY_CHANCE = 0.1


def _find(pair: SearchInput) -> Iterator[Finding]:
    ours, theirs = map(apps_of, pair.accounts)
    names = [name for name in sorted(ours.keys() & theirs.keys()) if not pair.common.has_word(name)]
    keys = term_keys(f"app:{name}" for name in names)
    # Of the apps that both changed to at some time, this many would fall in the same days by chance.
    changes = sum(not np.isnan(ours[name].adopted + theirs[name].adopted) for name in names)
    by_chance = changes * 2 * _SAME_TIME / _time_side_by_side(pair) if changes else 0.0
    measured = rarities(pair.rarity.terms, keys).tolist(), pair.rarity.app_settled.get(keys, 0).tolist()
    for name, rarity, settled in zip(names, *measured, strict=True):
        apps = ours[name], theirs[name]
        is_unusual = rarity >= _UNUSUAL and not _STOCK.fullmatch(name)
        is_rare = is_unusual and rarity == UNSEEN and not (_POPULAR.match(name) or written_by_app("", name))
        strength = 0.0
        if is_unusual:
            is_habit = all(len(app.rows) >= _HABIT_POSTS and app.share >= _HABIT_SHARE for app in apps)
            strength = (strengths.RARE_APP if is_rare else strengths.UNUSUAL_APP) / (1 if is_habit else 2)
            template = N_(
                "Both accounts post with {app}, which is unusual among the accounts that were measured."
            )
            yield _finding(strength, Message("shared_app", template, app=apps[0].name), pair, apps, None)
        changed = min(app.adopted for app in apps)
        # A platform moves everyone to its new website at once, and a share button is no change of app.
        is_choice = (is_unusual or "web" not in name) and not written_by_app("", name)
        if abs(apps[0].adopted - apps[1].adopted) <= _SAME_TIME and is_choice and changed >= settled * DAY:
            template = N_("Both accounts changed to {app} within three days of {day}.")
            day = datetime.fromtimestamp(changed, UTC).date()
            message = Message("same_app_change", template, app=apps[0].name, day=day)
            # Everybody changes in the week of a release, and the tables know the age of few apps.
            # A rare one never had such a week.
            is_telling = (settled or is_rare) and by_chance <= _CHANGES_BY_CHANCE
            strength = strengths.SAME_APP_CHANGE + strength / 2 if is_telling else strengths.LEAD
            yield _finding(min(strength, strengths.SUSPECT), message, pair, apps, _HABIT_POSTS)


def _time_side_by_side(pair: SearchInput) -> float:
    times = [public_record(account).seconds for account in pair.accounts]
    return float(max(min(map(np.nanmax, times)) - max(map(np.nanmin, times)), DAY))


def _finding(
    strength: float, message: Message, pair: SearchInput, apps: tuple[App, App], most_posts: int | None
) -> Finding:
    sides = zip(map(public_record, pair.accounts), apps, strict=True)
    posts = tuple(record.ref(row) for record, app in sides for row in app.rows[:most_posts].tolist())
    evidence = Evidence(message, remedies.APPS, posts, apps[0].name, term=apps[0].name)
    return finding(strength, Cause.APPS, [evidence], pair.accounts)


APPS = Search(titles.CLIENT, _find)
