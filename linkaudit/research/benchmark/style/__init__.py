"""Measuring the style model and its verdict."""
