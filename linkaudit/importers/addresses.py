"""Where a post is on its platform's site. The address is only ever shown, never opened."""

from urllib.parse import quote

from linkaudit.model.account import Account


def post_address(account: Account, post_id: str) -> str | None:
    """None where the export does not give enough, such as an id that a spreadsheet has rounded."""
    profile = account.profile
    name, post = quote(profile.screen_name or "", safe=""), quote(post_id, safe="")
    if not post:
        return None
    if account.platform == "x":
        return f"https://x.com/{name or 'i/web'}/status/{post}"
    if account.platform == "mastodon":
        return f"https://{quote(profile.host, safe=':')}/@{name}/{post}" if name and profile.host else None
    return (
        f"https://bsky.app/profile/{quote(profile.account_id, safe=':')}/post/{post}"
        if profile.account_id
        else None
    )
