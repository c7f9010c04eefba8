"""The format of a crowd, and loading one."""
