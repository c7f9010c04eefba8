"""Every strength and bar that is set by rule, with its reason. No corpus holds one person's hidden slips.

A strength runs from 0 to 1. From 0.5 it makes a pair at risk, and from 0.9 linked. It ranks evidence, and is
no probability.
"""

from typing import NamedTuple

import numpy as np

from linkaudit.model.evidence import AT_RISK, LINKED


class Scale(NamedTuple):
    """The scores at which a signal is at risk and linked."""

    at_risk: float
    linked: float

    def strength(self, score: float) -> float:
        """Return 0 for no score, 0.5 and 0.9 at the two bars, linear between them, and towards 1 beyond."""
        if score > self.linked:
            return 1 - (1 - LINKED) * self.linked / score
        return float(np.interp(score, (0, self.at_risk, self.linked), (0, AT_RISK, LINKED)))


# Ceilings.
LEAD = 0.45  # strangers often share it: shown, but never a verdict
SUSPECT = 0.85  # it puts an account on a short list, and cannot prove more
GIVEN_AWAY = 0.95  # whoever sees it needs nothing else

# One account points to the other.
FOLLOW = 0.3  # a follow list holds hundreds of suspects
ONE_TIE = 0.55  # strangers mention each other too, but it is a ready list of suspects
MANY_TIES = 0.8  # as many as a close friend gets
EARLY_TIE = SUSPECT  # whoever points to an account with no audience already knew of it
PROMPT_SHARE = 0.15  # assumed: the share of anybody's reposts that come within five minutes of the original
BY_CHANCE = 0.05  # a count means something if fewer of the account's contacts than this would reach it

# Copies. A text with a link, or a short one, counts as a part of a copy.
COPIES = Scale(at_risk=0.7, linked=2.9)  # one may be a quotation or a chain letter; three are not chance
IMAGE_COPIES = 1.5  # files are equal only if they come from one device or one download
AT_ONCE_COPIES = 1.5  # nobody else has had the time to copy it
LINKED_TEXT_COPIES = 0.5  # the words around a link are often the page's own
RELINKED_TEXT_COPIES = 0.3  # and more often if the two links differ

# The cosine of what both accounts use. Unrelated accounts pass each lower bar once or twice in 100 pairs.
# Large accounts overlap more, so a bar is added again for every tenfold size beyond 1,000 posts.
CIRCLE = Scale(at_risk=0.018, linked=0.2)
PARTICULARS = Scale(at_risk=0.045, linked=0.3)
MOST_FOR_PARTICULARS = 0.89  # close colleagues name the same towns and people, so it needs something more
NEWS = 0.3  # the weight of a term that both used in one week and never again
CIRCLES_OWN = 0.5  # of what the people whom the accounts repost use too
JARGON = 0.2  # of a rare word that looks like a product, an acronym, a compound or slang
PLAIN_WORD = 0.3  # of a tag or handle that is also a word of the language, and so known to its speakers

# Long phrases in common for each short one. One pair of close colleagues in five passes the first bar, and
# one in 20 the second, as do four in five pairs of one owner. It has the ceiling of the particulars.
PASSAGES = Scale(at_risk=0.08, linked=0.14)
SIGN_OF_A_CIRCLE = 0.35  # passages are compared once contacts, names or towns are this strong

# Codes in links.
OWN_CODE = 0.93  # it goes from page to page with the person
COPIED_CODE = 0.7  # on one page, or among other codes, it may have come along with a copied link
WORD_AS_CODE = LEAD  # letters alone more often name a site or a button than a person

# Personal details.
OWN_ADDRESS = 0.92  # a mailbox is one person's
OFFICE_ADDRESS = 0.4  # "info@" is everybody's
PHONE = 0.8  # strangers also pass on helplines that the tables lack
PASSED_ON_ADDRESS = ONE_TIE  # one account has only reposted it
FULL_NAME = 0.6  # friends write it too
IDENTIFYING_WORD = 0.7  # the user has said that it identifies them
CONFIRMED_WORD = SUSPECT  # the other account shows it too
CONFIRMED_WORDS = 0.93  # and a second one
SMALL_TOWN = 0.55  # a few thousand people keep naming it
LARGE_TOWN = 0.15  # anybody may
PASSING_SPOT = LEAD  # anyone passes through a station once
HAUNT = 0.8  # a spot that both keep returning to is a home or a workplace, which others share

# Timing. The score is a Poisson log-likelihood ratio. Chance passes the first bar about once in 5,000 pairs,
# and real strangers share news, so the second is far higher.
CO_ACTIVITY = Scale(at_risk=6.5, linked=20)

# Apps.
RARE_APP = 0.6  # fewer than ten of the measured accounts use it, and it is a habit of both
UNUSUAL_APP = 0.25  # fewer than one in twelve do
SAME_APP_CHANGE = 0.55  # a new phone shows in both accounts at once

# Identifiers.
SAME_IDENTIFIER = 0.99  # an e-mail address, phone or device
SAME_CONNECTION = GIVEN_AWAY  # one IP address at sign-up or within hours, or several
SAME_IP_ADDRESS = 0.75  # carriers and VPNs hand one address to many people in turn
INTERNAL_IP_ADDRESS = 0.2  # exports record the platform's own machines under these
