"""The bundled crowds, and whose published data they are counted from."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from linkaudit.crowd_building.build import Recipe, build_crowd
from linkaudit.crowd_building.corpus import LEAST_USERS, CorpusAccount, corpus_files, read_corpus
from linkaudit.support.i18n import N_
from linkaudit.support.progress import SILENT, Progress

_PAN_2017 = "PAN 2017 author profiling corpus: Rangel, Rosso, Potthast and Stein"
_PAN_2016 = "PAN 2016 author profiling corpus: Rangel et al."
_SUMAN = "Suman, Raj, Saha and Bhattacharyya 2021; probably a sample of Schwartz et al. 2013"
_CONGRESS = "Tweets of Congress: Alex Litel (MIT licence for the publisher's work)"
_SELF_PUBLISHED = "People who published their own exports"
_TERMS = N_(
    "No licence covers the posts themselves, so this crowd holds statistics only: no post, name or label."
)

# The other sources stay out of every crowd, so that they can stand for writers whom no crowd has.
CROWD_SOURCES = ("pan17", "pan16", "schwartz13", "selfpublished", "congress")

BUNDLED = {
    "low-en": Recipe(
        "en",
        years="2007-2023",
        description=N_("Mostly ordinary users of about 2016, with US politicians and some developers."),
        credits=(_PAN_2017, _PAN_2016, _SUMAN, _CONGRESS, _SELF_PUBLISHED),
        terms=_TERMS,
        least_users=LEAST_USERS,
    ),
    "prol-en": Recipe(
        "en",
        kind="prol",
        years="2007-2023",
        description=N_("A small crowd of prolific accounts, mostly politicians. For reference only."),
        credits=(_CONGRESS, _PAN_2016, _SELF_PUBLISHED),
        terms=_TERMS,
        least_users=LEAST_USERS,
    ),
    "low-es": Recipe(
        "es",
        years="2016-2017",
        description=N_("Ordinary Spanish-speaking users of about 2016."),
        credits=(_PAN_2017, _SELF_PUBLISHED),
        terms=_TERMS,
        least_users=LEAST_USERS,
    ),
    "low-ar": Recipe(
        "ar",
        years="2016-2017",
        description=N_("Ordinary Arabic-speaking users of about 2016."),
        credits=(_PAN_2017,),
        terms=_TERMS,
        least_users=LEAST_USERS,
    ),
}


def read_sources(
    data: Path, sources: Sequence[str] = CROWD_SOURCES, progress: Progress = SILENT
) -> Iterator[CorpusAccount]:
    """Yield the accounts of the corpus files whose names start with one of `sources`."""
    files = [file for file in corpus_files([data / "corpora"]) if file.name.startswith(tuple(sources))]
    return read_corpus(files, progress)


def refit(data: Path, out: Path, seed: int, progress: Progress) -> None:
    """Build every bundled crowd."""
    for (name, recipe), part in progress.each(list(BUNDLED.items())):
        accounts = read_sources(data, progress=part.part(0, 0.5))
        build_crowd(accounts, out / "crowds" / name, recipe, seed, part.part(0.5, 1))
