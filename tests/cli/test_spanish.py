import json

import pytest

from linkaudit.support.i18n import set_language


@pytest.fixture
def speak(run, monkeypatch):
    yield lambda language: monkeypatch.setenv("LANGUAGE", language)
    set_language("en")


def keys_of(value):
    if isinstance(value, dict):
        return {key: keys_of(item) for key, item in value.items()}
    return [keys_of(item) for item in value] if isinstance(value, list) else None


def test_the_parser_complains_in_spanish_too(run, speak):
    speak("es")
    assert run("audit", "--bogus")[2] == (
        "linkaudit: argumentos desconocidos: --bogus. Consulta «linkaudit audit --help».\n"
    )


def test_json_keys_and_verdicts_do_not_change_with_the_language(run, speak):
    english = json.loads(run("audit", "ann.zip", "bob.zip", "--json")[1])
    speak("es")
    spanish = json.loads(run("audit", "ann.zip", "bob.zip", "--json")[1])
    assert spanish != english
    assert keys_of(spanish) == keys_of(english)
    assert [link["verdict"] for link in spanish["links"]] == [link["verdict"] for link in english["links"]]
