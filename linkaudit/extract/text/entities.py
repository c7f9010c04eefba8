"""Links, handles and hashtags as they stand in a post."""

import regex

# Private-use characters stand for what is masked, so that no letter count sees them.
LINK_MARK = "\ue000"
HANDLE_MARK = "\ue001"
HASHTAG_MARK = "\ue002"
QUOTE_MARK = "\ue003"

LINK = regex.compile(
    r"(?:[hH][tT][tT][pP][sS]?://|\bwww\.|\bpic\.twitter\.com/)[^\s<>\"“”\u3000-\u9fff\uff00-\uffef]*"
)
# A host may follow the name: "@ann@example.org" on Mastodon, "@ann.bsky.social" on Bluesky.
HANDLE = regex.compile(r"@(?<![A-Za-z0-9_]@)[A-Za-z0-9_]+(?:@[\w-]+(?:\.[\w-]+)+|[\w-]*\.bsky\.social)?")
HASHTAG = regex.compile(r"#(?<![\w&]#)\d*[^\W\d]\w*")
