"""Exports from Instagram."""
