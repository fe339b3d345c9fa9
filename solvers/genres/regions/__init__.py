"""Genres in which the grid is divided."""
