"""Building the bundled crowds."""
