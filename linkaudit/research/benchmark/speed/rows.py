"""A timed piece of work beside its baseline, and the page of them."""

import os
import platform
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from linkaudit.research.benchmark.markdown import table, write_page
from linkaudit.research.benchmark.speed.clock import Run, Timing
from linkaudit.research.benchmark.speed.inputs import Writers, long_writers
from linkaudit.support.progress import Progress

_HEADER = "Work", "Against its baseline", "Time", "Processor", "Memory"
_WRITERS_NEEDED = {"en": 31, "es": 1}


@dataclass(frozen=True)
class Row:
    """One timed piece of work, and the named baseline that was timed in the same run."""

    work: str
    timing: Timing | float  # the window gives seconds alone
    baseline: tuple[str, Timing] | None = None

    @property
    def seconds(self) -> float:
        """The time by the clock."""
        return self.timing.seconds if isinstance(self.timing, Timing) else self.timing

    def cells(self) -> list[str]:
        """Return the row's cells, in the order of the table's header."""
        processor = _duration(self.timing.processor_seconds) if isinstance(self.timing, Timing) else ""
        memory = f"{self.timing.megabytes:,.0f} MB" if isinstance(self.timing, Run) else ""
        return [self.work, self._comparison(), _duration(self.seconds), processor, memory]

    def _comparison(self) -> str:
        if not self.baseline:
            return ""
        name, timing = self.baseline
        ratio = timing.seconds / self.seconds
        words = f"{ratio:.1f} times as fast as" if ratio >= 1 else f"{1 / ratio:.1f} times as long as"
        return f"{words} {name} ({_duration(timing.seconds)})"


# From writers, a scratch folder and a seed to tables by title. Their rows are measured as they are read.
Measure = Callable[[Writers, Path, int], Mapping[str, Iterable[Row]]]


def write_timings(measure: Measure, data: Path, page: Path, seed: int, progress: Progress) -> None:
    """Measure and write the page. The inputs hold real posts, so their private folder is then removed."""
    system = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    blocks = [f"# {page.stem.title()}", f"Seed {seed}. {system}, Python {platform.python_version()}."]
    writers = long_writers(data, seed, progress.part(0, 0.02))
    if any(len(writers.get(language, ())) < count for language, count in _WRITERS_NEEDED.items()):
        blocks.append("The corpus has too few long accounts with times.")
    else:
        with TemporaryDirectory() as folder:
            sections = measure(writers, Path(folder), seed)
            for (title, rows), _ in progress.part(0.02, 1).each(list(sections.items())):
                blocks += [f"## {title}", table(_HEADER, (row.cells() for row in rows), left=2)]
    write_page(page, blocks)


def _duration(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.3g} s"
