"""The answer to "can my accounts be linked?", from the pair that matters most."""

from PySide6.QtWidgets import QHBoxLayout

from linkaudit.auditing.results import Link, Pair, Report
from linkaudit.gui.overview.graph import MOST_IN_GRAPH, VerdictGraph
from linkaudit.gui.overview.picture import open_pair
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    STRETCH,
    Button,
    Card,
    HelpButton,
    Label,
    Reflow,
    VerdictBadge,
    add,
    column,
    note,
    row,
)
from linkaudit.model.evidence import FOUND, Verdict
from linkaudit.support.i18n import N_, Nn_, _
from linkaudit.support.messages import Message

_HEADLINES = {
    Verdict.LINKED: N_("{anonymous} can be linked to {identified}"),
    Verdict.AT_RISK: N_("{anonymous} is at risk of being linked to {identified}"),
    Verdict.CANNOT_TELL: N_("LinkAudit cannot tell whether {anonymous} can be linked to {identified}"),
    Verdict.NO_LINK_FOUND: N_("These checks found no link between accounts that must stay apart"),
}
_SOURCE_ICONS: dict[str | None, str] = {
    None: "info",
    "style": "draft",
    "profile": "person",
    "daily_rhythm": "clock",
    "co_activity": "clock",
}
_REASONS_SHOWN = 2


def headline_card(state: AppState, report: Report) -> Card:
    pair = report.pairs_by_urgency[0]
    words = column(spacing=10)
    if report.must_stay_apart(pair):
        link = report.attackers_view(pair)
        add(words, row(VerdictBadge(link.verdict), HelpButton("verdict"), STRETCH, spacing=4))
        add(words, Label(state.say(_headline(report, link)), "display"))
        add(words, column(*_reasons(state, report, pair, link), spacing=5))
        buttons = [Button(_("See the evidence"), lambda: open_pair(state, report, pair), kind="primary")]
    else:
        add(words, Label(_("None of these accounts has to stay apart"), "display"))
        add(words, Label(_("They are all in one compartment, so links between them are expected.")))
        buttons = []
    if not buttons or not any(role.secret for role in state.roles):
        buttons.append(
            Button(_("Say which accounts are secret"), lambda: state.screen_requested.emit("accounts"))
        )
    words.addSpacing(2)
    add(words, STRETCH, row(*buttons, STRETCH))
    graph = [(VerdictGraph(state, report), 2)] if len(report.accounts) <= MOST_IN_GRAPH else []
    card = Card()
    card.add(Reflow((words, 4), *graph, spacing=24))
    return card


def _headline(report: Report, link: Link) -> Message:
    return Message(
        f"headline_{link.verdict}",
        _HEADLINES[link.verdict],
        anonymous=report.accounts[link.anonymous].account.ref,
        identified=report.accounts[link.identified].account.ref,
    )


def _reasons(state: AppState, report: Report, pair: Pair, link: Link) -> list[QHBoxLayout]:
    """The strongest evidence that anyone can see, what it means on a short list, and the platform's view."""
    verdict = pair.verdict
    said = [verdict.why, *verdict.why.fields.values()]
    unseen = [signal.why for signal in pair.signals if signal.visible_to != "anyone"]
    sources = {each.why: each.source for each in verdict.findings if each.verdict in FOUND}
    reasons = [verdict.why, *(why for why in sources if why not in said + unseen and sources[why] != "style")]
    lines = []
    if enough := _posts_needed(report, pair, link):
        lines.append(note(state.say(enough), "draft", term="posts_needed"))
        reasons = [why for why in reasons if sources.get(why) != "style"]
    for why in reasons[: _REASONS_SHOWN - len(lines)]:
        lines.append(note(state.say(why), _SOURCE_ICONS.get(sources.get(why), "eye")))
    if pair.style and pair.style.short_list:
        lines.append(note(state.say(pair.style.short_list), "accounts", term="short_list"))
    return [*lines, note(state.say(_platform_line(report)), "platform", term="platform")]


def _posts_needed(report: Report, pair: Pair, link: Link) -> Message | None:
    """A rank is news only where the calibrated verdict on style bears it out."""
    style = link.models.get("style")
    if not (pair.style and pair.style.finding.verdict in FOUND and style and style.posts_needed):
        return None
    template = Nn_(
        "By writing style, {count:,} post is enough to rank {account} first among {crowd:,}.",
        "By writing style, {count:,} posts are enough to rank {account} first among {crowd:,}.",
    )
    account = report.accounts[link.identified].account.ref
    return Message(
        "posts_needed", template, count=style.posts_needed, account=account, crowd=style.crowd_size + 1
    )


def _platform_line(report: Report) -> Message:
    verdicts = [pair.verdict.platform_verdict for pair in report.pairs if report.must_stay_apart(pair)]
    if count := verdicts.count(Verdict.LINKED):
        template = Nn_(
            "The platform, or whoever can compel it, can link {count:,} pair of your accounts.",
            "The platform, or whoever can compel it, can link {count:,} pairs of your accounts.",
        )
    elif count := verdicts.count(Verdict.AT_RISK):
        template = Nn_(
            "The platform, or whoever can compel it, has a lead on {count:,} pair of your accounts.",
            "The platform, or whoever can compel it, has a lead on {count:,} pairs of your accounts.",
        )
    else:
        return Message(
            "platform_more", N_("The platform keeps more than an export shows, and may link them.")
        )
    return Message("platform_pairs", template, count=count)
