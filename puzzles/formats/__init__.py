"""Puzzles as text, JSON and links."""
