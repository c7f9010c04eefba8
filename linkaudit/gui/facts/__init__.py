"""The screen of personal facts: what a stranger can learn from one account."""
