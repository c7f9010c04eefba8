"""Repeating the tweet linkability paper's experiments."""
