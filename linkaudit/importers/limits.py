"""The limits on what an import accepts, set well above real exports. See docs/reference/exports.md."""

MEGABYTE = 1 << 20

POSTS = 2_000_000  # records of one account, reposts included
ACCOUNTS = 50
FILES = 500_000  # in one archive or folder
INDEX_BYTES = 128 * MEGABYTE  # a zip's directory, or a header in a tar
FOLDER_DEPTH = 32
STREAMED_BYTES = 4096 * MEGABYTE  # a file that is read piece by piece
HELD_BYTES = 512 * MEGABYTE  # what must be in memory at once: a CSV or .car file, follows, a tar's text files
SMALL_FILE_BYTES = 32 * MEGABYTE  # a picture or an account file
RECORD_BYTES = 8 * MEGABYTE  # JSON in which no post ends, so any post of half this size fits
COMPRESSION_RATIO = 400  # posts shrink 5 to 50 times, and deflate cannot pass 1,032
RATIO_FREE_BYTES = 16 * MEGABYTE  # below this size any ratio is harmless
