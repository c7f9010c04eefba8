import numpy as np
import pytest
from msgspec.structs import replace

from linkaudit.crowd_building.build import Recipe, build_crowd
from linkaudit.crowd_building.corpus import CorpusPost
from linkaudit.crowds.catalogue import CrowdError
from linkaudit.crowds.letter_counts import letter_counts, record_sizes
from linkaudit.style.paper.letters import LETTERS
from linkaudit.support.progress import Cancelled, Progress
from tests.crowds import corpus_of, even_corpus, letter_crowd

CORPUS = even_corpus(range(32), 30)
RECIPE = Recipe(min_posts=25, style_index=False)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def totals(accounts):
    return [tuple(LETTERS.total([post.text for post in account.posts])) for account in accounts]


def rows(crowd, size):
    return [tuple(row) for row in letter_counts(crowd, "all", "letters", size).T]


def test_the_seed_alone_decides_the_files(tmp_path):
    for name, accounts, seed in ("a", CORPUS, 1), ("b", CORPUS[::-1] * 2, 1), ("c", CORPUS, 2):
        build_crowd(accounts, tmp_path / name, Recipe(min_posts=25), seed)
    assert files(tmp_path / "a") == files(tmp_path / "b")
    assert files(tmp_path / "a")["letters.npz"] != files(tmp_path / "c")["letters.npz"]
    assert not any(b"writer" in content for content in files(tmp_path / "a").values())


def test_rows_are_exact_nested_and_shuffled(tmp_path):
    crowd = build_crowd(CORPUS, tmp_path, RECIPE)
    assert record_sizes(crowd, "all") == (250, 700, 1500)
    assert sorted(rows(crowd, 1500)) == sorted(totals(CORPUS))
    assert rows(crowd, 1500) != totals(CORPUS)
    assert (np.diff([rows(crowd, size) for size in (250, 700, 1500)], axis=0) >= 0).all()


def test_a_prol_crowd_keeps_only_long_records(tmp_path):
    corpus = even_corpus(range(30), 72)
    crowd = build_crowd(corpus, tmp_path, Recipe(kind="prol", min_posts=72))
    assert record_sizes(crowd, "all") == (700, 1500, 2500, 3600)
    assert sorted(rows(crowd, 3600)) == sorted(totals(corpus))
    assert sorted(files(tmp_path)) == ["crowd.json", "letters.npz"]


def test_no_step_holds_the_letters_of_a_few_posts(tmp_path):
    crowd = letter_crowd(tmp_path, CORPUS + even_corpus([99], 16), min_posts=16)
    assert len(set(rows(crowd, 700)) & set(rows(crowd, 1500))) == 1


def test_letters_that_few_accounts_use_can_be_left_out(tmp_path):
    rare = replace(CORPUS[0], posts=[CorpusPost(f"{post.text} x") for post in CORPUS[0].posts])
    for least_users, users in (1, 1), (10, 0):
        crowd = letter_crowd(tmp_path, [rare, *CORPUS[1:]], min_posts=25, least_users=least_users)
        assert sum(row[LETTERS.symbols.index("x")] > 0 for row in rows(crowd, 1500)) == users


def test_who_is_in(tmp_path):
    thin, wordless, regional = corpus_of([50, 51, 52], 25)
    corpus = [
        *CORPUS,
        *corpus_of([60], 25, language="de"),
        replace(thin, posts=[CorpusPost("RT @bob: not mine"), *thin.posts[1:]]),
        replace(wordless, posts=[CorpusPost("https://example.org", "2011-01-01T00:00:00Z")] * 25),
        replace(regional, lang="EN-gb", posts=[*regional.posts, CorpusPost("late", "2019-01-01T00:00:00Z")]),
    ]
    crowd = build_crowd(corpus, tmp_path, RECIPE, excluded_owners={"writer0"})
    assert (crowd.size, crowd.language, crowd.manifest.years) == (33, "en", "2011-2019")


def test_a_failed_or_cancelled_build_leaves_the_old_crowd_whole(tmp_path):
    build_crowd(CORPUS, tmp_path / "mine", RECIPE)
    before = files(tmp_path / "mine")
    with pytest.raises(CrowdError, match="has 29 accounts in the language “en” with 25 own posts"):
        build_crowd(CORPUS[:29], tmp_path / "mine", RECIPE)
    with pytest.raises(Cancelled):
        build_crowd(CORPUS, tmp_path / "new", RECIPE, progress=Progress(cancelled=lambda: True))
    assert files(tmp_path / "mine") == before
    assert [path.name for path in tmp_path.iterdir()] == ["mine"]


def test_a_rebuilt_crowd_is_read_afresh(tmp_path):
    assert len(rows(build_crowd(CORPUS, tmp_path, RECIPE), 1500)) == 32
    assert len(rows(build_crowd(CORPUS[:30], tmp_path, RECIPE), 1500)) == 30


def test_a_file_in_the_folders_place_is_kept(tmp_path):
    (tmp_path / "taken").write_text("mine")
    with pytest.raises(CrowdError, match="cannot be saved there"):
        build_crowd(CORPUS, tmp_path / "taken", RECIPE)
    assert (tmp_path / "taken").read_text() == "mine"
