import csv
import io

import pytest

import linkaudit
from linkaudit.model.account import Role
from linkaudit.report.review import has_posts_to_review, review_csv
from tests.exports import Post


def rows(report, **dialect):
    return list(csv.reader(io.StringIO(review_csv(report).decode("utf-8-sig"), newline=""), **dialect))


def test_a_slip_is_listed_once_with_its_address(load):
    ann = load("ann", [Post("Have you met @zebedee? I like @zebedee", id="1500000000000000042"), "Tea"])
    head, row = rows(linkaudit.audit([ann, load("zebedee", [])], models=[]))
    assert head == ["Account", "Kind", "Date", "Address", "Why", "Text", "Fix plan"]
    assert row[:4] == ["ann", "Post", "2022-03-03 08:05 UTC", "https://x.com/ann/status/1500000000000000042"]
    assert "@ann mentions" in row[4]
    assert row[5] == "Have you met @zebedee? I like @zebedee"
    assert row[6] == "Delete the post in which @ann points to @zebedee"


@pytest.mark.parametrize(
    "start", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "a;=1+1", "a\n=1", 'a;"=1', "a\t=1"]
)
def test_no_cell_is_a_formula_whatever_the_separator(load, start):
    report = linkaudit.audit([load("ann", [f"{start} hello @zebedee"]), load("zebedee", [])], models=[])
    assert rows(report)[1][5].replace("'", "") == f"{start} hello @zebedee"
    for separator in ",;\t":
        cells = [cell.lstrip() for row in rows(report, delimiter=separator) for cell in row]
        assert [cell for cell in cells if cell.startswith(tuple("=+-@＝"))] == []


def test_accounts_of_one_compartment_need_no_review(load):
    accounts = [load("ann", ["Hello @zebedee"]), load("zebedee", [])]
    assert has_posts_to_review(linkaudit.audit(accounts, models=[]))
    assert not has_posts_to_review(linkaudit.audit(accounts, models=[], roles=[Role(compartment="me")] * 2))


def test_one_accounts_identifying_words_are_listed(load):
    ann = load("ann", ["Back at Marrowgate", "Tea"])
    report = linkaudit.audit([ann], [], roles=[Role(secret=True)], identifying_words=["marrowgate"])
    assert [row[5] for row in rows(report)[1:]] == ["Back at Marrowgate"]
