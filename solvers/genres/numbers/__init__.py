"""Genres in which numbers are written."""
