import json
import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest

import linkaudit
from linkaudit.advice.concern import Attacker, Concern
from linkaudit.model.account import Identifier, Role
from linkaudit.report.html import report_html, write_report
from linkaudit.report.one_page import one_page, one_page_html
from linkaudit.support.progress import Cancelled, Progress
from tests.accounts import account

MARKUP = '<script>alert(1)</script><img src=//x.test/a> $a_$ {{7*7}} {0} مرحبا 你好 & "quoted" words here'
ALLOWED_TAGS = set(
    re.findall(
        r"\w+",
        """html head meta title style body main header section div span p h1 h2 h3 h4 a strong bdi br ul ol li
        dl dt dd table thead tbody tr th td figure figcaption details summary blockquote cite mark
        svg g path circle text""",
    )
)


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.attributes, self._pieces = [], [], []
        self.feed(source)
        self.text = " ".join("".join(self._pieces).split())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes
        self._pieces.append("" if tag == "mark" else " ")

    def handle_data(self, data):
        self._pieces.append("" if self.tags[-1:] == ["style"] else data)


@pytest.fixture(scope="module")
def redacted(demo_report):
    return report_html(demo_report)


@pytest.fixture(scope="module")
def full(demo_report):
    return report_html(demo_report, full_detail=True)


def assert_inert(source):
    page = Page(source)
    assert set(page.tags) <= ALLOWED_TAGS
    assert [value for name, value in page.attributes if name in ("src", "href") and value[0] != "#"] == []
    assert [name for name, _value in page.attributes if name.startswith("on")] == []
    ids = [value for name, value in page.attributes if name == "id"]
    assert len(ids) == len(set(ids))
    assert {value[1:] for name, value in page.attributes if name == "href"} <= set(ids)
    assert "url(" not in source


def assert_says_nothing_of(accounts, source):
    text = Page(source).text.lower()
    for each in accounts:
        profile = each.profile
        values = [profile.screen_name, profile.name, profile.bio, profile.location, profile.account_id]
        values += [identifier.value for identifier in each.identifiers]
        values += [post[:30] for post in each.posts["text"] if len(post) >= 30]
        assert [value for value in values if value and value.lower() in text] == []
    assert re.findall(r"\d{4}-\d\d|\d\d:\d\d|utc|@\w|#\w|https?:|\.(?:zip|org|com)\b", text) == []


def test_it_holds_verdicts_charts_and_evidence(redacted):
    text = Page(redacted).text
    for expected in (
        "For strangers online",
        "Account A + Account B Can be linked Can be linked Can be linked",
        "Today",
        "Put no space before ! and ?",
        "Last 100 posts",
        "Both avatars are the same picture.",
        "Prol, in the paper",
        "Are 140 Characters Enough?",
        "On the Reliability of Profile Matching",
        "lower bound",
    ):
        assert expected in text
    assert text.index("With every step taken") < text.index("The evidence")
    tags = Page(redacted).tags
    assert tags.count("figure") == tags.count("details") > 1


def test_it_is_short_and_no_step_is_a_row_of_dots(redacted, full):
    assert len(Page(full).text.split()) < 3500
    steps = Page(redacted[redacted.index("<h3>Today") : redacted.index("With every step taken.")]).text
    assert "•••" not in steps


def test_a_registered_address_or_number_is_masked_even_in_full_detail():
    identifiers = [Identifier("email", "ann.lee@leat.example"), Identifier("phone", "+447700900123")]
    secret = account(
        "zed", ["Write to Ann.Lee@leat.example", "Ring 07700 900 123"], bio="ann.lee@leat.example"
    )
    accounts = [account("ann", identifiers=identifiers), secret]
    report = linkaudit.audit(accounts, [], roles=[Role(), Role(secret=True)])
    for page in report_html(report, full_detail=True), one_page_html(report, full_detail=True):
        text = Page(page).text.lower()
        assert "@zed" in text
        assert "lee@leat" not in text
        assert "900123" not in text.replace(" ", "")


def test_long_names_shrink_the_summary_so_that_it_stays_one_page(demo_report):
    page = one_page(demo_report)
    longer = replace(page, sections=(*page.sections, *page.sections[:3]))
    assert (page.text_scale, page.lines_for_notes > 3) == (1, True)
    assert (longer.text_scale < 1, longer.lines_for_notes) == (True, 3)


def test_the_one_page_summary_has_the_decision_steps_and_notes(demo_report):
    source = one_page_html(demo_report, Concern(Attacker.PLATFORM), notes="Call <b>on</b> Monday")
    text = Page(source).text
    assert "For the platform or the state Retire Account B" in text
    assert "Notes Call <b>on</b> Monday" in text
    assert len(text.split()) < 450
    assert_inert(source)
    assert_says_nothing_of([summary.account for summary in demo_report.accounts], source)


