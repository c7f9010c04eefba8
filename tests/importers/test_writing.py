"""Writing under the user's real name, and lists of words."""

import pytest

from linkaudit import ArchiveError, LinkAuditError, Role, audit, load_writing
from linkaudit.importers.html_text import Page
from linkaudit.importers.word_lists import split_words
from tests.exports import write_folder, x_files
from tests.importers.reading import counts, texts

PARAGRAPHS = ["On tea", "It is good & hot, as I say here https://example.org/a and elsewhere.", "The end."]
FILES = {
    "a.txt": "\ufeffOn tea\r\n\r\nIt is good & hot, as I say here\r\n"
    "https://example.org/a and elsewhere.\r\n\r\n> Theirs\r\n\r\nThe end.",
    "a.md": "---\ntitle: x\n---\n# On tea\n\nIt is **good** & hot, as I say "
    "[here](https://example.org/a) and\nelsewhere.\n\n```\ncode\n```\n\n> Theirs\n\nThe end.\n",
    "a.HTML": "<title>x</title><nav>Home</nav><h1>On tea</h1><script>a<b</script><p>It is <b>good</b> "
    '&amp; hot,\nas I say <a href="https://example.org/a">here</a> and elsewhere.'
    "<blockquote>Theirs</blockquote><p>The end.",
}


@pytest.mark.parametrize("name", FILES)
def test_each_kind_of_file_gives_its_authors_paragraphs(saved, name):
    account = load_writing(saved(name, FILES[name].encode()))
    assert (texts(account.posts), account.official, account.ref.name) == (PARAGRAPHS, False, "Your writing")


def test_a_folder_and_pasted_text_make_one_account(tmp_path):
    write_folder(tmp_path, {"blog/a.md": FILES["a.md"].encode(), "cv.pdf": b"%PDF"})
    account = load_writing([tmp_path], "One line.\nAnother line.\nA third.", name="Ann Example")
    assert texts(account.posts) == ["One line.", "Another line.", "A third.", *PARAGRAPHS]
    assert (account.profile.name, counts(account.not_checked)) == ("Ann Example", {"other_files": 1})


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("a.docx", b"PK", "not_writing"),
        ("a.txt", b"caf\xe9", "not_utf8_writing"),
        ("a.txt", b" ", "no_writing"),
    ],
)
def test_what_is_no_writing(saved, name, data, code):
    with pytest.raises(ArchiveError) as raised:
        load_writing(saved(name, data))
    assert raised.value.message.code == code


def test_it_is_compared_only_with_an_export(load):
    writing = load_writing(text="My shop is at https://annsteashop.example today.", name="Ann Example")
    secret = load(x_files(["open again: https://annsteashop.example"], "alt"))
    result = audit([writing, secret], roles=[Role(), Role(secret=True)]).to_dict()
    assert (len(result["links"]), result["accounts"][0]["platform"]) == (1, "writing")
    with pytest.raises(LinkAuditError):
        audit([writing, load_writing(text="Someone else's text.")])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Mira Beltane, Harbourgate,Acme;\r\n\r\nLeeds,,", ["Mira Beltane", "Harbourgate", "Acme", "Leeds"]),
        ('"Smith, Jones & Co","The ""Ship"""\tAnn', ["Smith, Jones & Co", 'The "Ship"', "Ann"]),
        (
            "12, Harbour Road, Leeds\nميرا، عمان\n東京、大阪",
            ["12, Harbour Road", "Leeds", "ميرا", "عمان", "東京", "大阪"],
        ),
    ],
)
def test_a_list_of_words(text, words):
    assert split_words(text) == words


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<![odd <p>one</p><!-- never closed <p>two", "<![odd\n\none"),
        ('<p title="a<b>c">1 < 2 <a href="x', '1 < 2 <a href="x'),
    ],
)
def test_broken_html_is_read_as_text(markup, text):
    assert Page(markup).text == text
