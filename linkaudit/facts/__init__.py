"""The fourth check: what a stranger can learn about the writer from an account's public posts."""
