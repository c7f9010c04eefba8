"""`linkaudit benchmark facts`: recall, precision, guesses, false alarms and time, on one page."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from pathlib import Path

import numpy as np

from linkaudit.crowd_building.corpus import as_account, read_corpus
from linkaudit.extract.vocabulary import vocabulary_of
from linkaudit.facts.draft import facts_in
from linkaudit.facts.stated import stated_facts
from linkaudit.model.account import Account, Profile, post_table
from linkaudit.model.evidence import Verdict
from linkaudit.research.benchmark.facts.guessing import read_personas
from linkaudit.research.benchmark.facts.precision import Reported, read_labels, reported_facts, sample_of
from linkaudit.research.benchmark.facts.recall import read_sentences
from linkaudit.research.benchmark.facts.strangers import stranger_pairs, verdicts_of, with_telling
from linkaudit.research.benchmark.markdown import table, write_page
from linkaudit.research.fit.facts.lexicons import as_lexicon, written_job_weights
from linkaudit.support.progress import Progress

Owned = list[tuple[str, Account]]  # each account with its owner

# The accounts to sample, by their place in the file. The patterns were tuned on `whole`, and on the first
# 4,800 accounts of `pan17-en`.
_SAMPLED = {
    "whole": slice(None),
    "pan17-en": slice(4800, None),
    "pan16-en": slice(None),
}
_STRANGERS = {
    "whole": None,
    "selfpublished": None,
    "pan16-en": None,
    "hackernews": None,
    "congress-1": 200,
    "pan17-en": None,
}
_TIMED_POSTS = 4000


def run(data: Path, out: Path, seed: int, progress: Progress) -> None:
    """Write facts.md, and the sample behind its precision as facts-sample.md."""
    sources = {}
    for (source, most), part in progress.part(0, 0.9).each(list(_STRANGERS.items())):
        accounts = islice(read_corpus([data / "corpora" / f"{source}.jsonl.xz"], part), most)
        sources[source] = [(each.owner, as_account(each.own_posts)) for each in accounts]
    samples = {source: _sample(sources[source][chosen]) for source, chosen in _SAMPLED.items()}
    write_page(
        out / "facts-sample.md", ("\n".join(each.line for each in facts) for facts in samples.values())
    )
    blocks = [
        "# Personal facts",
        *_recall(),
        *_precision(samples),
        *_guesses(data),
        *_false_alarms({**sources, "pan17-en": sources["pan17-en"][_SAMPLED["pan17-en"]]}),
        *_times(sources),
    ]
    write_page(out / "facts.md", blocks)


def _share(hits: Iterable[bool]) -> str:
    outcomes = list(hits)
    return f"{np.mean(outcomes):.0%} of {len(outcomes)}" if outcomes else "none"


def _recall() -> Iterator[str]:
    rows = []
    by_kind: dict[str, list[bool]] = defaultdict(list)
    for name, pattern in (("Unseen", "unseen*"), ("Tuned on", "tuning-*")):
        read = [(each, each.is_read_rightly()) for each in read_sentences(pattern)]
        shares = (
            _share(right for each, right in read if each.is_fact and each.language in languages)
            for languages in (("en", "es"), ("en",), ("es",), ("other",))
        )
        rows.append((name, *shares, _share(right for each, right in read if not each.is_fact)))
        for each, right in read if name == "Unseen" else ():
            by_kind[each.kind] += [right] if each.is_fact else []
    yield "## Sentences that state a fact"
    yield table(("Sentences", "Found", "English", "Spanish", "Other", "Look-alikes left alone"), rows)
    yield table(("Kind, unseen", "Found"), ((kind, _share(hits)) for kind, hits in by_kind.items()))


def _sample(owned: Owned) -> list[Reported]:
    return sample_of([fact for owner, account in owned for fact in reported_facts(owner, account)])


def _precision(samples: dict[str, list[Reported]]) -> Iterator[str]:
    labels, both = read_labels(), samples["whole"] + samples["pan17-en"]
    others = [fact for fact in both if fact.kind not in ("family", "pet")]
    rows = (
        (
            name,
            _share(labels[fact.digest] for fact in facts if fact.digest in labels),
            sum(fact.digest not in labels for fact in facts),
        )
        for name, facts in {
            **samples,
            "`whole` and `pan17-en`": both,
            "The same, without family and pets": others,
        }.items()
    )
    yield "## Stated facts that are truly about the writer (model-labelled)"
    yield table(("Source", "Right", "Not labelled"), rows)


def _guesses(data: Path) -> Iterator[str]:
    personas, unwidened = list(read_personas(data)), as_lexicon(written_job_weights())
    rows = []
    for name, held_out in (("Unseen", True), ("Tuned on", False)):
        chosen = [each for each in personas if each.is_held_out == held_out]
        columns = (
            [each.job_hits() for each in chosen if each.job],
            [each.job_hits(unwidened) for each in chosen if each.job],
            [each.place_hits() for each in chosen if each.town],
        )
        rows.append((name, *(_share(hits) for column in columns for hits in zip(*column, strict=True))))
    yield "## Guesses on SynthPAI"
    header = ("Job", "Line of work", "Job, no model", "Line of work, no model", "Country first", "In three")
    yield table(("Personas", *header), rows)


def _false_alarms(sources: dict[str, Owned]) -> Iterator[str]:
    rows = [
        (f"Strangers in `{source}`", *_rates(verdicts_of(stranger_pairs(owned))))
        for source, owned in sources.items()
    ]
    whole = [account for _, account in sources["whole"]]
    for name, telling in (("English", 1), ("Spanish", 2)):
        pairs = pairwise(whole)
        told = verdicts_of((with_telling(one, 0), with_telling(other, telling)) for one, other in pairs)
        rows.append((f"One life added to two timelines of `whole`, retold in {name}", *_rates(told)))
    yield "## Across accounts"
    yield table(("Pairs of", "Pairs", "Linked", "At risk"), rows)


def _rates(verdicts: Counter[Verdict]) -> tuple[str, ...]:
    pairs = verdicts.total()
    return f"{pairs:,}", *(f"{verdicts[each] / pairs:.2%}" for each in (Verdict.LINKED, Verdict.AT_RISK))


def _times(sources: dict[str, Owned]) -> Iterator[str]:
    rows = []
    for source in ("pan17-en", "selfpublished", "whole"):
        texts = [text for _, account in sources[source] for text in account.posts["text"]]
        starts = range(0, len(texts) - _TIMED_POSTS, len(texts) // 10)
        seconds = [_seconds(texts[start : start + _TIMED_POSTS]) for start in starts]
        rows.append(
            (f"{_TIMED_POSTS:,} posts of `{source}`", f"{np.median(seconds):.3f}", f"{max(seconds):.3f}")
        )
    drafts = []
    for sentence in read_sentences("unseen*"):
        start = time.process_time()
        facts_in(sentence.text)
        drafts.append(time.process_time() - start)
    rows.append(("A draft", f"{np.median(drafts):.4f}", f"{max(drafts):.4f}"))
    yield "## CPU seconds to find stated facts, with the grammar loaded and the words found"
    yield table(("Input", "Median", "Slowest"), rows)


def _seconds(texts: Sequence[str]) -> float:
    account = Account("x", Profile(), post_table(text=texts))
    vocabulary_of(account)  # an audit finds the words once, for the signals too
    start = time.process_time()
    stated_facts(account)
    return time.process_time() - start
