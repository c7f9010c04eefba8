"""Writing that the user adds by hand, because it is known to be theirs."""
