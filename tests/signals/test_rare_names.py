import pytest

from linkaudit.extract.text.frequencies import frequencies_of
from linkaudit.signals.find import find_signals, unsearched
from linkaudit.signals.slips import slips_in
from tests.accounts import account, marked, signal, strength

CHINESE = ("今天我和{}一起去公园散步了", "昨天晚上跟{}在家里看电影"), ["陈晓雯", "邹霁岚", "阿芮"]
TRADITIONAL = ("今天我和{}一起去圖書館看書", "昨天晚上跟{}在家裡用電腦"), ["陳曉雯", "鄒霽嵐", "阿芮"]
JAPANESE = (
    ("今日は{}と一緒に公園へ行きました", "昨日の夜は{}がとても元気でした"),
    ["ポンヌフィ", "鷺澤", "モチャルン"],
)


def writers(frames, words):
    return [
        account(name, map(frame.format, words)) for name, frame in zip(("ann", "bo"), frames, strict=True)
    ]


@pytest.mark.parametrize(("frames", "names"), [CHINESE, TRADITIONAL, JAPANESE])
def test_rare_names_are_found_without_spaces(frames, names):
    ann, bo = writers(frames, names * 3)
    found = signal("personal_detail", ann, bo)
    assert found.strength >= 0.5
    assert {item.value: set(marked(item, ann, bo)) for item in found.evidence} == {
        each: {each} for each in names
    }
    assert [each.code for each in unsearched(ann)] == ["times_unknown"]
    assert find_signals(ann, bo, common_terms=names) == ()


@pytest.mark.parametrize(("frames", "names"), [CHINESE, JAPANESE])
def test_a_draft_is_marked_at_such_a_name(frames, names):
    draft = frames[1].format(names[0])
    (mark,) = slips_in(draft, writers(frames, names)[:1])
    assert draft[slice(*mark.span)] == names[0]


@pytest.mark.parametrize(
    ("frames", "words"),
    [
        (CHINESE[0], ["朋友", "同事", "妈妈", "孩子"]),
        (TRADITIONAL[0], ["同學", "媽媽", "老師", "經理"]),
        (JAPANESE[0], ["コンピューター", "アップデート", "ゲームセンター", "インターネット"]),
    ],
)
def test_everyday_words_are_no_names_in_any_script(frames, words):
    assert strength("personal_detail", *writers(frames, words * 3)) == 0


@pytest.mark.parametrize(
    ("frames", "words"),
    [
        (("I have been trying {} all day", "what do you think of {} then"), ["ZorbAI", "QWZPs", "LeatGPT"]),
        (
            ("Heute war ich wieder beim {}", "Wer kommt morgen zum {} mit"),
            ["Sommerhofempfang", "Stadtteilfrühstück", "Bezirksgespräch"],
        ),
        (CHINESE[0], ["Zorblat", "Quillow", "Wuffles"]),
    ],
)
def test_new_products_acronyms_and_compounds_are_only_a_lead(frames, words):
    others = [f"{name}{letter}" for name in ("Leatb", "Moorc", "Fernd") for letter in "aeiou"]
    ann, bo = (
        writers(frames, words + [each + ending for each in others])[side] for side, ending in enumerate("nl")
    )
    assert 0 < strength("personal_detail", ann, bo) < 0.5


def test_a_text_with_no_word_or_too_many_has_no_frequency():
    assert frequencies_of("ja", ["", "佐々木美咲子"]).tolist() == [0, 0]
    assert (
        strength("personal_detail", account("ann", ["私は鷺澤美咲子です"]), account("bo", name="鷺澤美咲子"))
        == 0.6
    )


def test_a_movements_few_names_are_a_circle_and_go_with_its_marked_slogan():
    frames, slogan = (
        ("we all went to {} today", "the news from {} is bad"),
        "No Grimstone on Leatmoor, Todmorden!",
    )
    ann, bo = writers(frames, ["Grimstone", "Leatmoor", "Todmorden"] * 9)
    found = signal("personal_detail", ann, bo)
    assert (found.strength, "one circle" in found.why.text()) == (0.75, True)
    assert find_signals(ann, bo, common_terms=[slogan]) == ()
