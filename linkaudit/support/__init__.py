"""What any program needs: files, progress, threads, translation and preferences."""
