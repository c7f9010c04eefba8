"""Where a post is on its platform's site. The address is only ever shown, never opened."""

from linkaudit.importers.platforms import platform_of
from linkaudit.model.account import Account


def post_address(account: Account, post_id: str) -> str | None:
    """Return a post's address, or None where the export does not give enough, as with a rounded id."""
    given = (part.addresses[post_id] for part in account.parts if post_id in part.addresses)
    return next(given, None) or platform_of(account).post_address(account.profile, post_id)
