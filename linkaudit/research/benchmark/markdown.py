"""The benchmark's pages, with their tables and figures."""

import io
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from linkaudit.style.curves import wilson_interval
from linkaudit.support.files import write_private

_RESAMPLES = 2000


def table(header: Sequence[str], rows: Iterable[Sequence[object]], left: int = 1) -> str:
    """Return a Markdown table whose first `left` columns are aligned left and the others right."""
    rule = ["---" if column < left else "--:" for column in range(len(header))]
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (header, rule, *rows))


def share_with_interval(share: float, owners: int) -> str:
    """Return a share as a percentage with its 95% Wilson interval, for one trial an owner."""
    low, high = wilson_interval(share, owners)
    return f"{share:.1%} ({100 * low:.1f}-{100 * high:.1f})"


def share_by_owner(outcomes: Sequence[tuple[str, bool]]) -> str:
    """Return the share of hits with a 95% interval from resampling owners, as one's trials are alike."""
    names, hits = zip(*outcomes, strict=True)
    owners = np.unique(names, return_inverse=True)[1]
    drawn = np.random.default_rng(0).integers(owners.max() + 1, size=(_RESAMPLES, owners.max() + 1))
    shares = np.bincount(owners, hits)[drawn].sum(axis=1) / np.bincount(owners)[drawn].sum(axis=1)
    low, high = 100 * np.quantile(shares, (0.025, 0.975))
    return f"{np.mean(hits):.1%} ({low:.1f}-{high:.1f})"


def write_page(path: Path, blocks: Iterable[str]) -> None:
    """Write Markdown blocks to a file, with an empty line between them."""
    write_private(path, ("\n\n".join(blocks) + "\n").encode())


def write_figure(path: Path, figure: Figure) -> None:
    """Write a figure as a PNG file."""
    content = io.BytesIO()
    figure.savefig(content, format="png", dpi=120)
    write_private(path, content.getvalue())
