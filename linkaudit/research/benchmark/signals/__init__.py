"""Measuring the signals and the whole verdict."""
