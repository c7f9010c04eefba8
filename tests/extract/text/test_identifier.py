import py3langid
from hypothesis import given, settings
from hypothesis import strategies as st

from linkaudit.extract.text.identifier import language_identifier

SENTENCES = {
    "en": "we walked along the river until it grew dark",
    "es": "caminamos junto al río hasta que se hizo de noche",
    "de": "wir gingen am fluss entlang, bis es dunkel wurde",
    "uk": "ми йшли вздовж річки, доки не стемніло",
    "fa": "تا تاریک شدن هوا کنار رودخانه راه رفتیم",
    "ja": "暗くなるまで川沿いを歩きました",
}
WORDS = [word for sentence in SENTENCES.values() for word in sentence.split() if len(word) > 2]


def test_each_text_gets_its_own_language():
    assert language_identifier().identify(list(SENTENCES.values())) == list(SENTENCES)


def test_a_text_with_no_known_ngram_is_in_an_uncoded_language():
    assert language_identifier().identify(["a", SENTENCES["en"], ""]) == ["mis", "en", "mis"]


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.sampled_from(WORDS), min_size=4).map(" ".join), min_size=1))
def test_the_stored_model_agrees_with_the_library(texts):
    assert language_identifier().identify(texts) == [py3langid.classify(text)[0] for text in texts]
