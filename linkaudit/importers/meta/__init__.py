"""What Meta's downloads for Instagram and Threads have in common."""
