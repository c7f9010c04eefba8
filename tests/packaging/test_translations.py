import gettext
import subprocess
import sys

import pytest

from tests.children import ROOT

CODE = """
_("Hello, {name}")
N_("50% of them")
Nn_("{count} post", "{count} posts")
"""
TRANSLATIONS = {
    'msgid "Hello, {name}"\nmsgstr ""': 'msgid "Hello, {name}"\nmsgstr "Hola, {name}"',
    'msgid "50% of them"\nmsgstr ""': 'msgid "50% of them"\nmsgstr "El 50 %"',
    'msgid "Report"\nmsgstr ""': 'msgid "Report"\nmsgstr "Informe"',
    'msgstr[0] ""': 'msgstr[0] "un mensaje"',
    'msgstr[1] ""': 'msgstr[1] "{count} mensajes"',
}


def tool(root, *arguments):
    command = [sys.executable, ROOT / "packaging/translations.py", *arguments, "--root", root]
    return subprocess.run(command, capture_output=True, text=True)


def edit(path, changes):
    text = path.read_text(encoding="utf-8")
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    path.write_text(text, encoding="utf-8")


@pytest.fixture
def catalogue(tmp_path):
    """The finished Spanish catalogue of a tiny project in `tmp_path`."""
    (tmp_path / "linkaudit").mkdir()
    (tmp_path / "linkaudit/screen.py").write_text(CODE)
    (tmp_path / "linkaudit/page.html").write_text("<h1>{{ _('Report') }}</h1>")
    assert tool(tmp_path, "update", "es").stderr == ""
    path = tmp_path / "resources/locale/es/LC_MESSAGES/linkaudit.po"
    path.write_text('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n')
    assert tool(tmp_path, "update").stderr == ""
    edit(path, TRANSLATIONS)
    assert tool(tmp_path, "update").stderr == ""
    return path


def test_a_finished_catalogue_passes_and_translates(tmp_path, catalogue):
    check = tool(tmp_path, "check")
    assert (check.returncode, check.stderr) == (0, "")
    spanish = gettext.translation("linkaudit", tmp_path / "resources/locale", ["es"])
    assert spanish.gettext("Report") == "Informe"
    assert spanish.ngettext("{count} post", "{count} posts", 1) == "un mensaje"
    assert b"Babel" not in catalogue.with_suffix(".mo").read_bytes()


def test_the_check_names_stale_files_reworded_sentences_and_wrong_fields(tmp_path, catalogue):
    edit(catalogue, {"Hola, {name}": "Hola, {nombre}"})
    edit(tmp_path / "linkaudit/screen.py", {"50% of them": "60% of them"})
    check = tool(tmp_path, "check")
    assert check.returncode == 1
    assert sorted(check.stderr.splitlines()) == [
        "es: fields differ: 'Hello, {name}'",
        "es: linkaudit.mo is out of date; run `translations.py update`",
        "es: linkaudit.po is out of date; run `translations.py update`",
        "es: not translated: '60% of them'",
    ]


def test_the_check_names_a_sentence_that_hides_in_an_f_string(tmp_path):
    (tmp_path / "linkaudit").mkdir()
    (tmp_path / "linkaudit/screen.py").write_text("caption = f\"{_('Taller is stronger.')} {note}\"")
    assert tool(tmp_path, "check").stderr == "linkaudit/screen.py:1: move the sentence out of its f-string\n"
