"""`linkaudit refit facts`: the vocabulary, and the lexicons behind the guesses."""

from pathlib import Path

from linkaudit.crowd_building.corpus import read_corpus
from linkaudit.research.fit.facts.lexicons import (
    as_lexicon,
    place_weights,
    widened,
    write_lexicon,
    written_job_weights,
)
from linkaudit.research.fit.facts.vocabulary import count_spellings, write_vocabulary
from linkaudit.support.progress import Progress


def refit(data: Path, out: Path, seed: int, progress: Progress) -> None:
    """Write the three generated files of resources/facts. The lexicons use the bundled vocabulary."""
    folder = out / "facts"
    folder.mkdir(exist_ok=True)
    corpora = [data / "corpora" / f"pan17-{language}.jsonl.xz" for language in ("en", "es")]
    write_vocabulary(*count_spellings(read_corpus(corpora, progress.part(0, 0.2))), data / "profiles", folder)
    write_lexicon(as_lexicon(place_weights()), folder / "places.npz")
    write_lexicon(as_lexicon(widened(written_job_weights())), folder / "jobs.npz")
