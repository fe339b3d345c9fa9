"""The genres that have not moved to one file each."""