def test_by_default_it_says_nothing_of_the_user(demo_report, redacted):
    assert_says_nothing_of([summary.account for summary in demo_report.accounts], redacted)
    for word in (
        "quillow",
        "tamsin",
        "shrewsbury",
        "pumpernickel",
        "pfft",
        "hours of the week",
        "http:",
    ):
        assert word not in redacted.lower()
    assert "followed by" not in redacted
    assert "Account A X Known to be yours about 100 about 100" in Page(redacted).text


def test_full_detail_names_quotes_and_highlights(full):
    text = Page(full).text
    for expected in ("@tamsinquillowby", "Shrewsbury", "Letters that give you away"):
        assert expected in text
    assert "<mark>" in full
    assert "Account A" not in text


def test_neither_kind_runs_or_fetches_anything(redacted, full):
    assert_inert(redacted)
    assert_inert(full)


def test_the_same_audit_gives_the_same_private_file(demo_report, redacted, tmp_path):
    write_report(demo_report, tmp_path / "report.html")
    assert (tmp_path / "report.html").read_bytes() == redacted.encode()
    assert [path.name for path in tmp_path.iterdir()] == ["report.html"]


def test_a_cancelled_report_leaves_the_earlier_file(demo_report, tmp_path):
    (tmp_path / "report.html").write_text("earlier")
    with pytest.raises(Cancelled):
        write_report(demo_report, tmp_path / "report.html", progress=Progress(cancelled=lambda: True))
    assert (tmp_path / "report.html").read_text() == "earlier"


def test_markup_in_posts_and_profiles_stays_text(load):
    accounts = [load(handle, [MARKUP], name=MARKUP, bio=MARKUP) for handle in ("ann", "zebedee")]
    accounts[0] = replace(accounts[0], profile=replace(accounts[0].profile, screen_name="</text><b>$x_$"))
    source = report_html(linkaudit.audit(accounts), full_detail=True)
    assert_inert(source)
    assert MARKUP in Page(source).text
    assert "@</text><b>$x_$" in Page(source).text


def test_one_account_is_set_against_its_own_past(demo_report):
    alone = demo_report.accounts[0].account
    report = linkaudit.audit([alone])
    source = report_html(report)
    assert "From your late posts, the attacker puts your early ones in place" in Page(source).text
    assert_says_nothing_of([alone], source)


@pytest.mark.parametrize("arguments", [{"models": []}, {"models": ["bigram"], "ar_sizes": []}])
def test_an_audit_without_models_or_curves_has_a_report(demo_report, arguments):
    accounts = [summary.account for summary in demo_report.accounts[:2]]
    text = Page(report_html(linkaudit.audit(accounts, **arguments))).text
    assert "Can be linked" in text
    assert "The more posts an attacker sees" not in text


def test_an_account_without_posts_gets_the_reason(load):
    text = Page(report_html(linkaudit.audit([load("ann", [])]))).text
    assert "Account A has too few words of its own" in text


def test_twelve_accounts_list_every_pair_and_chart_the_worst(load):
    accounts = [
        load(f"user{n}", [f"Note {n}"], name=f"Name{n}", email="a@b.test" * (n > 9)) for n in range(12)
    ]
    roles = [Role(compartment="Home office" if n < 2 else None) for n in range(12)]
    source = report_html(linkaudit.audit(accounts, roles=roles))
    assert_inert(source)
    text = Page(source).text
    assert len(set(re.findall(r"Account \w \+ Account \w", text))) == 66
    assert text.count("(ACID)") == 1
    assert text.count("Expected, as they share a compartment.") == 1
    assert "Home office" not in text


def test_real_exports_leave_nothing_in_a_redacted_report(real_data):
    index = json.loads((real_data / "exports/INDEX.json").read_text(encoding="utf-8"))
    names = {"x-2021.zip", "x-2022.zip", "x-2024.zip", "mastodon-2022.tar.gz"}
    assert names <= {entry["file"] for entry in index["exports"]}
    accounts = [linkaudit.load_account(real_data / "exports" / name) for name in sorted(names)]
    assert_says_nothing_of(accounts, report_html(linkaudit.audit(accounts)))


def test_the_summary_of_one_real_account_answers_and_prepares_a_secret_one(demo_report):
    page = one_page(linkaudit.audit([demo_report.accounts[0].account], ["style"], []), Concern(real_name=0))
    assert page.headline in ("You are easy to recognise.", "You can be recognised.")
    assert page.sections[-1].heading == "Before you open a secret account"
