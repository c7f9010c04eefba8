"""What is read from one account, once, for every check to use."""
