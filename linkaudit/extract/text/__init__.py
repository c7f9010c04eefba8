"""Normalising text and counting its features, once for crowd and user alike."""
