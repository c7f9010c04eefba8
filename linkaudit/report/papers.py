"""The two papers that LinkAudit implements."""

from dataclasses import dataclass

from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message


@dataclass(frozen=True)
class Paper:
    """A citation, which is never translated, and what LinkAudit takes from the paper."""

    title: str
    authors: str
    venue: str
    used_for: Message

    @property
    def citation(self) -> str:
        """Return the authors, title and venue on one line."""
        return f"{self.authors}, “{self.title}”, {self.venue}"


TWEET_LINKABILITY = Paper(
    "Are 140 Characters Enough? A Large-Scale Linkability Study of Tweets",
    "Mishari, Kaafar, Tsudik and Oguz",
    "2014 (arXiv 1406.2746)",
    Message("from_tweet_paper", N_("Linking by letters, letter pairs and hashtags")),
)
PROFILE_MATCHING = Paper(
    "On the Reliability of Profile Matching Across Large Online Social Networks",
    "Goga et al.",
    "KDD 2015 (arXiv 1506.02289)",
    Message("from_profile_paper", N_("Matching profiles, with ACID, the Linker and the Guard")),
)
PAPERS = (TWEET_LINKABILITY, PROFILE_MATCHING)
