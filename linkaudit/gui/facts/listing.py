"""A card of facts, each of which opens to the posts that give it away."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from linkaudit.facts.results import Fact
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    STRETCH,
    Card,
    Divider,
    IconOpener,
    Item,
    Label,
    PostList,
    Rows,
    VerdictBadge,
    cells,
    column,
    note,
    row,
)
from linkaudit.model.evidence import Verdict
from linkaudit.report.wording import where_in_profile
from linkaudit.support.i18n import _, ngettext

_FACTS_AT_A_TIME = 3  # of each kind


def facts_card(state: AppState, title: str, caution: str, facts: Sequence[Fact]) -> Card:
    """Return facts that are in the order of their kinds, with each kind's name beside its facts."""
    card = Card(title)
    card.body.setSpacing(6)
    if caution:
        card.add(Label(caution, "muted"))
    for _kind, group in groupby(facts, key=lambda fact: fact.kind):
        of_kind = list(group)
        name = Label(state.say(of_kind[0].title), "muted")
        name.setFixedHeight(IconOpener("", list).sizeHint().height())
        rows = Rows([partial(_fact_row, state, fact) for fact in of_kind], _FACTS_AT_A_TIME, spacing=0)
        card.add(Divider(), cells((column(name, STRETCH), rows), (1, 4)))
    return card


def _fact_row(state: AppState, fact: Fact) -> Item:
    description = _("Show what gives it away. {fact}").format(fact=state.say(fact.message))
    opener = IconOpener(description, partial(_details, state, fact))
    danger = [VerdictBadge(Verdict.LINKED, _("Leads to you"))] if fact.points_to_one else []
    line = row(
        Label(state.say(fact.value), "strong"), *danger, Label(_where(fact), "caption", wrap=False), opener
    )
    line.setStretch(0, 1)
    return column(line, opener.content, spacing=4)


def _where(fact: Fact) -> str:
    count = len(fact.posts)
    if fact.is_deleted and not count:
        return _("Older profile")
    if fact.is_deleted:
        return ngettext("{count:,} deleted post", "{count:,} deleted posts", count).format(count=count)
    if fact.profiles and count:
        both = ngettext("Profile and {count:,} post", "Profile and {count:,} posts", count)
        return both.format(count=count)
    if count:
        return ngettext("{count:,} post", "{count:,} posts", count).format(count=count)
    return _("Profile") if fact.profiles else _("Posting times")


def _details(state: AppState, fact: Fact) -> Iterator[Item]:
    yield note(state.say(fact.why))
    yield from (note(state.say(where_in_profile(field)), "person") for field in fact.profiles)
    if fact.posts:
        yield PostList(state, fact.posts)
