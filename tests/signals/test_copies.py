from functools import partial

import pytest

from tests.accounts import FILLER, account, marked, signal, strength

copied = partial(strength, "duplicate_content")
TEXTS = [
    "My neighbour's goat ate every tulip beside the shed and then fell asleep in the wheelbarrow",
    "Nobody warned me that sourdough would colonise the airing cupboard within a single fortnight",
    "Spent the ferry crossing teaching a retired dentist how to darn socks with fishing line",
]


def test_one_copy_is_at_risk_and_three_are_a_link():
    assert 0.5 <= copied(account("ann", TEXTS), account("bo", TEXTS[:1])) < 0.9
    assert copied(account("ann", TEXTS), account("bo", once_public=TEXTS)) >= 0.9


def test_a_reworded_copy_is_found_and_highlighted():
    ann = account("ann", [*FILLER, TEXTS[0]])
    bo = account("bo", ["@cy " + TEXTS[0].upper().replace("SHED", "BARN") + " #goats"])
    found = signal("duplicate_content", ann, bo)
    assert found.strength >= 0.5
    assert marked(found.evidence[0], ann, bo)[0].endswith("in the wheelbarrow")


def test_chinese_needs_no_spaces():
    text = "邻居的山羊吃光了棚子旁边的郁金香然后在手推车里睡着了"
    assert copied(account("ann", [text]), account("bo", [text + "哈哈"])) >= 0.5


@pytest.mark.parametrize(
    "text",
    [
        "Happy new year!",
        "Merry Christmas and a happy new year to all of you and your families",
        f"RT @viral: {TEXTS[0]}",
        f"“{TEXTS[0]}”",
        f"{TEXTS[0]} https://news.example/goat via @news",
    ],
)
def test_what_strangers_also_repeat_is_no_copy(text):
    assert copied(account("ann", [text]), account("bo", [text])) == 0


def test_a_viral_repost_is_no_copy():
    assert copied(account("ann", reposts=TEXTS), account("bo", reposts=TEXTS)) == 0


def test_a_template_counts_once_however_often_it_is_posted():
    rows = [
        f"Quibblewick puzzle solved before breakfast using zero hints, streak number {n}" for n in range(500)
    ]
    assert 0.5 <= copied(account("ann", rows), account("bo", rows)) < 0.9


def test_the_same_image_files():
    rows = [{"text": "", "media": ("f1",)}, {"text": "", "media": ("f2", "f3")}]
    assert 0.5 <= copied(account("ann", rows), account("bo", rows[:1])) < 0.9
    assert copied(account("ann", rows), account("bo", rows)) >= 0.9


def test_every_copy_of_a_cross_poster_can_be_opened():
    rows = [" ".join(f"leat{n}x{word}" for word in range(10)) for n in range(100)]
    evidence = signal("duplicate_content", account("ann", rows), account("bo", rows)).evidence
    assert (len(evidence), evidence[-1].message.text()) == (31, "There are 70 more copies.")
    assert sum(len(item.posts) for item in evidence) == 200


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Weißt du noch, wann du dich bei Twitter angemeldet hast? Ich schon! #MeinTwitterJubiläum", None),
        ("Você se lembra de quando entrou para o X? Eu me lembro! #MeuAniversárioNoTwitter", None),
        (
            "Come and keep your allotment diary with me, we both get a free month https://plotly.example/i/ann",
            "Come and keep your allotment diary with me, we both get a free month https://plotly.example/i/bo",
        ),
        (
            "Goat eats every tulip beside village shed, sleeps in wheelbarrow https://buff.ly/2xQb7Lm",
            "Goat eats every tulip beside village shed, sleeps in wheelbarrow https://n.example/goat-eats-every-tulip-beside-village-shed",
        ),
        ("Seven Wheelbarrows That Every Serious Goat Keeper Should Consider Buying https://t.co/a1", None),
        (f"“{TEXTS[0]}” - Ambrose Thistlewick, retired lighthouse keeper and winner of no prize", None),
    ],
    ids=["anniversary", "in Portuguese", "invitation", "headline", "title", "quotation"],
)
def test_what_a_service_or_a_stranger_wrote_is_nobodys(first, second):
    assert copied(account("ann", [first]), account("bo", [second or first])) == 0


def test_a_text_that_a_third_account_posted_too_is_a_meme():
    def reposting(author):
        return account(
            "ann", TEXTS[:1], reposts=[{"text": f"RT @{author}: {TEXTS[0]}", "source_user": author}]
        )

    assert copied(reposting("cy"), account("bo", TEXTS[:1])) == 0
    assert copied(reposting("bo"), account("bo", TEXTS[:1])) >= 0.5


def test_ones_own_words_around_a_link_still_count():
    rows = [f"{text} https://leat.example/{n}" for n, text in enumerate(TEXTS)]
    assert copied(account("ann", rows), account("bo", rows)) >= 0.5


def test_a_picture_description_is_a_text_too():
    assert copied(account("ann", [{"text": "", "attached_text": TEXTS[0]}]), account("bo", TEXTS[:1])) >= 0.5


def test_posting_the_other_accounts_avatar():
    assert copied(account("ann", [{"media": ("f1",)}]), account("bo", avatar_fingerprint="f1")) >= 0.5


@pytest.mark.parametrize(
    "text",
    [
        "还记得你是什么时候加入 X 的吗？我记得！#我的X周年纪念日",
        "X'e ne zaman katıldığını hatırlıyor musun? Ben hatırlıyorum! #XYıldönümüm",
        "Помните, когда вы зарегистрировались в Твиттере? А я помню! #МояГодовщинаВТвиттере",
        "¿Recuerdas cuándo te uniste a X? ¡Yo sí! #MiAniversarioDeX",
        "Weet je nog wanneer je lid werd van X? Ik wel! #MijnXJubileum",
        "Únete a Leatapp y cambia semillas con tus vecinos usando mi código {}",
        "Bluesky hat jetzt über 10 Millionen Nutzer und ich war Nummer {}!",
    ],
)
def test_a_services_words_are_nobodys_in_any_language(text):
    assert (
        strength(
            "duplicate_content", account("ann", [text.format("7K2")]), account("bo", [text.format("914")])
        )
        == 0
    )
