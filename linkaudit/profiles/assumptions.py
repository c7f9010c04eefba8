"""Everything that the profile check assumes for want of data. Nothing here is measured, or from the paper."""

from collections.abc import Mapping

from linkaudit.profiles.model import Rates
from linkaudit.profiles.results import AttributeKey
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

DEFAULT_NETWORK_SIZE = 500_000_000  # about that of X

# Impersonators: the share of people who have one, and the chance that one fails to copy an attribute.
IMPERSONATED = 0.01
NOT_COPIED: Mapping[AttributeKey, float] = {
    "real_name": 0.05,
    "screen_name": 0.3,
    "location": 0.3,
    "photo": 0.1,
    "friends": 0.9,
    "bio": 0.3,
    "website": 0.5,
}

RATES: Mapping[AttributeKey, Rates] = {
    "photo": Rates(availability=0.7, consistency=0.3, pairs=0),
    "friends": Rates(availability=0.8, consistency=0.4, pairs=0),
}

# A picture is taken to be the user's own. A stock photo or a meme cannot be recognised offline.
PICTURE_LOOK_ALIKES = 0.01  # strangers who show it, in a network of the default size
SAME_PICTURE_EVIDENCE = 32.0

# The share of the shorter follow list that is also in the longer one, as a beta distribution.
OWNER_OVERLAP = (0.7, 2.0)
STRANGER_OVERLAP = (0.4, 15.0)
POPULAR_ACCOUNTS = 20_000  # a list of this length holds half of what any stranger follows
LEAST_FRIENDS_EVIDENCE = -1.0  # an owner may keep the lists apart on purpose
# Everyone in a tight circle follows the same people, so no overlap says more than this.
MOST_FRIENDS_EVIDENCE = 8.0

# The crowd is too small to show anything rarer than this many nats. Beyond it, rarity is taken at face value.
RAREST_MEASURED = 16.0
# Too few strangers' bios reach these scores to measure. A copied bio's evidence goes on rising as before.
COPIED_BIO_SCORES = (35.0, 120.0)
COPIED_BIO_EVIDENCE = (0.0, 14.0)

SENTENCES = (
    Message(
        "assumed_impersonators",
        N_("There is no data on impersonators. {share:.0%} of people are assumed to have one."),
        share=IMPERSONATED,
    ),
    Message(
        "assumed_photos",
        N_(
            "There is no data on how people reuse photos. A picture is assumed to be your own, not a stock "
            "photo or a meme. Two different photos of one face are not recognised."
        ),
    ),
    Message(
        "assumed_friends",
        N_("There is no data on follow lists. Strangers are assumed to share a few in a hundred of theirs."),
    ),
    Message(
        "assumed_openness",
        N_(
            "Measured figures come from people who published their own links. People who keep their accounts "
            "apart are less consistent."
        ),
    ),
)
