"""Measuring the profile check."""
