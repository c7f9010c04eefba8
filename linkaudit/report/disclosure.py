"""How much a saved page says about the user. Whatever is theirs reaches the page through this class."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from markupsafe import Markup

from linkaudit.auditing.results import Report
from linkaudit.model.account import Account
from linkaudit.model.evidence import Finding, PostRef
from linkaudit.report.charts.chart import Chart
from linkaudit.report.charts.features import FeatureGroup, feature_groups
from linkaudit.report.masking import registered_masker
from linkaudit.report.palette import LIGHT
from linkaudit.report.posts import post_date, post_text, split_at
from linkaudit.report.wording import account_alias, account_name, roughly
from linkaudit.style.results import ModelResult
from linkaudit.support.i18n import _, dotted_line, ngettext, numeral
from linkaudit.support.messages import HIDDEN, AccountRef, Message, Redaction
from linkaudit.support.progress import SILENT, Progress

# Of a long post, this many characters are quoted on either side of its first mark.
_CONTEXT = 200
# A sentence that ends in a colon and a hidden list is whole without them.
_HIDDEN_ENDING = re.compile(rf": {HIDDEN}\.")


@dataclass(frozen=True, repr=False)
class Quote:
    """One of the user's posts, as a report in full detail shows it."""

    source: str
    pieces: list[tuple[str, bool]]  # stretches of text, each with whether it shows the evidence


class Disclosure:
    """Turn the audit's sentences, names and posts into text, with or without what identifies the user."""

    def __init__(self, report: Report, full_detail: bool, progress: Progress = SILENT) -> None:
        self.full = full_detail
        self._report, self._progress = report, progress
        self._charts_drawn = 0
        owners = [(index, summary.account) for index, summary in enumerate(report.accounts)]
        self.masked = registered_masker(account for _index, account in owners)
        self._accounts: dict[AccountRef, Account] = {account.ref: account for _index, account in owners}
        if report.self_audit:
            owners += [(0, report.self_audit.early), (0, report.self_audit.late)]
        aliases = {account.ref.key: account_alias(index) for index, account in owners}
        self.redaction = None if full_detail else Redaction(aliases)

    def say(self, message: Message) -> str:
        """Return a sentence as this page may show it."""
        return _HIDDEN_ENDING.sub(".", self._redacted(message))

    def legible(self, messages: Iterable[Message]) -> list[str]:
        """Return the distinct sentences that lose nothing to redaction. The others would say little."""
        said = dict.fromkeys(map(self._redacted, messages))
        return [text for text in said if self.full or HIDDEN not in text]

    def outline(self, messages: Iterable[Message]) -> list[str]:
        """Return the distinct sentences, with a count in place of those that would be mostly blots."""
        said = list(dict.fromkeys(map(self.say, messages)))
        kept = [text for text in said if self.full or text.count(HIDDEN) <= 1]
        count = len(said) - len(kept)
        more = ngettext(
            "{count:,} point is left out, as it would say who you are.",
            "{count:,} points are left out, as they would say who you are.",
            count,
        )
        return [*kept, more.format(count=count)] if count else kept

    def name(self, index: int) -> str:
        """Return an account's handle, or its alias."""
        return account_name(self._report.accounts[index].account.ref, self.redaction)

    def count(self, count: int) -> str:
        """Return a number of posts, rounded without full detail, as the exact one helps to find a profile."""
        if self.full or count == 0:
            return numeral(count)
        if count < 10:
            return _("under 10")
        return _("about {count:,}").format(count=roughly(count))

    def notices(self) -> dict[str, list[str]]:
        """Return each sentence that limits the audit, with the names of the accounts that it holds for."""
        names: dict[str, list[str]] = {}
        for index, summary in enumerate(self._report.accounts):
            for notice in (each for each in summary.notices if each not in summary.account.not_checked):
                names.setdefault(self.say(notice), []).append(self.name(index))
        return names

    def shows(self, chart: Chart | None) -> bool:
        """Return whether there is a chart and this page may hold it."""
        return chart is not None and (self.full or not chart.revealing)

    def picture(self, chart: Chart, width: int) -> Markup:
        """Return a chart as SVG."""
        # Imported here, as matplotlib is slow to load and the one-page summary has no chart.
        from linkaudit.report.charts.render import render

        assert self.shows(chart)
        self._charts_drawn += 1
        # How many there will be is not known, so the bar slows as it fills.
        self._progress.update(self._charts_drawn / (self._charts_drawn + 4))
        return Markup(render(chart, LIGHT, width).svg)

    def features(self, result: ModelResult) -> list[FeatureGroup]:
        """Return the features that are named without the user's words, or all of them in full detail."""
        told = [each for each in result.features if self.legible([each.label])]
        return feature_groups(replace(result, features=tuple(told)))

    def quotes(self, finding: Finding) -> list[Quote]:
        """Return a post of each account that shows a finding's evidence; none without full detail."""
        posts = next((item.posts for item in finding.evidence if item.posts), ()) if self.full else ()
        marked = [post for post in posts if post.spans]
        one_each = {post.account: post for post in reversed(marked)}
        return [self._quote(post) for post in reversed(one_each.values())]

    def _redacted(self, message: Message) -> str:
        return self.masked(message.text(self.redaction))

    def _quote(self, post: PostRef) -> Quote:
        account = self._accounts[post.account]
        deleted = _("deleted since") if post.table == "once_public" else ""
        source = dotted_line(post.account.name, post_date(account, post), deleted)
        text, first = self.masked(post_text(account, post)), min(post.spans)[0]
        start, end = max(first - _CONTEXT, 0), first + _CONTEXT
        pieces = split_at(text[start:end], [(left - start, right - start) for left, right in post.spans])
        cut = [("…", False)]
        return Quote(source, cut * (start > 0) + pieces + cut * (end < len(text)))
