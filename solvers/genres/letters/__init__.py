"""Genres in which letters are written."""
