"""Fitting all that the style verdict bundles: the surface projection, jargon, norms and the calibration."""

from dataclasses import dataclass
from pathlib import Path

from linkaudit.crowd_building.corpus import CorpusAccount, read_corpus
from linkaudit.crowds.catalogue import Crowd
from linkaudit.research.fit.style.calibration import fit_calibration
from linkaudit.research.fit.style.folds import Fold, held_out_crowds
from linkaudit.research.fit.style.jargon import JargonFitter, save_jargon
from linkaudit.research.fit.style.norms import usual_writing
from linkaudit.research.fit.style.populations import Group, groups
from linkaudit.research.fit.style.surface import SurfaceFitter, save_surface
from linkaudit.research.fit.style.trials import Trial, run_trials, surface_fitter
from linkaudit.style import calibration, norms
from linkaudit.support.files import write_json
from linkaudit.support.progress import Progress


@dataclass(frozen=True, eq=False, repr=False)
class Study:
    """What the refit and the benchmark both start from."""

    accounts: list[CorpusAccount]
    crowds: list[tuple[Fold, Crowd]]
    groups: list[Group]
    surfaces: SurfaceFitter
    jargons: JargonFitter
    trials: list[Trial]


def study(data: Path, seed: int, progress: Progress) -> Study:
    """Return the corpora's trials, with the crowds and populations that they were run on."""
    accounts = list(read_corpus([data / "corpora"], progress.part(0, 0.02)))
    crowds = [(fold, crowd) for fold, crowd, _ in held_out_crowds(accounts, seed, progress.part(0.02, 0.4))]
    owners = groups(accounts, [fold for fold, _ in crowds], seed)
    fitters = surface_fitter(owners), JargonFitter(accounts)
    return Study(
        accounts, crowds, owners, *fitters, run_trials(owners, crowds, *fitters, progress.part(0.4, 1))
    )


def refit(data: Path, out: Path, seed: int, progress: Progress) -> None:
    """Write the four files of `resources/style`."""
    studied = study(data, seed, progress)
    out.joinpath(*calibration.FILE).parent.mkdir(parents=True, exist_ok=True)
    save_surface(studied.surfaces.fit(), out)
    save_jargon(studied.jargons.fit(), out)
    write_json(out.joinpath(*norms.FILE), usual_writing(studied.surfaces.early_records()))
    write_json(out.joinpath(*calibration.FILE), fit_calibration(studied.trials))
