"""Exports from Reddit."""
