"""Measuring whether the advice helps."""
