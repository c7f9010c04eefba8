"""Fitting the signals' tables and scales."""
