"""Random clues of each layer."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from puzzles.edits import with_value
from puzzles.grid import ARROWS
from puzzles.puzzle import Dot, Puzzle
from samples.generator.search import Change


def in_cell(texts: Iterable[object]) -> Change:
    """One of some clues, in an empty cell."""
    choices = [str(text) for text in texts]

    def change(rng: Random, puzzle: Puzzle) -> Puzzle:
        empty = [cell for cell in puzzle.grid.cells if cell not in puzzle.clues]
        return with_value(puzzle, ("cells", *rng.choice(empty)), rng.choice(choices)) if empty else puzzle

    return change


def arrow(colours: Sequence[str], counts: Sequence[int], ways: str = "^>v<") -> Change:
    """A numbered arrow that has some cells ahead of it."""
    place = in_cell(f"{colour}{count}{way}" for colour in colours for count in counts for way in ways)

    def change(rng: Random, puzzle: Puzzle) -> Puzzle:
        changed = place(rng, puzzle)
        for (r, c), text in changed.clues.items():
            dr, dc = ARROWS.get(text[-1], (0, 0))
            if (r + 2 * dr, c + 2 * dc) not in puzzle.grid:
                return puzzle
        return changed

    return change


def outside(clues: Sequence[object], sides: Sequence[str] = ("top", "bottom", "left", "right")) -> Change:
    def change(rng: Random, puzzle: Puzzle) -> Puzzle:
        side = rng.choice(sides)
        at = (side, rng.randrange(len(getattr(puzzle, side))))
        return puzzle if at in puzzle.outside else with_value(puzzle, at, rng.choice(clues))

    return change


def wall(rng: Random, puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, walls=tuple(sorted({*puzzle.walls, rng.choice(puzzle.grid.borders)})))


def sign(rng: Random, puzzle: Puzzle) -> Puzzle:
    at = ("border", *rng.choice(puzzle.grid.borders))
    return puzzle if set(at[1:]) in map(set, puzzle.less) else with_value(puzzle, at, rng.choice("<>"))


def start(rng: Random, puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, starts=tuple(sorted({*puzzle.starts, rng.choice(puzzle.grid.cells)})))


def listed_letter(rng: Random, puzzle: Puzzle) -> Puzzle:
    return in_cell("".join(puzzle.words))(rng, puzzle)


def centred_dot(rng: Random, puzzle: Puzzle) -> Puzzle:
    row, col = rng.choice(puzzle.grid.cells)
    return replace(puzzle, dots=tuple(sorted({*puzzle.dots, Dot(2 * row + 1, 2 * col + 1)})))


def off_dots(change: Change) -> Change:
    """The same change, unless it puts a clue under a dot."""

    def checked(rng: Random, puzzle: Puzzle) -> Puzzle:
        changed = change(rng, puzzle)
        return puzzle if any(cell in changed.clues for dot in changed.dots for cell in dot.cells) else changed

    return checked


def moved_border(rng: Random, puzzle: Puzzle) -> Puzzle:
    """One cell given to the region of a neighbour."""
    cell = rng.choice(puzzle.grid.cells)
    row, col = rng.choice(puzzle.grid.neighbours(cell))
    return with_value(puzzle, ("regions", *cell), puzzle.regions[row][col])
