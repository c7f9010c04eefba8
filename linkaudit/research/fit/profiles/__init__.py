"""Fitting the Linker, the Guard and their tables."""
