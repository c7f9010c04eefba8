import io
import json

import pytest
from PIL import ExifTags, Image

from linkaudit.importers.addresses import post_address
from linkaudit.importers.load import load_account, load_accounts
from linkaudit.importers.mastodon.markup import linked_handles, plain_text
from linkaudit.importers.platforms import platform_of
from linkaudit.model.account import public_texts
from linkaudit.research.benchmark.speed.mastodon import PUBLIC
from tests.exports import Post, mastodon_files, picture, write_folder, write_tar, write_zip
from tests.importers.reading import counts, stamps, texts

WORDS = ['It\'s <b>tea</b> & "toast"\n\nat ten\nor so', "@bo see https://example.com/a?b=1&c=2 #tea"]
FOLLOWERS = "https://example.org/users/ann/followers"
BO = "https://example.net/users/bo"


@pytest.mark.parametrize(
    ("write", "name"),
    [(write_zip, "a.zip"), (write_tar, "a.tar"), (write_tar, "a.tar.gz"), (write_folder, "a")],
)
def test_every_container_gives_the_same_account(tmp_path, write, name):
    account = load_account(write(tmp_path / name, mastodon_files(WORDS, avatar=picture())))
    assert (account.platform, account.ref.name, account.profile.avatar) == (
        "mastodon",
        "@ann@example.org",
        picture(),
    )
    assert texts(account.posts) == WORDS
    assert stamps(account.posts) == ["2022-03-03 08:05:09", "2022-03-03 09:06:09"]
    assert account.posts["mentions"].tolist() == [(), ("bo@example.org",)]


def test_a_lone_outbox_names_its_account(saved):
    account = load_account(saved("toots.json", mastodon_files(WORDS)["outbox.json"]))
    assert (account.ref.name, texts(account.posts)) == ("@ann@example.org", WORDS)


def test_private_posts_are_never_read_into_the_account(load):
    audiences = {
        "public": {},
        "unlisted": {"to": [FOLLOWERS], "cc": [PUBLIC]},
        "SECRET followers": {"to": [FOLLOWERS], "cc": []},
        "SECRET direct": {"to": [BO], "cc": []},
        "SECRET unaddressed": {"to": None, "cc": None},
    }
    own = {"id": "https://example.org/users/ann/statuses/9", "content": "SECRET boosted", "to": [FOLLOWERS]}
    boost = {"type": "Announce", "published": "2022-01-01T00:00:00Z", "to": [PUBLIC], "object": own}
    account = load(
        mastodon_files(
            [Post(text, extra=to) for text, to in audiences.items()], items=[boost, {"type": "Like"}]
        )
    )
    assert texts(account.posts) == ["public", "unlisted"]
    assert (len(account.reposts), len(account.once_public)) == (0, 0)
    assert counts(account.left_out) == {"followers_only": 2, "direct_messages": 2, "other_items": 1}
    assert texts(account.parts[0].records) == ["public", "unlisted"]


def test_boosts_replies_quotes_and_content_warnings(load):
    boost = {"id": "https://example.org/users/ann/statuses/7/activity", "type": "Announce", "to": [PUBLIC]}
    boost |= {
        "published": "2022-01-01T00:00:00Z",
        "object": "https://example.net/notes/3",
        "cc": [BO, FOLLOWERS],
    }
    numeric = "https://example.net/ap/users/12"
    reply = {"inReplyTo": f"{numeric}/statuses/4", "summary": "re: their warning"}
    reply["tag"] = [{"type": "Mention", "href": numeric, "name": "@Cy@example.net"}]
    quote = {
        "quote": f"{BO}/statuses/5",
        "content": '<p class="quote-inline">RE: <a href="x">x</a></p><p>yes</p>',
    }
    nulls = dict.fromkeys(("tag", "attachment", "content"))
    posts = [Post("@cy no", extra=reply), Post("", extra=quote), Post("cake", extra={"summary": "food"})]
    account = load(mastodon_files([*posts, Post("", extra=nulls)], items=[boost]))
    assert texts(account.posts) == ["@cy no", f"yes {BO}/statuses/5", "food\n\ncake", ""]
    replied = account.posts.loc[0, ["mentions", "reply_to_user", "reply_to_user_id", "reply_to_post"]]
    assert replied.tolist() == [("cy@example.net",), "cy@example.net", numeric, "4"]
    assert account.posts.loc[1, ["source_user", "source_post"]].tolist() == ["bo@example.net", "5"]
    assert account.reposts.loc[0, ["id", "source_user", "source_post"]].tolist() == [
        "7",
        "bo@example.net",
        "3",
    ]


