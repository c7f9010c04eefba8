"""The user's results under the tweet paper's models, beside the figures that the paper published."""

from collections.abc import Iterator
from dataclasses import dataclass

from linkaudit.report.charts.chart import NO_VALUE, Chart, Table
from linkaudit.report.charts.features import feature_chart, feature_groups
from linkaudit.report.charts.ranks import posts_seen_chart, shares
from linkaudit.report.papers import PAPERS, Paper
from linkaudit.report.sides import Sides, place
from linkaudit.report.wording import model_name
from linkaudit.style.crowd_match import CROWD_DOES_NOT_FIT
from linkaudit.style.curves import TOPS
from linkaudit.style.paper.published import published_points
from linkaudit.style.results import ModelResult
from linkaudit.support.i18n import N_, _, numeral
from linkaudit.support.messages import Message, Redaction
from linkaudit.support.percent import percent

_USUAL_AR_SIZE = 100  # the one at which the paper states most figures
_LETTERS_SHOWN = 7
_INTRO = Message(
    "paper_intro",
    N_(
        "These are the simple attackers of the 2014 paper. Its figures are averages over thousands of "
        "tweeters in two crowds: prolific ones (Prol) and occasional ones (Low). Top-5 is how often a random "
        "sample of the posts puts the writer among the first five. No verdict rests on these figures."
    ),
)


@dataclass(frozen=True, eq=False, repr=False)
class ModelView:
    """One of the paper's models: its curves by AR size, and the letters that give the user away."""

    model: str
    curve: Chart | None
    letters: Chart | None
    reason: Message | None  # why the model could not run


@dataclass(frozen=True, eq=False, repr=False)
class PaperView:
    """All that the view "Beside the paper" shows."""

    intro: Message
    doubt: Message | None  # the warning, where the crowd does not fit
    ranks: Table  # its keys are the models
    models: tuple[ModelView, ...]
    papers: tuple[Paper, ...] = PAPERS


def paper_view(sides: Sides, redaction: Redaction | None) -> PaperView:
    """Return the table and charts for each of the paper's models that the audit ran."""
    models = [model for model in sides.models if model != "style"]
    rows = [(model, row) for model in models for row in _rows(sides, model)]
    head = [_("Model"), _("Crowd"), _("Your rank"), _("Posts seen")]
    for top in TOPS:
        head += [_("Top-{top}: you").format(top=top), _("Paper")]
    table = Table(head, [row for _model, row in rows], text_columns=2, keys=[model for model, _row in rows])
    style = sides.ranking.models.get("style")
    doubt = CROWD_DOES_NOT_FIT if style and style.rank and not style.crowd_fits else None
    return PaperView(_INTRO, doubt, table, tuple(_model_view(sides, model, redaction) for model in models))


def _rows(sides: Sides, model: str) -> Iterator[list[str]]:
    ranking = sides.ranking
    results = {ranking.crowd.kind if ranking.crowd else "low": ranking.models[model]}
    if prol := ranking.prol.get(model):
        results.setdefault("prol", prol)
    for crowd in ("low", "prol"):
        result = results.get(crowd, ModelResult(0))
        published = [point for point in published_points(model) if point.crowd == crowd]
        if not (result.rank or published):
            continue
        size = _size_to_show(result, {point.ar_size for point in published})
        own = next((shares(point) for point in result.curve if point.ar_size == size), None)
        stated = {
            point.top: ">" * point.at_least + percent(point.share)
            for point in published
            if point.ar_size == size
        }
        tops = [
            share
            for index, top in enumerate(TOPS)
            for share in (percent(own[index]) if own else NO_VALUE, stated.get(top, NO_VALUE))
        ]
        rank = place(result) if result.rank else NO_VALUE
        yield [model_name(model), crowd.title(), rank, numeral(size), *tops]


def _size_to_show(result: ModelResult, published: set[int]) -> int:
    """Return the largest AR size with figures for both the user and the paper, or else for either."""
    own = {point.ar_size for point in result.curve}
    return max(own & published or own or published, default=_USUAL_AR_SIZE)


def _model_view(sides: Sides, model: str, redaction: Redaction | None) -> ModelView:
    result = sides.ranking.models[model]
    curve = posts_seen_chart(sides.ranking, model) if result.curve else None
    groups = feature_groups(result)
    # The letters that stand out can spell a name, so they go wherever names are hidden.
    shown = groups and redaction is None
    letters = feature_chart(result, groups[0], redaction, _LETTERS_SHOWN) if shown else None
    return ModelView(model, curve, letters, result.reason)
