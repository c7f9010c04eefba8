import json
from dataclasses import replace

import numpy as np
import pytest

from linkaudit import audit, load_account
from linkaudit.crowds.catalogue import crowd_for
from linkaudit.importers.demo import demo_paths
from linkaudit.model.account import Role, post_table
from linkaudit.model.evidence import AT_RISK, FOUND, LINKED, Verdict
from linkaudit.research.fit.style.disguises import DISGUISES
from linkaudit.style.assessment import Assessment
from linkaudit.style.highlight import posts_with
from linkaudit.style.judge import judge_style
from linkaudit.style.model import StyleRanker
from tests.crowds import account_of, posts_by
from tests.style.writers import LANGUAGES, written_by

USUAL = Assessment(-2, -2, pieces=100, words=1500, rank=None, crowd_size=0, crowd_fits=False)


@pytest.fixture(scope="module")
def demo():
    return [load_account(path) for path in demo_paths()]


@pytest.fixture(scope="module")
def texts(demo):
    """The posts of the real-name account, of the same person's alt, and of someone else."""
    return [each.posts["text"].tolist() for each in demo]


def verdict(one, other, crowd=None, **options):
    return judge_style(account_of(one), account_of(other), crowd, **options).finding.verdict


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, Verdict.NO_LINK_FOUND),
        ({"pieces": 14}, Verdict.CANNOT_TELL),
        ({"words": 50}, Verdict.CANNOT_TELL),
        ({"flat_score": -0.9}, Verdict.CANNOT_TELL),
        ({"flat_score": -1.5, "looks_disguised": True}, Verdict.CANNOT_TELL),
        ({"flat_score": 0}, Verdict.AT_RISK),
        ({"flat_score": 1}, Verdict.LINKED),
        ({"plain_score": 1}, Verdict.LINKED),
        ({"plain_score": 9, "pieces": 4}, Verdict.AT_RISK),
        ({"plain_score": 9, "pieces": 1}, Verdict.CANNOT_TELL),
        ({"plain_score": 0.3, "pieces": 5}, Verdict.CANNOT_TELL),
        ({"plain_score": 9, "ceiling": -0.5}, Verdict.CANNOT_TELL),
        ({"rank": 1, "crowd_size": 7000}, Verdict.NO_LINK_FOUND),
    ],
)
def test_the_rules_of_the_verdict(changes, expected):
    assert replace(USUAL, **changes).verdict is expected


@pytest.mark.parametrize("crowd", [crowd_for("en"), None])
def test_the_careless_alt_is_found_and_the_careful_one_is_not(demo, crowd):
    named, careless, careful = demo
    found, cleared = (judge_style(named, each, crowd) for each in (careless, careful))
    assert (found.finding.verdict, cleared.finding.verdict) == (Verdict.LINKED, Verdict.NO_LINK_FOUND)
    assert cleared.finding.strength < AT_RISK < LINKED <= found.finding.strength
    assert judge_style(careless, named, crowd).finding == found.finding
    assert cleared.short_list.code == "short_list_unlikely" != found.short_list.code
    assert found.crowd_fits == bool(crowd) == ("puts yours first" in found.finding.why.text())


def test_habits_are_named_and_open_to_posts(demo):
    result = StyleRanker(demo[1], crowd_for("en"), (), 0).rank(demo[0])
    habits = {feature.text: feature for feature in result.features if feature.kind == "habit"}
    assert {"a space before ! and ?", "starts posts in lower case", "curly apostrophes (’)"} <= set(habits)
    assert habits["starts posts in lower case"].anonymous_rate > 0.9
    assert 0.02 < habits["a space before ! and ?"].crowd_share < 0.2
    assert not habits["curly apostrophes (’)"].survives_disguise
    assert any(feature.survives_disguise for feature in result.features)
    assert all(posts_with(demo[1], feature.pattern, 1) for feature in result.features)


@pytest.mark.parametrize("disguise", DISGUISES)
def test_a_change_of_case_and_punctuation_does_not_hide_a_writer(texts, disguise):
    named = account_of(texts[0])
    before, after = (
        judge_style(named, account_of(posts), crowd_for("en"))
        for posts in (texts[1], list(map(disguise, texts[1])))
    )
    assert after.finding.verdict in FOUND
    # Splitting words at their hyphens does move the flat view a little.
    assert after.disguised_score == pytest.approx(before.disguised_score, rel=0.15)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_script_gets_a_verdict_and_shared_habits(language):
    one, same, other = (account_of(written_by(*writer, language)) for writer in ((0, 0), (0, 1), (1, 0)))
    report = audit([one, same, other], ["style"], [])
    assert report.accounts[0].language == language
    assert report.pair(0, 1).style.finding.verdict is Verdict.LINKED
    assert report.pair(0, 2).style.score < -0.7
    result = report.link(0, 1).models["style"]
    assert result.features
    assert all(posts_with(same, feature.pattern, 1) for feature in result.features)
    assert "crowd build" not in json.dumps(report.to_dict())
    assert "recognise" in audit([one], ["style"], []).self_audit.summary.text() or result.crowd_fits


