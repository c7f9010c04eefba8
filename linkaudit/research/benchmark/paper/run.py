"""The paper's experiments beside its published figures; then the fairness of the app's ranks."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from linkaudit.auditing.arguments import DEFAULT_AR_SIZES
from linkaudit.crowd_building.corpus import read_corpus
from linkaudit.research.benchmark.markdown import table, write_page
from linkaudit.research.benchmark.paper.experiments import Split, linkability, owner_ranks, split
from linkaudit.research.benchmark.paper.fairness import fairness
from linkaudit.research.benchmark.paper.figures import Panel, draw_panels
from linkaudit.research.benchmark.paper.sets import HELD_BACK, PaperSets, paper_sets
from linkaudit.research.fit.crowds.recipes import CROWD_SOURCES
from linkaudit.style.curves import SHORT_LIST
from linkaudit.style.paper.naive_bayes import BETA, PAPER_MODELS, combined_model
from linkaudit.style.paper.published import BY_AR_SIZE, BY_USERS, PublishedPoint
from linkaudit.support.progress import Progress

Ranks = Mapping[int, NDArray[np.intp]]  # by AR size

_AR_SIZE = "Posts seen (AR size)"
_USER_COUNTS = (SHORT_LIST, 100, 300, 1_000, 5_000)
_SWEEP_AR_SIZE = 20  # with 100 posts, a set as small as ours is solved at nearly every beta
_PAPER_DUAL_OWNERS = 14
_TOO_FEW = "The corpus has too few such accounts."
_CELLS = "Cells are Top-1 / Top-5 / Top-10, in per cent."


def run(data: Path, out: Path, seed: int, progress: Progress) -> None:
    """Repeat the paper's experiments, and write their tables and figures into `out`."""
    corpus = read_corpus([data / "corpora"], progress.part(0, 0.15))
    accounts = [
        account for account in corpus if account.lang == "en" and account.source.startswith(CROWD_SOURCES)
    ]
    sets = paper_sets(accounts, seed, progress.part(0.15, 0.45))
    named = {"prol": sets.prol, "low": sets.low, "short": sets.short}
    runs = [(model, name) for model in ("unigram", "bigram") for name in named if len(named[name]) > 1]
    ranks = {
        (model, name): owner_ranks(PAPER_MODELS[model], named[name], _ar_sizes(named[name]), part)
        for (model, name), part in progress.part(0.45, 0.5).each(runs)
    }
    page = [
        "# The paper's models",
        f"Seed {seed}. The paper's sets have 8,262 (Prol) and 10,000 (Low) users; smaller sets are easier.",
        "## AR size (sections 5.1 and 5.2)",
        *_by_ar_size(ranks, out),
        "## Number of users (section 5.3)",
        *_by_users(ranks, out),
        "## Hashtags (section 5.4)",
        *_hashtags(sets.tagged, out, progress.part(0.5, 0.55)),
        "## Dual accounts (section 5.5)",
        *_dual(sets, out, progress.part(0.55, 0.6)),
        "## Fair ranks",
        *fairness(accounts, seed, progress.part(0.6, 1)),
    ]
    write_page(out / "paper.md", page)


def _by_ar_size(ranks: Mapping[tuple[str, str], Ranks], out: Path) -> Iterator[str]:
    panels = [
        _ar_size_panel(f"{model}, {name.title()}", by_size, _published(BY_AR_SIZE, model, name))
        for (model, name), by_size in ranks.items()
    ]
    yield from _show(panels, _AR_SIZE, out / "paper-ar-size.png")


def _by_users(ranks: Mapping[tuple[str, str], Ranks], out: Path) -> Iterator[str]:
    panels = []
    for (model, name), by_size in ranks.items():
        size = max(by_size)
        users = len(by_size[size])
        counts = [*(count for count in _USER_COUNTS if count < users), users]
        ratios = {count: linkability(by_size[size], users, count) for count in counts}
        points = [*_published(BY_USERS, model, name), *_published(BY_AR_SIZE, model, name)]
        published = [(point.users, point) for point in points if point.ar_size == size]
        panels.append(Panel(f"{model}, {name.title()}, {size} posts", users, ratios, published))
    yield from _show(panels, "Users", out / "paper-users.png", columns=_USER_COUNTS)


