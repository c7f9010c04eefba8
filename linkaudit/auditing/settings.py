"""The settings of an audit."""

from dataclasses import dataclass, field
from datetime import date

from linkaudit.crowds.catalogue import Crowd


@dataclass(frozen=True)
class Settings:
    """The arguments of an audit with their defaults filled in, so that it can be run again."""

    models: tuple[str, ...]
    ar_sizes: tuple[int, ...]
    network_size: int
    seed: int
    crowd: Crowd | None  # the user's choice; None picks one by language
    identifying_words: tuple[str, ...] = field(repr=False)
    since: date | None = None  # of secret accounts, only the posts from this day on are audited
    # What the user says that everyone around them uses: "@name", "#tag", a site or a word. It never counts.
    common_terms: tuple[str, ...] = field(default=(), repr=False)
