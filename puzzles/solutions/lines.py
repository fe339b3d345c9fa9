"""Lines through the centres of cells. A value is the cell's exits in the order NESW, "." if unused, "#" if shaded."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import TYPE_CHECKING

from puzzles.grid import STEPS, Cell, between, centre
from puzzles.marks import Drawn, MarkKind, Marks, fill, line
from puzzles.solutions.kind import (
    MARKED,
    UNMARKED,
    UNTOUCHED,
    PenpaMode,
    SolutionKind,
    figure_in,
    is_filled,
    open_values,
    seen,
)

if TYPE_CHECKING:
    from puzzles.puzzle import Matrix, Puzzle

WAY_WORDS = {"N": "up", "E": "right", "S": "down", "W": "left"}


@dataclass(frozen=True, repr=False)
class Lines(SolutionKind):
    noun: str
    exits: tuple[int, ...]
    """How many exits a cell that is used may have."""
    most_abreast: int = 1
    """How many lines may join two cells. An exit is written once for each."""

    made_of_lines = True

    def values(self, puzzle: Puzzle) -> tuple[str, ...]:
        return (*(exits for exits in self._all_exits() if len(exits) in self.exits), UNMARKED, MARKED)

    def allows(self, puzzle: Puzzle, value: str) -> bool:
        """An entry may have only some of its cell's exits, and a mistaken one too many."""
        return value in (UNMARKED, MARKED) or value in self._all_exits()

    def _all_exits(self) -> list[str]:
        counts = product(range(self.most_abreast + 1), repeat=len(STEPS))
        return ["".join(way * n for way, n in zip(STEPS, count, strict=True)) for count in counts]

    def words(self, value: str) -> str:
        if value in (MARKED, UNMARKED):
            return "is shaded" if value == MARKED else f"has no {self.noun}"
        ways = [WAY_WORDS[way] + " (twice)" * (count > 1) for way, count in Counter(value).items()]
        return f"has a {self.noun} going {', '.join(ways[:-1])}{' and ' * (len(ways) > 1)}{ways[-1]}"

    def draw_cell(self, cell: Cell, values: Mapping[Cell, str]) -> Iterator[Drawn]:
        if values[cell] == MARKED:
            yield fill(centre(cell), "grey")
        for way, (dr, dc) in STEPS.items():
            if count := values[cell].count(way):
                yield line(between(cell, (cell[0] + dr, cell[1] + dc)), "double" if count > 1 else "thin")

    def read_cell(self, puzzle: Puzzle, marks: Marks, cell: Cell) -> str:
        exits = ""
        for way, (dr, dc) in STEPS.items():
            other = cell[0] + dr, cell[1] + dc
            if other in puzzle.grid and (stroke := seen(marks, MarkKind.LINE, between(cell, other))):
                exits += way * (self.most_abreast if stroke in ("double", "tube") else 1)
        if exits:
            return exits
        figure = figure_in(marks, cell)
        return MARKED if is_filled(marks, cell) or figure in ("square-black", "square-grey") else UNTOUCHED

    def wrong(self, puzzle: Puzzle, entries: Matrix, solution: Matrix) -> list[Cell]:
        """To shade a cell that merely stays unused is no mistake."""
        return [
            (r, c)
            for (r, c), value in open_values(puzzle, entries).items()
            if (
                solution[r][c] not in (MARKED, UNMARKED)
                if value == MARKED
                else Counter(value) - Counter(solution[r][c])
            )
        ]

    def missing(self, puzzle: Puzzle, entries: Matrix, solution: Matrix) -> list[Cell]:
        return [
            (r, c)
            for (r, c), value in open_values(puzzle, solution).items()
            if value != UNMARKED and Counter(value) - Counter(entries[r][c])
            if value != MARKED or (r, c) not in puzzle.clues
        ]


_DRAW = PenpaMode("combi", "linex", ("loopline",))

LOOP = Lines("loop", "loop-turns", ("loop", "shading"), _DRAW, "line", (2,))
SHADED_LOOP = Lines(
    "shaded-loop", "first-shaded", ("loop", "shading"), PenpaMode("combi", "yajilin", ("loopline",)), "line", (2,)
)
"""A loop beside which the solver shades cells, as in Yajilin."""
PATHS = Lines("paths", "paths", ("loop", "paths"), _DRAW, "line", (1, 2))
NETWORK = Lines("network", "bridges", ("loop", "bridges"), _DRAW, "line", (1, 2, 3, 4))
"""Lines of which several may end in one cell."""
BRIDGES = Lines(
    "bridges", "bridges", ("loop", "bridges"), PenpaMode("combi", "hashi", ("loopline",)), "bridge", (*range(1, 9),), 2
)
