"""A puzzle with a solution written into it, and the checks that many genres have in common."""

from __future__ import annotations

from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import chain, groupby, permutations, repeat
from typing import Any, NamedTuple

from puzzles.grid import STEPS, Border, Cell
from puzzles.puzzle import HOLE, Puzzle, Solution
from solvers.check.readings import Readings
from solvers.givens import given_values, own_clues

_ROW = 1009
"""More than any row has cells."""

_BACK = {"N": "S", "E": "W", "S": "N", "W": "E"}

_ONWARD = {
    entry + exits: (*STEPS[way], _BACK[way])
    for entry, way in permutations(STEPS, 2)
    for exits in (entry + way, way + entry)
}
"""By the side on which a walk enters a cell and that cell's two exits: the next step, and where that enters."""


@lru_cache(maxsize=256)
def _exits(text: str) -> list[tuple[int, int, str]]:
    """The step of each exit, and the exits by which the next cell has to answer it."""
    return [(*STEPS[way], _BACK[way] * text.count(way)) for way in text if way in STEPS]


class Violation(NamedTuple):
    rule: str
    """What is wrong, as a phrase for a person."""
    cells: tuple[Cell, ...]


Violations = Iterator[Violation]

_NO_VIOLATIONS: Violations = iter(())


class UncheckableError(Exception):
    """Some cells hold what the rules cannot be applied to."""


