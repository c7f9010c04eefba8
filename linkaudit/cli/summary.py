"""An audit as lines for a person to read: verdicts first, then what they rest on."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from linkaudit.auditing.results import AccountSummary, Link, Pair, Ranking, Report
from linkaudit.cli.terminal import BLUE, BOLD, RED, YELLOW, Line, table
from linkaudit.extract.text.language import language_name
from linkaudit.model.evidence import FOUND, Verdict
from linkaudit.report.wording import MODEL_ORDER, model_name, source_name, verdict_name
from linkaudit.style.results import ModelResult
from linkaudit.support.errors import LinkAuditError
from linkaudit.support.i18n import _, ngettext
from linkaudit.support.percent import percent

_STYLES = {
    Verdict.LINKED: RED,
    Verdict.AT_RISK: YELLOW,
    Verdict.CANNOT_TELL: BOLD,
    Verdict.NO_LINK_FOUND: BLUE,
}
_PAIRS_IN_DETAIL = 6
_FEATURES_SHOWN = 5
_BULLET = "- "


def summary(
    report: Report, unread: Sequence[LinkAuditError] = (), advice: Iterable[Line] = ()
) -> Iterator[Line]:
    yield Line(_("Accounts"), style=BOLD)
    for number, account in enumerate(report.accounts, 1):
        yield from _account(number, account)
    for error in unread:
        yield Line(_("Not audited: {problem}").format(problem=error), 2, YELLOW)

    if report.self_audit:
        for signal in report.self_audit.signals:
            yield from _heading(signal.title.text(), YELLOW)
            yield from (Line(item.message.text(), 2, bullet=_BULLET) for item in signal.evidence)
        yield from _heading(_("How recognisable is this account?"))
        yield Line(report.self_audit.summary.text(), 2)
        yield Line(_("To learn whether it can be linked to another account, audit the two together."), 2)
        yield Line()
        yield from _ranking(report.self_audit, 2, alike=True)
    else:
        pairs = report.pairs_by_urgency
        yield from _heading(_("Verdicts"))
        for pair in pairs:
            yield Line(_title(report, pair), 2, _STYLES[pair.verdict.verdict])
            if pair.verdict.platform_verdict is not pair.verdict.verdict:
                yield Line(_platform_line(pair), 4, _STYLES[pair.verdict.platform_verdict])
        yield from (Line(chain.why.text(), 2) for chain in report.chains)
        for pair in pairs[:_PAIRS_IN_DETAIL]:
            yield from _pair(report, pair)
        if len(pairs) > _PAIRS_IN_DETAIL:
            yield Line()
            yield Line(_("The evidence for the other pairs is in --report and --json."))
    yield from advice
    yield Line()
    yield Line(
        _(
            "This is a lower bound on your risk. Not checked: faces, screenshots, "
            "what can be inferred from personal facts, and other sites."
        )
    )


def _heading(text: str, style: str = BOLD) -> Iterator[Line]:
    yield Line()
    yield Line(text, style=style)


def _account(number: int, summary: AccountSummary) -> Iterator[Line]:
    account, role = summary.account, summary.role
    traits = [
        summary.platform.title,
        language_name(summary.language).text(),
        *([_("secret")] if role.secret else []),
        *([_("protected")] if role.protected else []),
        *([_("compartment {name}").format(name=role.compartment)] if role.compartment else []),
    ]
    yield Line(f"{account.ref.name} ({', '.join(traits)})", 2, bullet=f"{number}. ")
    posts, reposts = account.own_posts, len(account.reposts)
    counts = (
        ngettext("{count:,} own post", "{count:,} own posts", posts).format(count=posts),
        _("{count:,} used for style").format(count=summary.style_posts),
        ngettext("{count:,} repost", "{count:,} reposts", reposts).format(count=reposts),
    )
    yield Line(", ".join(counts), 5)
    for message in (*summary.left_out, *summary.notices):
        yield Line(message.text(), 5, bullet=_BULLET)


def _title(report: Report, pair: Pair) -> str:
    first, second = report.accounts[pair.first], report.accounts[pair.second]
    if report.must_stay_apart(pair):
        template = _("{verdict}: {first} and {second}")
    else:
        template = _("{verdict}: {first} and {second}, which share a compartment")
    verdict = verdict_name(pair.verdict.verdict)
    return template.format(verdict=verdict, first=first.account.ref.name, second=second.account.ref.name)


def _platform_line(pair: Pair) -> str:
    template = _("For the platform, or whoever can compel it: {verdict}.")
    return template.format(verdict=verdict_name(pair.verdict.platform_verdict))


def _pair(report: Report, pair: Pair) -> Iterator[Line]:
    verdict = pair.verdict
    yield from _heading(_title(report, pair), _STYLES[verdict.verdict])
    yield Line(verdict.why.text(), 2)
    if pair.style and pair.style.short_list:
        yield Line(pair.style.short_list.text(), 2)
    reason = verdict.platform_why.text().removeprefix(verdict.why.text()).strip()
    yield Line(f"{_platform_line(pair)} {reason}", 2)

    yield Line()
    yield Line(_("Evidence, strongest first"), 2, BOLD)
    for text in dict.fromkeys(f"{source_name(each.source)}: {each.why}" for each in verdict.findings):
        yield Line(text, 2, bullet=_BULLET)
    for notice in pair.style.notices if pair.style else ():
        yield Line(notice.text(), 2, bullet=_BULLET)
    for link in report.link(pair.first, pair.second), report.link(pair.second, pair.first):
        yield from _link(report, link)


def _link(report: Report, link: Link) -> Iterator[Line]:
    known, unknown = (report.accounts[index].account.ref.name for index in (link.identified, link.anonymous))
    yield Line()
    yield Line(
        _("An attacker who knows {known} and examines {unknown}").format(known=known, unknown=unknown),
        2,
        BOLD,
    )
    style = report.pair(link.identified, link.anonymous).style
    yield from _ranking(link, 4, alike=bool(style and style.finding.verdict in FOUND))
    guard = _("Chance that a search of {size:,} profiles finds the right one (Guard): {guard}.")
    yield Line(guard.format(size=report.settings.network_size, guard=percent(link.profile.guard)), 4)


def _ranking(ranking: Ranking, indent: int, *, alike: bool) -> Iterator[Line]:
    """Any two writers have something in common, so that is named only where they are `alike`."""
    results = {model_name(name): ranking.models[name] for name in MODEL_ORDER if name in ranking.models}
    ranked = {name: result for name, result in results.items() if result.rank}
    if (prol := ranking.prol.get("bigram")) and prol.rank:
        ranked[_("Letter pairs, in the Prol crowd")] = prol
    if ranked:
        yield from _rank_table(ranked, indent)
        if alike:
            yield from _giveaways(next(iter(ranked.values())), indent)
    reasons: dict[str, list[str]] = {}
    for name, result in results.items():
        if result.reason:
            reasons.setdefault(result.reason.text(), []).append(name)
    for reason, names in reasons.items():
        models = _("Not ranked") if len(names) == len(results) else ", ".join(names)
        yield Line(f"{models}: {reason}", indent)
    notices = (notice for result in ranked.values() for notice in result.notices)
    for text in dict.fromkeys(notice.text() for notice in notices if notice.code != "hashtag_crowd"):
        yield Line(text, indent)


def _giveaways(result: ModelResult, indent: int) -> Iterator[Line]:
    telling = [feature for feature in result.features if feature.contribution > 0]
    for sentence, features in (
        (_("Habits in common: {features}."), [each for each in telling if each.kind != "topic"]),
        (_("Topic words in common: {features}."), [each for each in telling if each.kind == "topic"]),
    ):
        if labels := [feature.label.text() for feature in features[:_FEATURES_SHOWN]]:
            yield Line(sentence.format(features="; ".join(labels)), indent)


def _rank_table(results: Mapping[str, ModelResult], indent: int) -> Iterator[Line]:
    sizes = sorted({point.ar_size for result in results.values() for point in result.curve})
    rows = [[_("Model"), _("Rank"), *map(str, sizes)]]
    for name, result in results.items():
        shares = {point.ar_size: percent(point.top1) for point in result.curve}
        rank = _("{rank:,} of {size:,}").format(rank=result.rank, size=result.crowd_size + 1)
        rows.append([name, rank, *(shares.get(size, "-") for size in sizes)])
    if sizes:
        yield Line(_("Rank with all posts, and how often it is first by posts seen (AR size):"), indent)
    yield from table(rows, indent + 2)
