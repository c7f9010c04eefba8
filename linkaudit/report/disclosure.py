"""How much a saved report says about the user. Whatever is theirs reaches the page through this class."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from linkaudit.auditing.results import Report
from linkaudit.model.account import Account
from linkaudit.model.evidence import PostRef
from linkaudit.report.charts.chart import Chart
from linkaudit.report.charts.features import FeatureGroup, feature_groups
from linkaudit.report.charts.render import render
from linkaudit.report.palette import LIGHT
from linkaudit.report.posts import feature_posts, post_date, post_field, split_at
from linkaudit.report.sides import Sides
from linkaudit.report.wording import account_alias, account_name
from linkaudit.signals.results import Signal
from linkaudit.style.results import ModelResult
from linkaudit.support.i18n import _, numeral
from linkaudit.support.messages import AccountRef, Message, Redaction
from linkaudit.support.progress import Progress

_EVIDENCE_SHOWN = 4


@dataclass(frozen=True, repr=False)
class Quote:
    source: str
    pieces: list[tuple[str, bool]]  # stretches of text, each with whether it shows the finding


class Disclosure:
    def __init__(self, report: Report, full_detail: bool, progress: Progress) -> None:
        self.full = full_detail
        self._report, self._progress = report, progress
        self._charts_drawn = 0
        owners = [(index, summary.account) for index, summary in enumerate(report.accounts)]
        if report.self_audit:
            owners += [(0, report.self_audit.early), (0, report.self_audit.late)]
        self._accounts: dict[AccountRef, Account] = {account.ref: account for _index, account in owners}
        aliases = {account.ref.key: account_alias(index) for index, account in owners}
        self.redaction = None if full_detail else Redaction(aliases)

    def say(self, message: Message) -> str:
        return message.text(self.redaction)

    def name(self, index: int) -> str:
        return account_name(self._report.accounts[index].account.ref, self.redaction)

    def count(self, count: int) -> str:
        """A profile shows its exact number of posts, so that would help to find it."""
        if self.full or count == 0:
            return numeral(count)
        if count < 10:
            return _("under 10")
        return _("about {count:,}").format(count=round(count, 1 - len(str(count))))

    def notices(self) -> dict[str, list[str]]:
        """Each sentence that limits the audit, with the names of the accounts that it holds for."""
        names: dict[str, list[str]] = {}
        for index, summary in enumerate(self._report.accounts):
            for notice in summary.notices:
                names.setdefault(self.say(notice), []).append(self.name(index))
        return names

    def shows(self, chart: Chart) -> bool:
        return self.full or not chart.revealing

    def picture(self, chart: Chart, width: int) -> Markup:
        assert self.shows(chart)
        self._charts_drawn += 1
        # How many there will be is not known, so the bar slows as it fills.
        self._progress.update(self._charts_drawn / (self._charts_drawn + 10))
        return Markup(render(chart, LIGHT, width).svg)

    def features(self, result: ModelResult) -> list[FeatureGroup]:
        """Where words are left out, only the features that are named without them still mean something."""
        told = [each for each in result.features if self.say(each.label) == each.label.text()]
        return feature_groups(replace(result, features=tuple(told)))

    def evidence(self, signal: Signal) -> list[tuple[str, list[Quote]]]:
        """A signal's strongest items, each with a post from either account. Redacted ones can read alike."""
        shown: dict[str, list[Quote]] = {}
        for item in signal.evidence[:_EVIDENCE_SHOWN]:
            one_each = {post.account: post for post in reversed(item.posts)} if self.full else {}
            posts = sorted(one_each.values(), key=item.posts.index)
            shown.setdefault(self.say(item.message), [self._quote(post) for post in posts])
        return list(shown.items())

    def examples(self, comparison: Sides, pattern: str) -> list[Quote]:
        """The newest post of each side that shows a feature."""
        sides = (comparison.identified, comparison.anonymous) if self.full else ()
        return [self._quote(post) for account in sides for post in feature_posts(account, pattern, 1)]

    def _quote(self, post: PostRef) -> Quote:
        account = self._accounts[post.account]
        source = " · ".join(filter(None, [post.account.name, post_date(account, post)]))
        return Quote(source, split_at(post_field(account, post, "text"), post.spans))
