"""Timing every feature beside a baseline."""
