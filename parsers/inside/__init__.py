"""Parsers of what is drawn inside a grid, one for each kind of clue and layer."""
