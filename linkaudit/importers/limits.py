"""The limits on what an import accepts, set well above real exports. See docs/reference/exports.md."""

MEGABYTE = 1 << 20

# An audit needs about 1.1 GB for a million posts and 0.1 GB for a million words, so these keep it under 5 GB.
POSTS = 1_000_000  # records of all accounts together, reposts and deleted posts included
CHARACTERS = 150_000_000  # in their texts
UNSPACED_WEIGHT = 6  # a character of a script without spaces is read as a word, and counts as so many

ACCOUNTS = 50
FILES = 500_000  # in one archive or folder
INDEX_BYTES = 128 * MEGABYTE  # a zip's directory, or a header in a tar
FOLDER_DEPTH = 32
ARCHIVE_DEPTH = 2  # archives inside the chosen one
STREAMED_BYTES = 4096 * MEGABYTE  # a file that is read piece by piece
HELD_BYTES = 512 * MEGABYTE  # what must be in memory at once: a CSV or .car file, follows, inner archives
SMALL_FILE_BYTES = 32 * MEGABYTE  # a picture, an account file, a page or a document
RECORD_BYTES = 8 * MEGABYTE  # JSON in which no post ends, so any post of half this size fits
COMPRESSION_RATIO = 400  # posts shrink 5 to 50 times, and deflate cannot pass 1,032
RATIO_FREE_BYTES = 16 * MEGABYTE  # below this size any ratio is harmless
