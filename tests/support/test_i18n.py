import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from linkaudit.support import i18n


@pytest.fixture(autouse=True)
def spanish(tmp_path, monkeypatch):
    catalogue = Catalog("es")
    catalogue.add("Open", "Abrir")
    catalogue.add(("post", "posts"), ("mensaje", *["mensajes"] * (catalogue.num_plurals - 1)))
    path = tmp_path / "locale/es/LC_MESSAGES/linkaudit.mo"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        write_mo(file, catalogue)
    monkeypatch.setattr(i18n, "resource_path", tmp_path.joinpath)
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    yield
    i18n.set_language("en")


def test_a_chosen_language_is_spoken():
    assert i18n.available_languages() == ["en", "es"]
    i18n.set_language("es")
    assert (i18n._("Open"), i18n.ngettext("post", "posts", 2)) == ("Abrir", "mensajes")
    assert i18n.current_language() == "es"


@pytest.mark.parametrize(
    ("variable", "value", "language"),
    [
        ("LANG", "es_MX.UTF-8", "es"),
        ("LANG", "C.UTF-8", "en"),
        ("LC_ALL", "ja_JP", "en"),
        ("LANGUAGE", "ca:es-419:en", "es"),
        ("LANGUAGE", "en_GB:es", "en"),
    ],
)
def test_the_default_is_the_first_system_language_that_the_app_speaks(monkeypatch, variable, value, language):
    monkeypatch.setenv(variable, value)
    i18n.set_language(None)
    assert i18n.current_language() == language
