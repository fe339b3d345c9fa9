"""A star that is printed in a cell, as the goal of a path."""

from __future__ import annotations

from typing import ClassVar

from puzzles.clues.figures import Figure


class Star(Figure):
    symbols: ClassVar = {"*": "star"}
    hint = "* (a star)"
    buttons = (("*", "Star"),)
    signs: ClassVar = {"★": "*", "☆": "*"}
