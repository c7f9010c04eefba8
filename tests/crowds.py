"""Invented writers, each with favourite words of their own, and crowds made of them."""

import json
import re

import msgspec
import numpy as np

from linkaudit.crowd_building.build import Recipe, build_crowd
from linkaudit.crowd_building.corpus import CorpusAccount, CorpusPost, as_account

_TEXTS = {
    "en": """the and with that this have from they would there about which when your just know think people
    morning coffee garden window river little yellow quickly because through night house water friend school
    always never maybe really weather kitchen walking reading cooking music movie summer winter train bridge
    market village doctor pocket jacket puzzle frozen orange evening journey thought enough bright simple
    family holiday picture question answer better worse early later outside inside nothing everything""",
    "de": """der die und nicht auch aber schon heute morgen wieder immer vielleicht wirklich gestern abend
    arbeit wetter küche fenster straße brücke freund schule wasser frühstück zwischen während natürlich
    eigentlich überhaupt schön müde endlich zusammen draußen nichts alles gehen kommen machen sehen wissen""",
    "es": """que los una para con por como pero más cuando también siempre nunca mañana noche trabajo ciudad
    ventana cocina amigo escuela agua después porque ahora todavía mucho nada quiero tengo estoy vamos hacer
    decir gracias bueno mejor tiempo gente familia semana pregunta respuesta calle""",
}
WORDS = {language: text.split() for language, text in _TEXTS.items()}


def posts_by(writer, count, *, batch=0, language="en", hashtags=0.0):
    """Another `batch` gives other posts in the same voice. `hashtags` is the share of posts with one."""
    words, voice = WORDS[language], np.random.default_rng([writer, 1])
    weights, tags = voice.dirichlet(np.full(len(words), 2.0)), voice.choice(words, 3)
    generator = np.random.default_rng([writer, 2, batch])
    return [
        " ".join(post) + (f" #{generator.choice(tags)}{writer % 10}" if generator.random() < hashtags else "")
        for post in generator.choice(words, (count, 12), p=weights).tolist()
    ]


def even_posts(writer, count, letters=50):
    """Posts of exactly so many letters, ten of them in a hashtag, so that a record's size is known."""
    cut = re.compile(f"(?: ?[a-z]){{{letters - 10}}}")
    pairs = zip(posts_by(writer, count), posts_by(writer, count, batch=9), strict=True)
    return [f"{cut.match(f'{one} {other}')[0]} #{other.replace(' ', '')[:10]}" for one, other in pairs]


def account_of(texts, handle=None):
    return as_account([CorpusPost(text) for text in texts], handle)


def corpus_of(writers, posts=100, language="en", hashtags=0.5, source=""):
    return [
        CorpusAccount(
            author=f"writer{writer}",
            owner=f"writer{writer}",
            lang=language,
            source=source,
            posts=[
                CorpusPost(text) for text in posts_by(writer, posts, language=language, hashtags=hashtags)
            ],
        )
        for writer in writers
    ]


def even_corpus(writers, posts, letters=50):
    return [
        msgspec.structs.replace(account, posts=list(map(CorpusPost, even_posts(writer, posts, letters))))
        for writer, account in zip(writers, corpus_of(writers, 0), strict=True)
    ]


def write_corpus(path, accounts):
    path.write_text("".join(json.dumps(msgspec.to_builtins(each)) + "\n" for each in accounts), "utf-8")
    return path


def letter_crowd(folder, accounts, seed=0, **recipe):
    """A crowd for the paper's models alone, which is quick to build."""
    return build_crowd(accounts, folder, Recipe(style_index=False, **recipe), seed)
