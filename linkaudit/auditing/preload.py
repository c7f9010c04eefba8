"""Loading the bundled tables ahead of an audit, such as while the user is choosing files."""

from linkaudit.crowds.catalogue import crowd_for
from linkaudit.crowds.style_index import load_style_indexes
from linkaudit.extract.gazetteer import gazetteer
from linkaudit.extract.text.identifier import language_identifier
from linkaudit.profiles.model import profile_model
from linkaudit.signals.rarity import bundled_rarity
from linkaudit.support.progress import SILENT, Progress


def preload(language: str, progress: Progress) -> None:
    """Load what most audits need. `language` is the likeliest one of the accounts."""
    preload_tables(progress)
    if crowd := crowd_for(language):
        load_style_indexes(crowd)


def preload_tables(progress: Progress = SILENT) -> None:
    """Load what an audit needs in any language."""
    for load, _ in progress.each((language_identifier, gazetteer, bundled_rarity, profile_model)):
        load()
