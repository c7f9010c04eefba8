"""An audit as lines for a person to read: the decision first, then what it rests on."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from linkaudit.advice.checklist import Checklist, gravest_first, left_out_of
from linkaudit.advice.concern import Concern
from linkaudit.advice.exposure import Exposure, every_exposure
from linkaudit.auditing.results import AccountSummary, Link, Ranking, Report, SelfAudit
from linkaudit.cli.checklist_summary import VERDICT_STYLES, decision_lines, exposure_lines
from linkaudit.cli.terminal import BOLD, YELLOW, Line, table
from linkaudit.extract.text.language import language_name
from linkaudit.model.evidence import FOUND, Verdict
from linkaudit.report.not_checked import not_checked
from linkaudit.report.wording import (
    LOWER_BOUND,
    MODEL_ORDER,
    evidence_sentence,
    finding_sentence,
    model_name,
    source_name,
    verdict_name,
)
from linkaudit.style.results import ModelResult
from linkaudit.support.errors import LinkAuditError
from linkaudit.support.i18n import N_, _, ngettext
from linkaudit.support.messages import Message
from linkaudit.support.percent import percent

_PAIRS_IN_DETAIL = 6
_FEATURES_SHOWN = 5
_BULLET = "- "
# By the code of what an export leaves open: how to settle it with the command.
_HOW_TO_GIVE = {
    "no_account_file": N_("{gap} Give its handle with --handle."),
    "hidden_website": N_("{gap} Give the addresses with --website."),
    "seems_protected": N_("{gap} If so, say it with --protected."),
    "separate_follows": N_("{gap} Name that file after the export."),
}


def summary(
    report: Report,
    concern: Concern,
    checklists: Sequence[Checklist],
    advice: Iterable[Line] = (),
    unread: Sequence[LinkAuditError] = (),
) -> Iterator[Line]:
    """Yield the whole summary. `advice` goes between the verdicts and their evidence."""
    yield Line(_("Accounts"), style=BOLD)
    for number, account in enumerate(report.accounts, 1):
        yield from _account(number, account)
    for error in unread:
        yield Line(_("Not audited: {problem}").format(problem=error), 2, YELLOW)
    # One account that the user has not called secret may well be the one under their real name.
    if decided := [each for each in checklists if each.exposures or each.steps]:
        yield from _heading(_("What to do. {attacker}:").format(attacker=concern.attacker.heading))
        yield from decision_lines(gravest_first(decided))
    if more := left_out_of(checklists, report, concern):
        yield Line(_("{more} --plan shows them all.").format(more=more), 2)

    gaps = [Line(_with_option(gap), 2, bullet=_BULLET) for gap in not_checked(report)]
    advice = [*(_heading(_("Not checked"), YELLOW) if gaps else ()), *gaps, *advice]
    if report.self_audit:
        yield from _alone(report.self_audit, advice)
    else:
        yield from _pairs(report, concern, advice)
    yield Line()
    yield Line(LOWER_BOUND.text())


def _with_option(gap: Message) -> str:
    return _(_HOW_TO_GIVE[gap.code]).format(gap=gap) if gap.code in _HOW_TO_GIVE else gap.text()


def _alone(audit: SelfAudit, advice: Iterable[Line]) -> Iterator[Line]:
    for signal in audit.signals:
        yield from _heading(signal.title.text(), YELLOW)
        yield from (Line(evidence_sentence(item).text(), 2, bullet=_BULLET) for item in signal.evidence)
    yield from advice
    yield from _heading(_("How recognisable is this account?"))
    yield Line(audit.summary.text(), 2)
    yield Line(_("To learn whether it can be linked to another account, audit the two together."), 2)
    yield Line()
    yield from _ranking(audit, 2, alike=True)


def _pairs(report: Report, concern: Concern, advice: Iterable[Line]) -> Iterator[Line]:
    found = every_exposure(report, concern)
    yield from _heading(_("Verdicts"))
    for exposure in found:
        yield Line(_title(report, exposure), 2, VERDICT_STYLES[exposure.verdict])
        if exposure.verdict_today is not exposure.verdict:
            today = _("For someone who starts today: {verdict}.")
            yield Line(today.format(verdict=verdict_name(exposure.verdict_today)), 4)
        platform = report.pair(exposure.known, exposure.secret).verdict.platform_verdict
        if platform is not exposure.verdict:
            yield Line(_platform_line(platform), 4, VERDICT_STYLES[platform])
    yield from (Line(chain.why.text(), 2) for chain in report.chains)
    yield from advice
    for exposure in found[:_PAIRS_IN_DETAIL]:
        yield from _pair(report, exposure)
    if len(found) > _PAIRS_IN_DETAIL:
        yield Line()
        yield Line(_("The evidence for the other pairs is in --report and --json."))


def _heading(text: str, style: str = BOLD) -> Iterator[Line]:
    yield Line()
    yield Line(text, style=style)


def _account(number: int, summary: AccountSummary) -> Iterator[Line]:
    account, role = summary.account, summary.role
    traits = [
        summary.platform.title,
        language_name(summary.language).text(),
        *([_("secret")] if role.secret else []),
        *([_("several writers")] if role.several_writers else []),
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
        if message not in account.not_checked:
            yield Line(_with_option(message), 5, bullet=_BULLET)


def _title(report: Report, exposure: Exposure) -> str:
    if report.must_stay_apart(report.pair(exposure.known, exposure.secret)):
        template = _("{verdict}: {first} and {second}")
    else:
        template = _("{verdict}: {first} and {second}, which share a compartment")
    first, second = (
        report.accounts[index].account.ref.name for index in sorted((exposure.known, exposure.secret))
    )
    return template.format(verdict=verdict_name(exposure.verdict), first=first, second=second)


def _platform_line(verdict: Verdict) -> str:
    return _("For the platform, or whoever can compel it: {verdict}.").format(verdict=verdict_name(verdict))


def _pair(report: Report, exposure: Exposure) -> Iterator[Line]:
    pair = report.pair(exposure.known, exposure.secret)
    yield from _heading(_title(report, exposure), VERDICT_STYLES[exposure.verdict])
    yield from exposure_lines(exposure, 2)
    if pair.style and pair.style.short_list and pair.style.short_list not in exposure.notes:
        yield Line(pair.style.short_list.text(), 2)

    yield Line()
    yield Line(_("Evidence, strongest first"), 2, BOLD)
    findings = pair.verdict.findings
    for text in dict.fromkeys(f"{source_name(each.source)}: {finding_sentence(each)}" for each in findings):
        yield Line(text, 2, bullet=_BULLET)
    for notice in pair.style.notices if pair.style else ():
        yield Line(notice.text(), 2, bullet=_BULLET)
    for link in report.links_of(pair):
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
    """Yield every model's rank and, only for writers who are `alike`, what they have in common."""
    results = {model_name(name): ranking.models[name] for name in MODEL_ORDER if name in ranking.models}
    ranked = {name: result for name, result in results.items() if result.rank}
    if (prol := ranking.prol.get("bigram")) and prol.rank:
        ranked[_("Letter pairs, in the Prol crowd")] = prol
    if ranked:
        yield from _rank_table(ranked, indent)
    if alike and (explained := next((result for result in results.values() if result.features), None)):
        yield from _giveaways(explained, indent)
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
