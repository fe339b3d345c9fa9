"""What a detector saw, with the other things that it might have been."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from vision.page import Box


class Guess(NamedTuple):
    text: str
    chance: float


@dataclass(frozen=True)
class Label:
    """A run of glyphs on one line: "7", "12+", "3", "→"."""

    guesses: tuple[Guess, ...]
    """Over the whole alphabet, likeliest first. The text "" stands for a speck or a mark that is no glyph."""
    box: Box
    """In cells, as a View places things, if it belongs to a grid; else in page pixels."""
    light: bool = False
    """Printed light on a dark fill."""
    pen: float = 0.0
    """The chance that it was written by hand."""

    @property
    def text(self) -> str:
        return self.guesses[0].text
