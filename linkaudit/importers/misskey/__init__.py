"""Exports from Misskey."""