class Filled:
    """`filled[cell]` is the text of a cell of the solution, and "" outside the grid.

    As in the rules, judge a number only inside a `for` over `clues()`, `numbers()` or `outside()`: where a variant
    disguises it, the body is run for each number that it may stand for.
    """

    def __init__(self, puzzle: Puzzle, solution: Solution) -> None:
        self.puzzle, self.grid, self.solution = puzzle, puzzle.grid, solution
        self.texts = dict(zip(self.grid.cells, chain.from_iterable(solution), strict=True))
        self.given = given_values(puzzle)
        self.printed = own_clues(puzzle, self.given)
        """The clues in cells as they are printed."""
        self.holes: set[Cell] = set()
        self.cells = list(self.grid.cells)
        if HOLE in puzzle.clues.values():
            self.holes = {cell for cell, text in puzzle.clues.items() if text == HOLE}
            self.cells = [cell for cell in self.cells if cell not in self.holes]
        self.readings = Readings(puzzle)
        """Call it with a clue and its address, to go over what that clue may say."""

    def __getitem__(self, cell: Cell) -> str:
        return self.texts.get(cell, "")

    # What is there.

    def having(self, *texts: str) -> set[Cell]:
        found = {cell for cell, text in self.texts.items() if text in texts}
        found -= self.holes
        return found

    def along(self, cells: Iterable[Cell]) -> list[str]:
        """The texts of some cells."""
        return list(map(self.texts.get, cells, repeat("")))

    @cached_property
    def shaded(self) -> set[Cell]:
        return self.having("#")

    @cached_property
    def unshaded(self) -> set[Cell]:
        return set(self.cells) - self.shaded

    def values(self, cells: Iterable[Cell]) -> list[int]:
        """The numbers in some cells. Cells that hold none are skipped."""
        return [int(text) for text in map(self.texts.get, cells) if text and text.lstrip("-").isdigit()]

    def clues(self) -> Iterator[tuple[Cell, str]]:
        if not self.puzzle.variants:
            return iter(self.printed.items())
        return ((cell, text) for cell, clue in self.printed.items() for text in self.readings(clue, "cells", *cell))

    def numbers(self) -> Iterator[tuple[Cell, int]]:
        return ((cell, int(text)) for cell, text in self.clues() if text.isdigit())

    def outside(self) -> Iterator[tuple[list[Cell], Any]]:
        """Each clue beside the grid, with its line as seen from there."""
        clues, line = self.puzzle.outside.items(), self.grid.line
        if not self.puzzle.variants:
            return iter([(line(side, index), clue) for (side, index), clue in clues])
        return ((line(*at), clue) for at, printed in clues for clue in self.readings(printed, *at))

    def lines(self) -> Iterator[tuple[str, list[Cell]]]:
        """Each "row" and each "column", with its cells."""
        cells, cols = list(self.grid.cells), self.grid.cols
        for start in range(0, len(cells), cols):
            yield "row", cells[start : start + cols]
        for c in range(cols):
            yield "column", cells[c::cols]

    @cached_property
    def regions(self) -> list[list[Cell]]:
        areas = self.puzzle.region_cells
        if self.holes:
            areas = [[cell for cell in area if cell not in self.holes] for area in areas]
        return list(filter(None, map(list, areas)))

    @cached_property
    def region_of(self) -> dict[Cell, list[Cell]]:
        return {cell: region for region in self.regions for cell in region}

    # Geometry.

    @staticmethod
    def beside(cell: Cell) -> tuple[Cell, ...]:
        """North, east, south and west."""
        r, c = cell
        return (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)

    @staticmethod
    def around(cell: Cell) -> tuple[Cell, ...]:
        """The eight cells around one, clockwise from the north."""
        r, c = cell
        n, s, w, e = r - 1, r + 1, c - 1, c + 1
        return (n, c), (n, e), (r, e), (s, e), (s, c), (s, w), (r, w), (n, w)

    @staticmethod
    def pairs(cells: Collection[Cell]) -> list[Border]:
        """Each two of some cells that share an edge, the upper or left one first."""
        across = [(cell, other) for cell in cells if (other := (cell[0], cell[1] + 1)) in cells]
        return across + [(cell, other) for cell in cells if (other := (cell[0] + 1, cell[1])) in cells]

    def beyond(self, cell: Cell, step: Cell, among: Container[Cell] | None = None) -> list[Cell]:
        """The cells in one direction, nearest first: up to the edge, or as long as they are among some."""
        (r, c), (down, right), texts, cells = cell, step, self.texts, []
        among = texts if among is None else among
        while (down or right) and (cell := (r := r + down, c := c + right)) in among and cell in texts:
            cells.append(cell)
        return cells

    def seen(self, cell: Cell, among: Container[Cell]) -> list[Cell]:
        """Those of some cells that follow a cell without a gap, in the four directions."""
        cells = []
        for down, right in STEPS.values():
            r, c = cell
            while (other := (r := r + down, c := c + right)) in among and other in self.texts:
                cells.append(other)
        return cells

    @staticmethod
    def runs(line: Iterable[Cell], among: Container[Cell]) -> list[list[Cell]]:
        return [list(run) for inside, run in groupby(line, among.__contains__) if inside]

    def groups(self, cells: Iterable[Cell], near: Callable[[Cell], Iterable[Cell]] | None = None) -> list[list[Cell]]:
        """The groups that shared edges connect, or that `near` does, such as `filled.around` or `filled.linked`."""
        if near is None:
            return self._side_by_side(cells)
        left = dict.fromkeys(cells)
        found = []
        while left:
            group = [left.popitem()[0]]
            for cell in group:
                for other in near(cell):
                    if other in left:
                        del left[other]
                        group.append(other)
            found.append(group)
        return found

    @staticmethod
    def _side_by_side(cells: Iterable[Cell]) -> list[list[Cell]]:
        """As `groups`, by numbers for the cells, which are far quicker to look up."""
        left, found = {cell[0] * _ROW + cell[1]: cell for cell in cells}, []
        while left:
            number, first = left.popitem()
            numbers, group = [number], [first]
            for number in numbers:
                for other in (number - _ROW, number + 1, number + _ROW, number - 1):
                    if other in left:
                        numbers.append(other)
                        group.append(left.pop(other))
            found.append(group)
        return found

    @cached_property
    def pieces(self) -> list[list[Cell]]:
        """The connected groups of cells with the same text."""
        by_text: dict[str, list[Cell]] = {}
        for cell in self.cells:
            by_text.setdefault(self.texts[cell], []).append(cell)
        return [group for alike in by_text.values() for group in self.groups(alike)]

    @cached_property
    def piece_of(self) -> dict[Cell, list[Cell]]:
        return {cell: piece for piece in self.pieces for cell in piece}

    def linked(self, cell: Cell) -> list[Cell]:
        """The cells that the exits of this one lead to."""
        r, c = cell
        return [(r + dr, c + dc) for dr, dc, _ in _exits(self.texts.get(cell, ""))]

    @cached_property
    def visited(self) -> set[Cell]:
        """The cells that a line enters."""
        return self.having(*[text for text in set(self.texts.values()) if text[:1] in STEPS])

    @cached_property
    def links(self) -> list[Border]:
        """Each cell that has an exit to the east or the south, with the cell that it leads to."""
        texts = [(cell, self.texts[cell]) for cell in self.visited]
        across = [(cell, (cell[0], cell[1] + 1)) for cell, exits in texts if "E" in exits]
        return across + [(cell, (cell[0] + 1, cell[1])) for cell, exits in texts if "S" in exits]

    def arm(self, cell: Cell, way: str) -> int:
        """How many steps the line runs straight on from a cell, to the "N", "E", "S" or "W"."""
        (r, c), (down, right), steps = cell, STEPS[way], 0
        while way in self.texts.get((r + steps * down, c + steps * right), ""):
            steps += 1
        return steps

    # Verdicts.

    @staticmethod
    def broken(rule: str, cells: Iterable[Cell] = ()) -> Violation:
        return Violation(rule, tuple(sorted(set(cells))))

    def flagged(self, rule: str, cells: Iterable[Cell]) -> Violations:
        """One violation for all of these cells, if there are any."""
        return iter([self.broken(rule, cells)]) if (cells := list(cells)) else _NO_VIOLATIONS

    def counted(self, found: int, wanted: int | str, what: str, cells: Iterable[Cell]) -> Violations:
        """A count is as it should be, unless that is "?"."""
        if found == wanted or wanted == "?" or str(found) == str(wanted):
            return _NO_VIOLATIONS
        return iter([self.broken(f"{what} is {found}, not {wanted}", cells)])

    def expect(self, allowed: Iterable[object], cells: Iterable[Cell] | None = None) -> None:
        """Ends the check with a violation unless each cell, or each of some, holds one of these."""
        texts = set(map(str, allowed))
        cells = self.cells if cells is None else list(cells)
        if not texts.issuperset(map(self.texts.get, cells)):
            strange = [cell for cell in cells if self.texts.get(cell) not in texts]
            raise UncheckableError(self.broken("a cell holds nothing that this genre allows", strange))

    def connected(self, cells: Iterable[Cell], what: str) -> Violations:
        for group in sorted(self.groups(cells), key=len)[:-1]:
            yield self.broken(f"{what} are not all connected", group)

    def reach_edge(self, cells: Iterable[Cell], what: str) -> Violations:
        for group in self.groups(cells):
            if all(0 < r < self.grid.rows - 1 and 0 < c < self.grid.cols - 1 for r, c in group):
                yield self.broken(f"a group of {what} does not reach the edge", group)

    def no_2x2(self, cells: Collection[Cell], what: str = "shaded") -> Violations:
        for r, c in cells:
            if (r + 1, c) in cells and (r, c + 1) in cells and (r + 1, c + 1) in cells:
                yield self.broken(f"a 2x2 block is {what}", [(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)])

    def apart(self, cells: Collection[Cell], near: Callable[[Cell], Iterable[Cell]], rule: str) -> Violations:
        """No two of the cells are near, as `filled.beside` or `filled.around` has it."""
        for cell in cells:
            for other in near(cell):
                if other in cells and cell < other:
                    yield self.broken(rule, [cell, other])

    def no_checkerboard(self, cells: Collection[Cell], rule: str) -> Violations:
        """No cells meet at a corner with neither of the two cells between them."""
        for r, c in cells:
            for other in (c - 1, c + 1):
                if (r + 1, other) in cells and (r, other) not in cells and (r + 1, c) not in cells:
                    yield self.broken(rule, [(r, c), (r + 1, other)])

    def clues_unshaded(self) -> Violations:
        return self.flagged("a clue's cell is shaded", self.shaded.intersection(self.printed))

    def line_counts(self, cells: set[Cell], what: str) -> Violations:
        for line, number in self.outside():
            yield from self.counted(len(cells.intersection(line)), number, f"the number of {what} in a line", line)

    def region_counts(self, cells: set[Cell], what: str) -> Violations:
        for cell, number in self.numbers():
            area = self.region_of[cell]
            yield from self.counted(len(cells.intersection(area)), number, f"the number of {what} in a region", area)

    def givens_kept(self, meaning: Mapping[str, str] | None = None) -> Violations:
        """Each clue in a cell is its value, or means one, as in `{"B": "#"}`."""
        meaning = meaning or {}
        for cell, text in self.clues():
            if meaning.get(text, text) not in ("?", self.texts[cell]):
                yield self.broken("a given is changed", [cell])

    def no_repeats(self, cells: Collection[Cell], where: str) -> Violations:
        if len(set(map(self.texts.get, cells))) < len(cells):
            texts = self.along(cells)
            for text in sorted({text for text in texts if texts.count(text) > 1}):
                yield self.broken(f"{text} repeats in a {where}", (cell for cell in cells if self[cell] == text))

    def latin_square(self) -> Violations:
        self.expect(range(1, self.grid.rows + 1))
        yield from self.givens_kept()
        for name, line in self.lines():
            yield from self.no_repeats(line, name)

    def lines_meet(self) -> Violations:
        """Each exit of a cell is answered by one of the next."""
        ends = (
            (r, c)
            for (r, c), text in self.texts.items()
            for dr, dc, back in _exits(text)
            if back not in self.texts.get((r + dr, c + dc), "")
        )
        return self.flagged("the line breaks off", ends)

    def one_loop(self) -> Violations:
        if self._is_one_round():
            return
        faults = list(self.lines_meet())
        faults += self.flagged("the line ends or branches", (c for c in self.visited if len(self.texts[c]) != 2))
        yield from faults
        loops = sorted(self.groups(self.visited, self.linked), key=len)
        if not loops:
            yield self.broken("there is no loop")
        for loop in [] if faults else loops[:-1]:
            yield self.broken("there is more than one loop", loop)

    def _is_one_round(self) -> bool:
        """Whether a walk along the line comes back to its start, through every cell that has an exit."""
        if (self.holes and set(self.along(self.holes)) != {"."}) or not self.visited:
            return False
        texts = self.texts
        r, c = start = min(self.visited)
        entry = texts[start][0]
        for left in range(len(self.visited), 0, -1):
            if not (onward := _ONWARD.get(entry + texts.get((r, c), ""))):
                return False
            down, right, entry = onward
            r, c = r + down, c + right
            if (r, c) == start:
                return left == 1 and entry == texts[start][0]
        return False

    def one_full_loop(self) -> Violations:
        yield from self.one_loop()
        yield from self.flagged("the loop misses a cell", set(self.cells) - self.visited)

    def stays(self, region: Iterable[Cell]) -> list[list[Cell]]:
        """The stretches of the line from where it enters some cells to where it leaves them."""
        left, found = dict.fromkeys(filter(self.visited.__contains__, region)), []
        while left:
            found.append(stay := [left.popitem()[0]])
            for r, c in stay:
                for down, right, _ in _exits(self.texts[r, c]):
                    if (other := (r + down, c + right)) in left:
                        del left[other]
                        stay.append(other)
        return found

    def visits(self, times: int) -> Violations:
        for region in self.regions:
            yield from self.counted(len(self.stays(region)), times, "the number of visits to a region", region)
