"""The plain records that every layer shares: an account, and evidence about a pair."""
