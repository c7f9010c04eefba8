import libipld
import pytest

from linkaudit.importers.load import load_account, load_accounts
from linkaudit.research.benchmark.speed.bluesky import content_id
from tests.exports import Post, bluesky_car, picture
from tests.importers.reading import counts, stamps, texts

THEIRS = {"uri": "at://did:plc:bo/app.bsky.feed.post/3k"}


def test_posts_profile_and_follows(saved):
    records = {
        "app.bsky.actor.profile/self": {"displayName": "Ann", "description": "Tea"},
        "app.bsky.graph.follow/1": {"subject": "did:plc:bo"},
        "app.bsky.graph.follow/2": {"subject": {"did": "did:plc:cy"}},
        "app.bsky.feed.repost/5": {"subject": THEIRS, "createdAt": "2024-01-01T10:00:00.123456+02:00"},
        "app.bsky.feed.like/6": {"subject": THEIRS},
        "org.example.other/7": {"text": 5},
    }
    words = ["é😀 @Bo see https://example.org/a/long/address now", "plain &amp; simple"]
    account = load_account(saved("repo", bluesky_car(words, records=records)))
    profile = account.profile
    assert (account.platform, profile.screen_name, profile.account_id) == ("bluesky", None, "did:plc:ann")
    assert (profile.name, profile.bio, profile.following) == ("Ann", "Tea", {"did:plc:bo", "did:plc:cy"})
    assert (texts(account.posts), account.posts["mentions"].tolist()) == (words, [("did:plc:bo",), ()])
    assert account.reposts.loc[0, ["source_user", "source_post"]].tolist() == ["did:plc:bo", "3k"]
    assert stamps(account.reposts) == ["2024-01-01 08:00:00"]


def test_replies_quotes_cards_and_pictures(saved):
    card = {"external": {"uri": "https://example.org/card"}}
    posts = [
        Post("no", extra={"reply": {"root": THEIRS, "parent": THEIRS}}),
        Post("yes", extra={"embed": {"record": THEIRS}}),
        Post("both", extra={"embed": {"record": {"record": THEIRS}, "media": card}}),
        Post("https://example.org/card", extra={"embed": card}),
        *(Post("", image=picture(colour)) for colour in ("red", "red", "blue")),
    ]
    table = load_account(saved("repo.car", bluesky_car(posts))).posts
    quoted = "https://bsky.app/profile/did:plc:bo/post/3k"
    assert texts(table)[:4] == [
        "no",
        f"yes {quoted}",
        f"both https://example.org/card {quoted}",
        posts[3].text,
    ]
    assert table.loc[0, ["reply_to_user", "reply_to_post"]].tolist() == ["did:plc:bo", "3k"]
    assert table["source_user"].tolist()[:4] == ["", "did:plc:bo", "did:plc:bo", ""]
    assert table["media"][4] == table["media"][5] != table["media"][6]


def test_what_careless_apps_write(saved):
    link = [{"uri": "https://example.org"}]
    facets = [{"index": {"byteStart": 1, "byteEnd": end}, "features": link} for end in (3, 99)]
    post = Post("éé", id="3kljzbuiyyk2a", extra={"facets": [*facets, {}], "createdAt": "yesterday"})
    table = load_account(saved("repo.car", bluesky_car([post]))).posts
    assert (texts(table), stamps(table)) == (["éé"], ["2024-02-16 13:35:02"])


def test_any_cut_or_changed_word_is_refused_or_reported(saved):
    data = bluesky_car(["tea", "toast"])
    for damaged in [data.replace(b"toast", b"roast"), *(data[:size] for size in range(1, len(data), 3))]:
        loaded = load_accounts([saved("repo.car", damaged)])
        if loaded.accounts:
            (account,) = loaded.accounts
            assert texts(account.posts) in (["tea"], ["toast"])
            assert counts(account.not_checked)["unreadable_records"] == 1
        else:
            assert loaded.errors[0].message.code == "damaged_file"


@pytest.mark.parametrize(
    "odd",
    [
        b"\xa1\x64text\x63\xed\xa0\xbd",  # half an emoji
        b"\xa2\x69createdAt\x60\x64text\x61a",  # keys out of order
        b"\x05",
    ],
)
@pytest.mark.parametrize("collection", ["feed.post", "feed.like", "graph.follow", "actor.profile"])
def test_a_record_that_cannot_be_decoded_costs_no_other(saved, monkeypatch, odd, collection):
    encode = libipld.encode_dag_cbor
    monkeypatch.setattr(libipld, "encode_dag_cbor", lambda value: odd if value == "odd" else encode(value))
    data = bluesky_car(["tea", "toast"], records={f"app.bsky.{collection}/self": "odd"})
    account = load_account(saved("repo.car", data))
    assert (texts(account.posts), counts(account.not_checked)["unreadable_records"]) == (["tea", "toast"], 1)


def test_another_apps_embed_costs_only_itself(saved):
    embed = {"$type": "example.tunes.track", "media": "https://tunes.example/1"}
    account = load_account(saved("repo.car", bluesky_car([Post("listen", extra={"embed": embed})])))
    assert (texts(account.posts), counts(account.notices)["partly_read_records"]) == (["listen"], 1)


@pytest.mark.parametrize(
    ("written", "time"),
    [
        ("2024-02-16T22:35:02", "2024-02-16 13:35:02"),  # local time: the key knows better
        ("2024-02-16T22:00:00+09:00", "2024-02-16 13:00:00"),
        ("2015-01-01T10:00:00", "2015-01-01 10:00:00"),  # brought over from elsewhere
    ],
)
def test_a_time_without_a_zone(saved, written, time):
    post = Post("a", id="3kljzbuiyyk2a", extra={"createdAt": written})
    assert stamps(load_account(saved("repo.car", bluesky_car([post]))).posts) == [time]


def test_every_public_text_and_act(saved):
    red, blue = ({"ref": content_id(picture(colour))} for colour in ("red", "blue"))
    card = {"uri": "https://example.org", "title": "Their title", "description": "Their\nwords"}
    embeds = [
        {"images": [{"image": red, "alt": "My street"}, {"image": blue, "alt": ""}]},
        {"items": [{"image": red, "alt": "My street"}, {"image": blue}]},
        {"record": {"record": THEIRS}, "media": {"video": red, "alt": "My dog"}},
        {"external": card},
    ]
    records = {
        "app.bsky.actor.profile/self": {"avatar": red, "banner": blue},
        "app.bsky.feed.like/3kljzbuiyyk2a": {"subject": THEIRS},
        "app.bsky.graph.block/1": {"subject": "did:plc:cy"},
    }
    posts = [*(Post("a", extra={"embed": embed}) for embed in embeds), Post("b", extra={"tags": ["tea"]})]
    account = load_account(saved("repo.car", bluesky_car(posts, records=records)))
    attached = ["My street", "My street", "My dog", "> Their title\n> Their words", "#tea"]
    assert account.posts["attached_text"].tolist() == attached
    profile = account.profile
    assert account.posts["media"][0] == account.posts["media"][1]
    assert account.posts["media"][0] == (profile.avatar_fingerprint, profile.banner_fingerprint)
    assert account.likes.loc[0, ["source_user", "source_post"]].tolist() == ["did:plc:bo", "3k"]
    assert (stamps(account.likes), counts(account.not_checked)["other_records"]) == (
        ["2024-02-16 13:35:02"],
        1,
    )
