"""Exports from Tumblr."""
