"""The screen "Check a draft": an editor that marks what would give a post away."""
