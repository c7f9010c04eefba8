"""Loading the bundled tables ahead of an audit, such as while the user is choosing files."""

from linkaudit.crowds.catalogue import crowd_for
from linkaudit.crowds.style_index import has_style_index, load_style_index
from linkaudit.extract.gazetteer import gazetteer
from linkaudit.extract.text.identifier import language_identifier
from linkaudit.extract.text.views import VIEWS
from linkaudit.profiles.model import profile_model
from linkaudit.signals.rarity import bundled_rarity
from linkaudit.support.progress import Progress


def preload(language: str, progress: Progress) -> None:
    """Load what most audits need. `language` is the likeliest one of the accounts."""
    for load, _ in progress.each((language_identifier, bundled_rarity, profile_model, gazetteer)):
        load()
    if crowd := crowd_for(language):
        for view in VIEWS:
            if has_style_index(crowd, view):
                load_style_index(crowd, view)
