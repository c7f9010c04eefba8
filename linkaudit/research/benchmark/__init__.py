"""Measuring the product, with a folder for each subject."""