def _hashtags(tagged: Sequence[Split], out: Path, progress: Progress) -> Iterator[str]:
    if len(tagged) < 2:
        yield _TOO_FEW
        return
    models = {"hashtags alone": 0.0, "letters alone": 1.0, f"combined at beta {BETA}": BETA}
    panels = [
        _ar_size_panel(
            title,
            owner_ranks(combined_model(beta), tagged, DEFAULT_AR_SIZES, part),
            [] if beta else _published(BY_AR_SIZE, "hashtag", "prol"),
        )
        for (title, beta), part in progress.part(0, 0.3).each(list(models.items()))
    ]
    yield "Prol users' posts with a hashtag, if they have 300. In the paper, combining adds 8-13 to Top-1."
    yield from _show(panels, _AR_SIZE, out / "paper-hashtags.png")

    within_irs = [split(owner.owner, owner.identified, HELD_BACK) for owner in tagged]
    sweep = {}
    for beta, part in progress.part(0.3, 1).each([step / 10 for step in range(11)]):
        ranks = owner_ranks(combined_model(beta), within_irs, [_SWEEP_AR_SIZE], part)
        sweep[beta] = linkability(ranks[_SWEEP_AR_SIZE], len(tagged))
    best = max(sweep, key=lambda beta: sum(sweep[beta]))
    yield f"The sweep splits the IRs again and sees no AR. Its best beta is {best}; the paper's is {BETA}."
    yield from _show([Panel(f"{_SWEEP_AR_SIZE} posts", len(tagged), sweep)], "Beta", out / "paper-beta.png")


def _dual(sets: PaperSets, out: Path, progress: Progress) -> Iterator[str]:
    dual = sets.dual
    if len(dual) < 2:
        yield _TOO_FEW
        return
    owners = {owner.owner for owner in dual}
    crowds = {"alone": [], "merged with Prol": sets.prol, "merged with Low": sets.low}
    panels = []
    for (title, crowd), part in progress.each(list(crowds.items())):
        merged = [*dual, *(other for other in crowd if other.owner not in owners)]
        ranks = owner_ranks(PAPER_MODELS["bigram"], merged, DEFAULT_AR_SIZES, part)
        if not crowd and len(dual) > _PAPER_DUAL_OWNERS:
            few = {size: linkability(each, len(dual), _PAPER_DUAL_OWNERS) for size, each in ranks.items()}
            panels.append(Panel("among as few as the paper's", _PAPER_DUAL_OWNERS, few))
        ratios = {size: linkability(each[: len(dual)], len(merged)) for size, each in ranks.items()}
        panels.append(Panel(title, len(merged), ratios))
    yield (
        f"The bigram model on {len(dual)} politicians: the office account is the IR and the campaign account "
        "the AR. Staff write much of both. The paper's 14 owners reach a Top-1 of 100% from 20 posts alone, "
        "and from more than 20 when merged with either set."
    )
    yield from _show(panels, _AR_SIZE, out / "paper-dual.png")


def _ar_sizes(owners: Sequence[Split]) -> list[int]:
    return [size for size in DEFAULT_AR_SIZES if all(size <= len(owner.anonymous) for owner in owners)]


def _published(points: Sequence[PublishedPoint], model: str, crowd: str) -> list[PublishedPoint]:
    return [point for point in points if (point.model, point.crowd) == (model, crowd)]


def _ar_size_panel(title: str, ranks: Ranks, published: Sequence[PublishedPoint]) -> Panel:
    users = len(ranks[min(ranks)])
    ratios = {size: linkability(each, users) for size, each in ranks.items()}
    return Panel(title, users, ratios, [(point.ar_size, point) for point in published])


def _show(panels: Sequence[Panel], axis: str, figure: Path, columns: Sequence[float] = ()) -> Iterator[str]:
    """A table and a figure of the same panels."""
    if not panels:
        yield _TOO_FEW
        return
    columns = columns or sorted({x for panel in panels for x in panel.ratios})
    rows = [
        [
            panel.title,
            f"{panel.users:,}",
            *(" / ".join(f"{100 * share:.0f}" for share in panel.ratios.get(x, ())) for x in columns),
            "; ".join(_quoted(x, point) for x, point in panel.published),
        ]
        for panel in panels
    ]
    yield f"Columns: {axis[0].lower()}{axis[1:]}. {_CELLS}"
    yield table(["Experiment", "Users", *(f"{x:,}" for x in columns), "Published"], rows)
    draw_panels(panels, axis, figure)
    yield f"![Linkability by {axis}]({figure.name})"


def _quoted(x: float, point: PublishedPoint) -> str:
    return f"Top-{point.top} at {x:,}: {'over ' * point.at_least}{100 * point.share:.0f}"
