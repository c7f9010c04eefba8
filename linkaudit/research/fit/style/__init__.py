"""Fitting the style verdict."""
