"""Exports from Threads."""
