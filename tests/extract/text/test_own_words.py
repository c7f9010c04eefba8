import pytest
from hypothesis import given
from hypothesis import strategies as st

from linkaudit.extract.text.entities import LINK_MARK, QUOTE_MARK
from linkaudit.extract.text.language import account_language, language_of, second_languages
from linkaudit.extract.text.own_words import account_words, own_words
from linkaudit.support.progress import Cancelled, Progress
from tests.crowds import account_of, posts_by


def words(*texts, client=""):
    return own_words(texts, [client] * len(texts))


def reasons(found):
    return {reason.code: reason.fields["count"] for reason in found.left_out}


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("tea ! https://example.org/a?b=1 #brew @ann", f"tea ! {LINK_MARK} #brew @ann"),
        ("so true RT @ann: the kettle is on again", f"so true {QUOTE_MARK}"),
        ("“@ann: the kettle is on” same here", f"{QUOTE_MARK} same here"),
        ('she said "the kettle is on again today" lol', f'she said "{QUOTE_MARK}" lol'),
        ("ha “the kettle is on again today”", f"ha “{QUOTE_MARK}”"),
        ("ha 'the kettle isn't on again today' ok", f"ha '{QUOTE_MARK}' ok"),
        ("> the kettle is on\nit is not", f">{QUOTE_MARK}\nit is not"),
        ('a "quick" job, isn\'t it', 'a "quick" job, isn\'t it'),
        ("it's Jo's and that is the cats' bowl", "it's Jo's and that is the cats' bowl"),
        ("great ART @ann", "great ART @ann"),
        ("one\r\ntwo\0 cafe\u0301 ", "one\ntwo café"),
    ],
)
def test_only_the_owners_words_are_kept(written, kept):
    assert words(written).texts == [kept]


@pytest.mark.parametrize(
    ("text", "client"),
    [
        ("I'm at Corner Cafe (Exampleton) http://4sq.example/x", ""),
        ("Ten ways to boil water https://example.org/a via @examplenews", ""),
        ("I liked a @YouTube video https://example.org/v Boiling water", ""),
        ("Just completed a 5.20 km run", ""),
        ("Lunch again", "Foursquare"),
        ("Ten ways to boil water", "Twitter for Websites"),
    ],
)
def test_what_an_app_wrote_is_left_out(text, client):
    found = words(text, client=client)
    assert (found.texts, reasons(found)) == ([], {"app_posts": 1})


def test_boilerplate_is_left_out_but_short_repeats_are_style():
    framed = [f"New on my shelf today: {title} https://example.org" for title in "abcde"]
    twice = ["the same six words said twice"] * 2
    found = words(*framed, *twice, "thanks!", "thanks!", "@ann https://example.org")
    assert found.rows.tolist() == [5, 7, 8]
    assert reasons(found) == {"boilerplate_posts": 6, "wordless_posts": 1}


@given(
    st.lists(st.text(st.characters() | st.sampled_from(list("\"'“”@# \n\0>RT")), max_size=60), max_size=12)
)
def test_every_post_is_kept_or_counted(texts):
    found = words(*texts)
    assert len(found.texts) + sum(reasons(found).values()) == len(texts)
    assert all(text and "\0" not in text for text in found.texts)


@pytest.mark.parametrize("language", ["en", "es", "de"])
def test_language(language):
    assert language_of(posts_by(1, 20, language=language)) == language


def test_a_few_letters_have_no_language():
    assert language_of(["ok", "@someone_with_a_long_name :)"]) == "und"


def test_a_second_language_is_noticed():
    bilingual = account_of(posts_by(1, 70) + posts_by(1, 30, language="de"))
    assert (account_language(bilingual), second_languages(bilingual)) == ("en", {"de"})
    assert second_languages(account_of(posts_by(1, 100))) == set()


def test_a_long_account_can_be_cancelled_midway_and_read_again():
    account, shares = account_of([f"note {'ab' * (number % 7)}" for number in range(12_000)]), []
    with pytest.raises(Cancelled):
        account_words(account, Progress(shares.append, lambda: len(shares) == 2))
    assert 0 < shares[-1] < 0.5
    assert account_words(account).rows.tolist() == list(range(12_000))
