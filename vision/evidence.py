"""What a detector saw, with the other things that it might have been."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from puzzles.marks import Guess, Mark
from vision.page import Box


def ranked(guesses: Iterable[Guess]) -> tuple[Guess, ...]:
    return tuple(sorted(guesses, key=lambda guess: -guess.chance))


def reweighed(guesses: tuple[Guess, ...], weights: Mapping[str, float]) -> tuple[Guess, ...]:
    """The guesses in the light of more evidence: a factor for some of the texts. Their total chance stays."""
    weighed = [Guess(text, chance * weights.get(text, 1.0)) for text, chance in guesses]
    total = sum(guess.chance for guess in weighed)
    scale = sum(guess.chance for guess in guesses) / total if total else 0.0
    return ranked(Guess(text, chance * scale) for text, chance in weighed)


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
    contrast: float = 255.0
    """How far its strokes stand from their ground."""

    @property
    def text(self) -> str:
        return self.guesses[0].value

    @property
    def mark(self) -> Mark:
        return Mark(self.guesses, self.pen, self.box.height)
