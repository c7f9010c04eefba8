"""Fitting and measuring. Only `linkaudit refit` and `linkaudit benchmark` import this."""
