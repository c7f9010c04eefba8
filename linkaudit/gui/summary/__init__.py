"""The Summary screen: one page for someone else to read, with room for notes."""
