"""The aspects of a solution itself: its strokes, and what stands in its cells."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from parsers.printed.clues import text_guesses
from parsers.printed.sightings import (
    DARK,
    Aspect,
    SeenEntry,
    agreement,
    is_edge,
    is_hidden,
    is_shown,
    presence,
    sighted,
)
from puzzles import solutions
from puzzles.grid import Cell, between, cells_at, centre, is_cell
from puzzles.marks import COVERED, NOTHING, UNKNOWN, MarkKind, Marks, Place, certain, table_of
from puzzles.puzzle import Matrix, Puzzle, Solution
from puzzles.reading import remaining
from puzzles.solutions.kind import MARKED, UNMARKED, open_cells

FEWEST_DECORATED = 3
"""Fewer cells with a pale tint, or with a sign beside the shading, are no style of the print."""

FILL, BORDER, LINE, TEXT = MarkKind.FILL, MarkKind.BORDER, MarkKind.LINE, MarkKind.TEXT
ENTRY = "entry"
"""The part of the place of a sighting whose values are those of the solution."""


class Entries:
    """A solution against the marks of a print of its puzzle's size."""

    def __init__(self, puzzle: Puzzle, solution: Solution, marks: Marks, clues: Mapping[Place, str]) -> None:
        self._puzzle, self._solution, self._marks, self._clues = puzzle, solution, marks, clues
        self._kind = puzzle.definition.solution
        self.drawn = dict(self._kind.draw(puzzle, solution))
        # A ground that all clues have is not their style here: it may be the solution's shading.
        fills = {place: mark for place, mark in marks.of(FILL) if place not in clues}
        left = remaining(marks, puzzle)
        self._left = Marks(marks.grid, {**(left.table if left.grid == marks.grid else {}), **fills})

    def aspects(self) -> tuple[list[Aspect], bool]:
        """Those that the print shows, and whether they tell the whole solution."""
        shown, told = [], dict[Place, str]()
        for aspect, drawn in self._as_we_draw():
            if is_shown(aspect):
                shown.append(aspect)
                told |= drawn
        if shown and not self._faults(self._kind.read(self._puzzle, Marks(self._marks.grid, table_of(told.items())))):
            return shown, True
        if isinstance(self._kind, solutions.Shading) and is_shown(outline := self._outline()):
            return [outline], True
        return shown, False

    def as_read(self) -> Aspect:
        """Each cell, as the kind of solution reads the whole print: a snake as a line, pieces by their colours."""
        faults = min(
            (self._faults(self._kind.read(self._puzzle, marks)) for marks in self._styles(self._left)), key=len
        )
        return [
            sighted(Place(TEXT, centre((r, c)), ENTRY), self._plain(self._solution[r][c]), [(shown, 1.0)])
            for r, c in open_cells(self._puzzle)
            if (r, c) not in self._puzzle.clues
            for shown in [UNKNOWN if (r, c) in faults else self._plain(self._solution[r][c])]
        ]

    def _faults(self, entries: Matrix) -> set[Cell]:
        kind, puzzle, solution = self._kind, self._puzzle, self._solution
        return {*kind.wrong(puzzle, entries, solution), *kind.missing(puzzle, entries, solution)}

    def _as_we_draw(self) -> Iterator[tuple[Aspect, dict[Place, str]]]:
        for kind in (BORDER, LINE):
            if strokes := {at: value for at, value in self.drawn.items() if at.kind is kind and is_edge(at.point)}:
                yield self._strokes(kind, strokes), strokes
        inner = {place: value for place, value in self.drawn.items() if is_cell(place.point)}
        if inner and isinstance(self._kind, solutions.Division):
            for kind in sorted({place.kind for place in inner}):
                own = {place: value for place, value in inner.items() if place.kind is kind}
                yield self._labels(kind, own), own
        elif inner:
            yield self._in_cells(inner), inner

    def _strokes(self, kind: MarkKind, strokes: Mapping[Place, str]) -> Aspect:
        grid, table = self._puzzle.grid, self._marks.table
        edges = [between(*pair) for pair in grid.borders]
        if any(cell not in grid for place in strokes for cell in cells_at(place.point)):
            edges += [(y, 2 * c + 1) for y in (0, 2 * grid.rows) for c in range(grid.cols)]
            edges += [(2 * r + 1, x) for x in (0, 2 * grid.cols) for r in range(grid.rows)]
        holes = set(grid.cells).difference(open_cells(self._puzzle))
        doubled, aspect = "double" in strokes.values(), []
        for place in (Place(kind, edge) for edge in edges):
            hidden = is_hidden(place.point, self._marks) or not holes.isdisjoint(cells_at(place.point))
            if (kind is BORDER and hidden) or Place(MarkKind.SYMBOL, place.point) in self._clues:
                continue
            if kind is LINE and all(
                Place(MarkKind.SYMBOL, centre(one)) in self._clues for one in cells_at(place.point)
            ):
                continue  # two discs that all but touch leave no room to see it
            mark, true = table.get(place), strokes.get(place) or self._clues.get(place, NOTHING)
            guesses = presence(mark, "heavy" if kind is BORDER else "thin", "absent")
            if doubled and mark:
                guesses = [({"tube": "double", "thick": "thin"}.get(one, one), chance) for one, chance in mark.guesses]
            aspect.append(sighted(place, true, guesses))
        return aspect

    def _outline(self) -> Aspect:
        """Shaded cells may be shown by a line around them."""
        solution = self._solution
        pairs = ((a, b) for a, b in self._puzzle.grid.borders if solution[a[0]][a[1]] != solution[b[0]][b[1]])
        return self._strokes(BORDER, {Place(BORDER, between(*pair)): "heavy" for pair in pairs})

    def _labels(self, kind: MarkKind, drawn: Mapping[Place, str]) -> Aspect:
        """The numbers, letters or shading that pieces may have beside their borders."""
        table = self._marks.table
        if kind is TEXT:
            return [sighted(place, true, text_guesses(table.get(place), true)) for place, true in drawn.items()]
        places = [Place(kind, centre(cell)) for cell in open_cells(self._puzzle)]
        return [
            sighted(place, "grey" * (place in drawn), presence(table.get(place), "grey"))
            for place in places
            if place not in self._clues
        ]

    def _in_cells(self, drawn: Mapping[Place, str]) -> Aspect:
        kind, puzzle, grid = self._kind, self._puzzle, self._marks.grid
        true = kind.read(puzzle, Marks(grid, table_of(drawn.items())))
        cells = [(r, c) for r, c in open_cells(puzzle) if not kind.is_given(puzzle, (r, c), self._solution[r][c])]
        inner = Marks(grid, {place: mark for place, mark in self._left.table.items() if is_cell(place.point)})

        def at_likeliest(marks: Marks) -> Aspect:
            shown = kind.read(puzzle, marks)
            return [
                SeenEntry(Place(TEXT, centre((r, c)), ENTRY), self._plain(true[r][c]), self._plain(shown[r][c]), 1, 1)
                for r, c in cells
            ]

        marks, aspect = max(((each, at_likeliest(each)) for each in self._styles(inner)), key=lambda x: agreement(x[1]))
        return [each if each.agrees else self._weighed(each, marks) for each in aspect] if is_shown(aspect) else aspect

    def _weighed(self, sighting: SeenEntry, marks: Marks) -> SeenEntry:
        """With the chances that the doubts about the cell's marks leave to either value."""
        [(r, c)] = cells_at(point := sighting.place.point)
        own = {place: mark for place, mark in marks.table.items() if place.point == point}
        chance, sureness = 0.0, 1.0
        for place, mark in own.items():
            guesses = []
            for value, likelihood in mark.guesses:
                entry = self._kind.read(self._puzzle, Marks(marks.grid, own | {place: certain(value)}))[r][c]
                guesses.append((value if value in (UNKNOWN, COVERED) else self._plain(entry), likelihood))
            chance = max(chance, sum(likelihood for value, likelihood in guesses if value == sighting.true))
            sureness = min(sureness, sum(likelihood for value, likelihood in guesses if value == sighting.shown))
        return sighting._replace(chance=chance, sureness=sureness)

    def _plain(self, value: str) -> str:
        """A cell that stays empty may be left blank, dotted or crossed out."""
        empty = self._kind.empty if isinstance(self._kind, solutions.Writing) else UNMARKED
        return NOTHING if value in (empty, UNMARKED) else value

    def _styles(self, marks: Marks) -> Iterator[Marks]:
        """The marks as they are, and without what may be decoration. The unshaded cells may be the tinted ones."""
        yield marks
        fills = {place: mark for place, mark in marks.of(FILL) if mark.value}
        pale = {place for place, mark in fills.items() if mark.value != "black" and mark.strength < DARK}
        coloured = {place for place, mark in fills.items() if mark.value.startswith("#")}
        signs = {place for place, mark in marks.table.items() if mark.value and place.kind is not FILL}
        for dropped in (pale, coloured, set(fills), signs):
            if len(dropped) >= FEWEST_DECORATED:
                yield replace(marks, table={at: mark for at, mark in marks.table.items() if at not in dropped})
        if len(fills) >= FEWEST_DECORATED and MARKED in (self._kind.values(self._puzzle) or ()):
            bare = {Place(FILL, centre(cell)) for cell in marks.grid.cells} - fills.keys()
            yield replace(marks, table=dict.fromkeys(bare, certain("grey")))