@pytest.mark.parametrize(
    ("content", "text", "mentions"),
    [
        ('<a href="https://example.net/@Bo">@Bo@example.net</a> hi', "@Bo hi", ("bo@example.net",)),
        ('<a href="https://example.com/x">this page</a>', "this page https://example.com/x", ()),
        ("<ul><li>one</li><li><em>two</em></li></ul>", "one\ntwo", ()),
        ("&amp;lt; 1 < 2 <a href=", "&lt; 1 < 2 <a href=", ()),
    ],
)
def test_markup(content, text, mentions):
    assert (plain_text(content), linked_handles(content)) == (text, mentions)


def test_profile(load):
    site = '<a href="https://ann.example"><span class="invisible">https://</span>ann.example</a>'
    fields = {"Blog": site, "Location": "Lisbon", "Job": "baker"}
    actor = {
        "id": "https://example.org/ap/users/12",
        "attachment": [
            {"type": "PropertyValue", "name": name, "value": value} for name, value in fields.items()
        ],
        "alsoKnownAs": ["https://example.net/users/annie"],
    }
    profile = load(
        mastodon_files([], bio="Tea & toast", actor=actor) | {"header.png": picture("red")}
    ).profile
    assert (profile.screen_name, profile.host, profile.account_id) == ("ann", "example.org", actor["id"])
    assert (profile.website, profile.location) == ("https://ann.example", "Lisbon")
    assert profile.bio == "Tea & toast\nbaker\nhttps://example.net/users/annie"
    assert (profile.former_screen_names, profile.banner, profile.following) == (
        ("annie",),
        picture("red"),
        None,
    )


@pytest.mark.parametrize(
    "data",
    [
        "Account address,Show boosts,Languages\nBo@example.net,true,\ncy@example.org,,\n",
        "\ufeffShow boosts;Account address\r\nTRUE;bo@example.net\r\n;\r\nTRUE; @cy@example.org\r\n",
        "bo@example.net\ncy@example.org",
    ],
)
def test_follows(load, data):
    account = load(mastodon_files(WORDS) | {"following_accounts.csv": data.encode()})
    assert account.profile.following == {"bo@example.net", "cy@example.org"}


def test_an_outbox_with_other_keys_after_its_items(load):
    files = mastodon_files(WORDS)
    files["outbox.json"] = json.dumps(json.loads(files["outbox.json"]), sort_keys=True, indent=1).encode()
    assert texts(load(files).posts) == WORDS


QUOTED_PAGE = "https://example.net/@bo/77"
RE_LINE = f'RE: <a href="{QUOTED_PAGE}">{QUOTED_PAGE}</a>'


@pytest.mark.parametrize(
    "fields",
    [
        {
            "content": f'<p class="quote-inline">{RE_LINE}</p><p>So.</p>',
            "quote": "https://example.net/ap/users/1/statuses/77",
        },
        {"content": f'<p class="quote-inline">{RE_LINE}</p><p>So.</p>', "quote": {"type": "Tombstone"}},
        {"content": f'<p>So. <a href="{QUOTED_PAGE}">{QUOTED_PAGE}</a></p>', "quote": f"{BO}/statuses/77"},
        {"content": f'So.<span class="quote-inline"><br/><br/>{RE_LINE}</span>', "quoteUri": QUOTED_PAGE},
        {"content": "So.", "_misskey_quote": QUOTED_PAGE},
    ],
)
def test_every_form_of_quote_gives_one_link_and_its_author(load, fields):
    account = load(mastodon_files([Post("", extra=fields)]))
    post = account.posts.loc[0, ["text", "source_user", "source_post"]]
    assert post.tolist() == [f"So. {QUOTED_PAGE}", "bo@example.net", "77"]


