"""Counting the signals' tables."""

from pathlib import Path

from linkaudit.crowd_building.corpus import corpus_files, read_corpus
from linkaudit.research.fit.signals.rarity import Usage, count_rarity, usage_of
from linkaudit.support.progress import Progress

# The whole timelines are kept for the benchmark, and synthetic personas show nothing of what people use.
_NEVER_COUNTED = ("whole", "synthpai")


def refit(data: Path, out: Path, seed: int, progress: Progress) -> None:
    """Write the tables of what at least ten owners use. Nothing in them is random."""
    folder = out / "signals"
    folder.mkdir(parents=True, exist_ok=True)
    count_rarity(read_usages(data, progress)).save(folder)


def read_usages(data: Path, progress: Progress) -> list[Usage]:
    """Return what each account in the counted corpora uses."""
    files = [file for file in corpus_files([data / "corpora"]) if not file.name.startswith(_NEVER_COUNTED)]
    return [usage_of(account) for account in read_corpus(files, progress)]
