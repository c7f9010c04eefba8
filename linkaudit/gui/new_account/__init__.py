"""The "New account" screen: setting one up, trying its profile, and what to leave behind."""
