import pytest

from linkaudit.style.explanation import shared_features
from linkaudit.style.habits import HABIT_OF_CODE
from linkaudit.style.norms import LanguageNorms
from linkaudit.style.rates import Rates
from linkaudit.style.word_kinds import could_be_subject, is_style_word


@pytest.mark.parametrize(
    ("language", "style", "subjects"),
    [
        ("en", "tho hahaha sooo honestly 😀 hm hmmm pfft psst", "allotment senate italy php https sms genre"),
        ("es", "jajaja jeje realmente", "hija hoja"),
        ("fr", "mdr bref genre", "potager"),
        ("ru", "короче ахаха", "огород"),
        ("hi", "यार हाहा", "बगीचा"),
        ("he", "חחח כאילו", "גינה"),
        ("ko", "ㅠㅠ 그리고 있는데 우리가 합니다", "뜨개질 도자기 자전거를"),
        ("zh", "哈哈 唔係 嘅", "陶瓷 行山"),
        ("ja", "笑 なっ", "原稿"),
    ],
)
def test_style_words_are_told_from_subjects(language, style, subjects):
    assert [word for word in style.split() if not is_style_word(word, language)] == []
    assert [word for word in subjects.split() if is_style_word(word, language)] == []
    assert all(could_be_subject(word, language) for word in subjects.split())


@pytest.mark.parametrize(
    ("language", "word"),
    [("en", "ich"), ("en", "someone's"), ("it", "when"), ("it", "c'è"), ("fr", "d'une"), ("es", "ha")],
)
def test_an_everyday_word_of_any_language_is_no_subject(language, word):
    assert not could_be_subject(word, language)


def shared(language, post):
    rates = Rates([post] * 40, language)
    return [each.text for each in shared_features(rates, rates, LanguageNorms(language))]


@pytest.mark.parametrize(
    ("language", "post", "code"),
    [
        ("th", "วันนี้อากาศดีมาก", "bare_end"),
        ("ka", "დღეს კარგი ამინდია", "lower_start"),
        ("km", "ថ្ងៃនេះ\u200bអាកាសធាតុ\u200bល្អ", "invisible"),
        ("fr", "Quel beau jardin !", "space_before_bang"),
        ("fr", "C'est l'heure.", "straight_apostrophe"),
        ("it", "Ho visto i gatti.", "lower_i"),
        ("ja", "今日は「晴れ」です。", "corner_quotes"),
    ],
)
def test_a_languages_own_spelling_is_no_habit(language, post, code):
    assert Rates([post], language).of_habit(HABIT_OF_CODE[code]) == 1
    assert HABIT_OF_CODE[code].description not in shared(language, post)


def test_unspaced_scripts_give_whole_words_and_no_scraps():
    japanese = shared("ja", "シャニマスを見ていたけど 笑")
    assert {"シャニマス", "writes “笑”"} <= set(japanese)
    assert not {"シャ", "ニ", "writes “てい”"} & set(japanese)
    assert {"writes “นะคะ”", "writes “555”"} <= set(shared("th", "วันนี้อากาศดีนะคะ 55555"))
    assert "writes “555”" not in shared("th", "ราคา 15550 บาท")


def test_a_language_with_no_word_list_still_shows_how_posts_end():
    found = shared("sw", "Leo hali ya hewa ni nzuri jamani!")
    assert "ends posts with “jamani”" in found
    assert "hewa" not in found


def test_half_a_flag_is_no_habit():
    assert not any("🇬" in text for text in shared("nl", "Op vakantie 🇬🇧"))