def test_chinese_words_are_named_whole():
    one, same = (account_of(written_by(0, batch, "zh")) for batch in (0, 1))
    words = [word for feature in StyleRanker(same, None, (), 0).rank(one).features for word in feature.words]
    assert words
    assert {len(word) for word in words if word.isalpha()} <= {1, 2, 3, 4}
    assert any(len(word) == 2 for word in words)


def test_a_crowd_of_another_language_has_no_say():
    one, other = (account_of(written_by(writer, 0, "de")) for writer in (0, 1))
    judgement = judge_style(one, other, crowd_for("en"))
    assert judgement.finding == judge_style(one, other, None).finding
    assert not judgement.crowd_fits
    assert not StyleRanker(other, crowd_for("en"), (), 0).rank(one).crowd_fits


def test_strangers_whom_the_crowd_lacks_rank_first_and_that_is_said():
    one, other = (account_of(posts_by(writer, 100)) for writer in (1, 2))
    result = StyleRanker(other, crowd_for("en"), (), 0).rank(one)
    assert (result.rank, result.crowd_fits) == (1, False)
    assert "crowd_does_not_fit" in [notice.code for notice in result.notices]
    assert "A search of" not in judge_style(one, other, crowd_for("en")).finding.why.text()


def test_a_bilingual_pair_is_judged_in_the_language_that_they_share(texts):
    bilingual = account_of([*written_by(1, 0, "de", 900), *texts[0]])
    found, cleared = (judge_style(bilingual, account_of(each), crowd_for("en")) for each in texts[1:])
    assert (found.finding.verdict, cleared.finding.verdict) == (Verdict.LINKED, Verdict.NO_LINK_FOUND)
    assert "their posts in English" in found.finding.why.text()


def test_with_no_language_in_common_style_cannot_tell(texts):
    finding = judge_style(account_of(texts[0]), account_of(written_by(0, 0, "de")), None).finding
    assert finding.verdict is Verdict.CANNOT_TELL
    assert "German" in finding.why.text()


def test_deleted_posts_count_for_whoever_kept_them(texts):
    mended = replace(account_of(texts[2]), once_public=post_table(text=texts[1][:60]))
    pair = audit([account_of(texts[0]), mended], ["style"], []).pairs[0]
    assert pair.style.finding.verdict is Verdict.LINKED
    assert pair.verdict.verdict_today is Verdict.NO_LINK_FOUND


@pytest.mark.parametrize(("own", "copied"), [(9, 2), (0, 30)])
def test_deleting_a_few_posts_or_copies_does_not_make_the_verdict_worse(texts, own, copied):
    gone = post_table(text=[*texts[1][:own], *texts[0][:copied]])
    mended = replace(account_of(texts[2]), once_public=gone)
    assert judge_style(account_of(texts[0]), mended, None).finding.why.code != "style_in_deleted"


@pytest.mark.parametrize(("end", "hidden"), [("first", 300), ("first", 900), ("last", 300)])
def test_a_hundred_posts_in_ones_own_voice_are_not_drowned_by_the_rest(end, hidden):
    own, disguised = written_by(0, 2, "de", 100), written_by(1, 3, "de", hidden)
    secret = account_of([*own, *disguised] if end == "first" else [*disguised, *own])
    found = judge_style(account_of(written_by(0, 1, "de")), secret, None).finding
    assert found.verdict is Verdict.LINKED
    assert f"in the {end} 100 posts" in found.why.text()


def test_a_long_account_in_another_voice_from_end_to_end_is_cleared():
    one, other = account_of(written_by(0, 1, "de")), account_of(written_by(1, 3, "de", 900))
    assert judge_style(one, other, None).finding.verdict is Verdict.NO_LINK_FOUND


def test_an_account_with_only_deleted_posts_is_still_compared(texts):
    emptied = replace(account_of([]), once_public=post_table(text=texts[1]))
    assert judge_style(account_of(texts[0]), emptied, None).finding.verdict is Verdict.LINKED


def test_a_few_essays_count_as_the_many_posts_that_their_text_would_make(texts):
    essays = [[" ".join(posts[start : start + 40]) for start in (0, 40, 80)] for posts in texts[1:]]
    assert verdict(texts[0], essays[0], crowd_for("en")) in FOUND
    assert verdict(texts[0], essays[1], crowd_for("en")) is Verdict.NO_LINK_FOUND
    assert verdict(texts[0], texts[2][:3], crowd_for("en")) is Verdict.CANNOT_TELL


def test_one_writer_is_found_among_several_and_a_shared_account_is_never_cleared(texts):
    others = [*texts[2], *posts_by(1, 150), *posts_by(2, 150)]
    mixed = np.random.default_rng(0).permutation([*others, *texts[1][:50]]).tolist()
    roles = [Role(), Role(several_writers=True)]
    found, missed = (
        audit([account_of(texts[0]), account_of(posts)], ["style"], [], roles=roles).pairs[0].style.finding
        for posts in (mixed, others)
    )
    assert (found.verdict, found.why.code) == (Verdict.LINKED, "style_in_part")
    assert (missed.verdict, missed.why.code) == (Verdict.CANNOT_TELL, "several_writers")
