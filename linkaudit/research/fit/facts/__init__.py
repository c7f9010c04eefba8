"""Fitting the word lists and guessers of the facts check."""
