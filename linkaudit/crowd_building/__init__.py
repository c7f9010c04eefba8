"""Building a crowd from a corpus, for `linkaudit crowd build` and for the bundled crowds."""
