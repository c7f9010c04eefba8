"""The "What to do" screen: the decision on one secret account, its list of steps, and a what-if."""
