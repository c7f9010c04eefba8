"""The titles of the kinds of signal. Each message's code is the signal's `kind`."""

from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

CROSS_REFERENCE = Message("cross_reference", N_("One account points to the other"))
DUPLICATE_CONTENT = Message("duplicate_content", N_("The same text or image"))
SHARED_INTERESTS = Message("shared_interests", N_("Shared contacts, hashtags and links"))
PERSONAL_DETAIL = Message("personal_detail", N_("Names, places and addresses"))
DAILY_RHYTHM = Message("daily_rhythm", N_("Daily rhythm"))
CO_ACTIVITY = Message("co_activity", N_("Active at the same moments"))
CLIENT = Message("client", N_("Posting apps"))
IDENTIFIER = Message("identifier", N_("E-mail, phone, IP address or device"))
