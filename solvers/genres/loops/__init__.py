"""Genres of loops, paths and lines."""