def test_odd_items_and_fields_cost_only_themselves(load):
    posts = [Post("a", extra={"tag": [5]}), Post("b", extra={"quote": {"type": "Tombstone"}}), "c"]
    private = Post("SECRET", extra={"to": {"odd": PUBLIC}, "cc": []})
    account = load(mastodon_files([*posts, private], items=[None, {"type": "Create", "to": [PUBLIC]}]))
    assert texts(account.posts) == ["a", "b", "c"]
    assert counts(account.not_checked)["unreadable_records"] == 2


def test_descriptions_polls_and_earlier_versions(load):
    described = {"attachment": [{"url": "/a.mp4", "name": "My\nstreet"}], "oneOf": [{"name": "Ann"}]}
    history = {"orderedItems": [{"content": "<p>home to Harbourgate</p>"}, {"content": "home to H."}]}
    edited = {"updated": "2023-01-01T00:00:00Z"}
    posts = [Post("a", extra=described), Post("home", extra=edited | {"formerRepresentations": history})]
    account = load(mastodon_files([*posts, Post("b", extra=edited)]))
    assert public_texts(account.posts) == ["a\nMy street\nAnn", "home", "b"]
    assert texts(account.once_public) == ["home to Harbourgate", "home to H."]
    assert counts(account.not_checked)["unexported_edits"] == 1


@pytest.mark.parametrize(("write", "name"), [(write_zip, "a.zip"), (write_tar, "a.tgz"), (write_folder, "a")])
def test_pictures_under_a_prefix_empty_or_with_a_position(tmp_path, write, name):
    exif, jpeg = Image.Exif(), io.BytesIO()
    exif[ExifTags.IFD.GPSInfo] = {1: "N", 2: (38.0, 30.0, 0.0), 3: "W", 4: (9.0, 15.0, 0.0)}
    Image.new("RGB", (8, 8)).save(jpeg, "JPEG", exif=exif)
    pictures = {"media_attachments/1.jpg": jpeg.getvalue(), "media_attachments/2.png": b""}
    files = mastodon_files([Post("a", extra={"attachment": [{"url": path} for path in pictures]})])
    account = load_account(
        write(tmp_path / name, files | {f"opt/m/{path}": pictures[path] for path in pictures})
    )
    assert (len(account.posts["media"][0]), account.posts["picture_positions"][0]) == (1, ((38.5, -9.25),))
    assert counts(account.not_checked)["missing_pictures"] == 1


@pytest.mark.parametrize("actor", [{}, {"webfinger": "ann@example.org"}])
def test_a_server_whose_handles_have_another_domain(load, actor):
    account = load(mastodon_files(WORDS, host="social.example.org", actor=actor))
    assert platform_of(account).spellings(account.profile) == {"ann@example.org", "ann@social.example.org"}
    assert account.ref.name == ("@ann@example.org" if actor else "@ann@social.example.org")
    assert post_address(account, "5") == "https://social.example.org/@ann/5"


def test_moves_likes_and_the_follows_of_its_relatives(load, zipped, saved):
    def collection(*items):
        return json.dumps({"type": "OrderedCollection", "orderedItems": items}).encode()

    files = mastodon_files(WORDS, actor={"movedTo": "https://example.net/ap/users/12"})
    account = load(files | {"likes.json": collection(f"{BO}/statuses/4"), "following.json": collection(BO)})
    assert account.profile.declared_accounts == {"https://example.net/ap/users/12"}
    assert account.likes.loc[0, ["source_user", "source_post"]].tolist() == ["bo@example.net", "4"]
    assert account.profile.following == {"bo@example.net"}
    (account,) = load_accounts(
        [zipped(files), saved("friends.csv", b"cy@example.net\nodd\nbo@example.net")]
    ).accounts
    assert account.profile.following == {"bo@example.net", "cy@example.net"}
