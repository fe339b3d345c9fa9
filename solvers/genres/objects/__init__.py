"""Genres in which objects are placed."""
