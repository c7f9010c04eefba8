import shutil

import pytest

from linkaudit.crowds import catalogue as crowds
from linkaudit.crowds.letter_counts import letter_counts, record_sizes
from tests.crowds import corpus_of, letter_crowd


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return letter_crowd(tmp_path_factory.mktemp("built"), corpus_of(range(30), 15), min_posts=5).folder


@pytest.fixture
def folder(built, tmp_path, monkeypatch):
    monkeypatch.setattr(crowds, "user_crowds_folder", lambda: tmp_path)
    return shutil.copytree(built, tmp_path / "mine")


def test_the_bundled_crowds():
    bundled = {crowd.name: crowd for crowd in crowds.bundled_crowds()}
    assert {name: crowd.size for name, crowd in bundled.items()} == {
        "low-ar": 2199,
        "low-en": 7162,
        "low-es": 3945,
        "prol-en": 337,
    }
    assert all(
        crowd.bundled and crowd.manifest.credits and crowd.manifest.terms for crowd in bundled.values()
    )
    assert crowds.crowd_for("en") is bundled["low-en"]
    assert crowds.crowd_for("de") is crowds.crowd_for("es", "prol") is None
    assert record_sizes(bundled["prol-en"], "all") == (30_000, 60_000, 100_000, 150_000)


def test_a_users_crowd_is_found_by_name_or_folder(folder):
    assert crowds.find_crowd("mine") == crowds.find_crowd(folder) == crowds.list_crowds()[0][-1]
    assert not crowds.find_crowd("mine").bundled


@pytest.mark.parametrize("name", ["other", "", "a\0b", pytest.param("x" * 5000, id="long")])
def test_an_unknown_crowd_is_a_clear_error(name, folder):
    with pytest.raises(crowds.CrowdError, match="There is no crowd called"):
        crowds.find_crowd(name)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "damaged_crowd"),
        (b"\xff", "damaged_crowd"),
        (b'{"version": 1}', "damaged_crowd"),
        (b'{"version": 99}', "crowd_version"),
    ],
)
def test_a_bad_manifest_is_reported_and_hides_no_other_crowd(content, code, folder):
    (folder / "crowd.json").write_bytes(content)
    usable, (error,) = crowds.list_crowds()
    assert (len(usable), error.message.code) == (4, code)


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(path.read_bytes()[:-200]),
        lambda path: path.write_bytes(path.read_bytes()[:5000] + b"oops" + path.read_bytes()[5004:]),
        lambda path: shutil.copy(crowds.crowd_for("es").folder / path.name, path),
    ],
)
def test_damaged_counts_are_a_clear_error(damage, folder):
    damage(folder / "letters.npz")
    with pytest.raises(crowds.CrowdError, match="The crowd mine is damaged"):
        letter_counts(crowds.open_crowd(folder), "all", "pairs", 700)
