"""Links, handles and hashtags as they stand in a post."""

import re

import regex

# Private-use characters stand for what is masked, so that no letter count sees them.
LINK_MARK = "\ue000"
HANDLE_MARK = "\ue001"
HASHTAG_MARK = "\ue002"
QUOTE_MARK = "\ue003"

# `re` finds links twice as fast as `regex`, provided that each choice opens with one plain character.
LINK = re.compile(
    r"(?:h[tT][tT][pP][sS]?://|H[tT][tT][pP][sS]?://|www\.(?<!\wwww\.)|pic\.(?<!\wpic\.)twitter\.com/)"
    r"[^\s<>\"“”\u3000-\u9fff\uff00-\uffef]*"
)
# A host may follow the name: "@ann@example.org" on Mastodon, "@ann.bsky.social" on Bluesky.
HANDLE = regex.compile(r"@(?<![A-Za-z0-9_]@)[A-Za-z0-9_]+(?:@[\w-]+(?:\.[\w-]+)+|[\w-]*\.bsky\.social)?")
HASHTAG = regex.compile(r"#(?<![\w&]#)\d*[^\W\d]\w*")
