"""Writing under the user's real name. It is no export, so it can only be the known side of a pair."""

from linkaudit.importers.descriptor import Platform
from linkaudit.support.i18n import N_

PLATFORM = Platform(key="writing", name=N_("Added writing"), how_to_export="", formats=(), has_follows=False)
