"""Fitting the bundled resources, with a folder for each subject."""
