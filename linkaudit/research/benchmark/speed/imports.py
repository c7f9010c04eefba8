"""Timing the import of each format, beside the plain way to get only its times and texts."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from linkaudit.importers.load import load_account
from linkaudit.research.benchmark.speed import baselines, inputs
from linkaudit.research.benchmark.speed.clock import side_by_side
from linkaudit.research.benchmark.speed.rows import Row

_JSON = "`json` and `strptime`"
# How each is written, and its baseline with a name.
FORMATS = {
    "X": (inputs.x_files, baselines.json_and_strptime, _JSON),
    "Grailbird": (inputs.grailbird_files, baselines.grailbird_posts, _JSON),
    "CSV": (inputs.csv_files, baselines.csv_posts, "`csv` and `strptime`"),
    "Mastodon": (inputs.mastodon_files, baselines.mastodon_posts, _JSON),
    "Bluesky": (inputs.bluesky_files, baselines.bluesky_posts, "`libipld` and `strptime`"),
}

_REPEATS = {"small": 9, "usual": 9, "ten times": 3}


def imports(posts: Mapping[str, inputs.Posts], folder: Path) -> Iterator[Row]:
    """Time the import of each format at each size. `posts` are one account's, by the name of their size."""
    for kind, (files, baseline, name) in FORMATS.items():
        for size, repeats in _REPEATS.items():
            export = inputs.write_zip(folder / "import.zip", files(posts[size]))
            ours, theirs = side_by_side(repeats, partial(load_account, export), partial(baseline, export))
            yield Row(f"Import of {kind}, {size}", ours, (name, theirs))
