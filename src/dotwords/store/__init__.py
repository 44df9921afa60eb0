"""What is kept on disk, and how people's own files are read."""
