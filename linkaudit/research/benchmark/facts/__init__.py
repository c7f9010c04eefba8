"""Measuring the facts check."""
