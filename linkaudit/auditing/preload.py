"""Loading the bundled tables ahead of an audit, such as while the user is choosing files."""

from linkaudit.places import gazetteer
from linkaudit.progress import Progress
from linkaudit.reference.crowds import crowd_for
from linkaudit.reference.profile_model import profile_model
from linkaudit.reference.signal_tables import bundled_rarity
from linkaudit.reference.style_index import load_style_index
from linkaudit.text.language import language_identifier


def preload(language: str, progress: Progress) -> None:
    """`language` is the likeliest one of the accounts."""
    for load, _ in progress.each((language_identifier, bundled_rarity, profile_model, gazetteer)):
        load()
    if crowd := crowd_for(language):
        load_style_index(crowd)
