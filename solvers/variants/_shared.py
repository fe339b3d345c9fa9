"""What several variants have in common: their objections, and rules about pairs of cells."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from puzzlelens.kit import *

Objection = Callable[[Genre], str | None]


def unless_latin(genre: Genre) -> str | None:
    return None if genre.latin else "it does not have each number once in a line"


def unless_free_for(*keys: str) -> Objection:
    """For a variant that adds clues under these keys to a Latin square."""

    def objection(genre: Genre) -> str | None:
        if any(genre.outside if key == "top" else genre.layer_with(key) for key in keys):
            return unless_latin(genre) or "it already has clues of that kind"
        return unless_latin(genre) or (None if genre.solution == solutions.NUMBERS else "some cells have no number")

    return objection


def unless_counts(genre: Genre) -> str | None:
    if any(variant.disguise for variant in genre.variants):
        return "its numbers are already disguised"
    return None if genre.counts else "its clues are not counts"


def pairs(grid: Grid, steps: Iterable[Step]) -> Iterator[tuple[Cell, Cell]]:
    """Each two cells that are one of these steps apart."""
    return ((cell, moved(cell, step)) for step in steps for cell in grid.cells if moved(cell, step) in grid)


def never_apart_by(gaps: Iterable[int], numbers: Numbers, cells: Iterable[tuple[Cell, Cell]]) -> None:
    """In no pair of cells is the second number the first plus one of the gaps."""
    for a, b in cells:
        clashes = ((n, n + gap) for n in numbers[a].options if isinstance(n, int) for gap in gaps)
        numbers.model.require((numbers[a] != n) | (numbers[b] != other) for n, other in clashes)


def check_gaps(filled: Filled, distances: tuple[int, int], gap: int, rule: str) -> Violations:
    """No two numbers differ by the gap that lie so many lines apart one way, and so many the other way."""
    near, far = distances
    offsets = {(dr, dc * sign) for dr, dc in ((near, far), (far, near)) for sign in (1, -1)}
    for r, c in filled.cells:
        for other in [(r + dr, c + dc) for dr, dc in offsets if (dr, dc) > (0, 0)]:
            if len(both := filled.values([(r, c), other])) == 2 and abs(both[0] - both[1]) == gap:
                yield filled.broken(rule, [(r, c), other])


def one_more_dot(colours: str) -> Callable[[Random, Puzzle], Keys]:
    def make(rng: Random, puzzle: Puzzle) -> Keys:
        return {"edge_dots": (*puzzle.edge_dots, EdgeClue(*rng.choice(puzzle.grid.borders), rng.choice(colours)))}

    return make
