"""Fitting what the advice needs."""
