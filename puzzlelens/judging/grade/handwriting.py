"""From handwriting, with all its doubts, to a grade.

What a mark means is asked of the kind of solution. Where the ink allows two meanings, and one of them is right, that
one is taken. A mark is called wrong only when the ink leaves next to no chance of the right meaning.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from puzzlelens.judging.grade.verdicts import grade_entries
from puzzlelens.results import Grade
from puzzles.addresses import describe
from puzzles.grid import Cell, Point, cells_at, centre, is_cell
from puzzles.marks import Drawn, MarkKind, Marks, Place, fill, table_of
from puzzles.puzzle import Matrix, Puzzle, Solution
from puzzles.solutions import Division
from puzzles.solutions.kind import (
    EMPTY_SIGNS,
    MARKED,
    UNMARKED,
    UNTOUCHED,
    as_matrix,
    open_cells,
    open_values,
)


class Doubt(NamedTuple):
    """With at least the first chance of being right, a mark is right. With less than the second, it is wrong."""

    allowed: float
    ruled_out: float


GLYPH = Doubt(0.005, 0.001)
"""Between two things that may be written in a cell. Far more digits are sloppy than wrong."""
PRESENCE = Doubt(0.25, 0.06)
"""Between a mark and none, or between a mark and its opposite."""
FAR_FETCHED = 0.1
"""A reading that is taken with a smaller chance is named to the solver."""
UNUSUAL, FOREIGN = 0.05, 0.01
"""How much a reading weighs if it stands nowhere in the solution, and if it means nothing in such a puzzle."""
LEAST_CROSSES = 0.75
"""The share that crosses and strokes must have, of these and shaded cells together, to be the solver's shading."""

_NO_MEANING = "?"
_STRIKES = ((MarkKind.SYMBOL, "cross"), (MarkKind.TEXT, "X"), (MarkKind.LINE, "thin"))


class _Option(NamedTuple):
    drawn: Drawn
    chance: float


def is_written_on(marks: Marks) -> bool:
    return any(mark.value and mark.guesses[0].chance > 1 - PRESENCE.allowed for mark in marks.table.values())


def grade_marks(puzzle: Puzzle, solution: Solution, marks: Marks) -> Grade:
    """The marks are those by hand alone. Those at one cell exclude each other."""
    options: dict[Point, list[_Option]] = defaultdict(list)
    for place, mark in marks.table.items():
        options[place.point] += [_Option((place, value), chance) for value, chance in mark.guesses if value]
    habits = [options]
    if any(MARKED in row for row in solution) and _shades_with_crosses(puzzle, options):
        habits.append(defaultdict(list, {point: list(map(_as_shading, own)) for point, own in options.items()}))
    grades = [_Judge(puzzle, solution).grade(habit) for habit in habits]
    return min(grades, key=lambda grade: len(grade.mistakes) + len(grade.unclear))


def _is_sure(chance: float) -> bool:
    return chance > 1 - PRESENCE.ruled_out


def _is_strike(drawn: Drawn) -> bool:
    return (drawn[0].kind, drawn[1]) in _STRIKES and is_cell(drawn[0].point)


def _as_shading(option: _Option) -> _Option:
    return _Option(fill(option.drawn[0].point, "grey"), option.chance) if _is_strike(option.drawn) else option


def _shades_with_crosses(puzzle: Puzzle, options: dict[Point, list[_Option]]) -> bool:
    own = [option for point, each in options.items() if is_cell(point) for option in each]
    crosses = sum(option.chance for option in own if _is_strike(option.drawn))
    if crosses < 0.5:
        return False
    others = sum(
        option.chance
        for option in own
        if option.chance > 0.5 and not _is_strike(option.drawn) and _entry_of(puzzle, option.drawn) == MARKED
    )
    return crosses >= LEAST_CROSSES * (crosses + others)


def _entry_of(puzzle: Puzzle, drawn: Drawn) -> str:
    """The entry that a mark makes in its cell, when it stands alone."""
    row, col = cells_at(drawn[0].point)[0]
    return puzzle.definition.solution.read(puzzle, Marks(puzzle.grid, table_of([drawn])))[row][col]


class _Judge:
    def __init__(self, puzzle: Puzzle, solution: Solution) -> None:
        self.puzzle, self.solution, self.kind = puzzle, solution, puzzle.definition.solution
        self.truth = open_values(puzzle, solution)
        self.wanted = dict(self.kind.draw(puzzle, solution))
        self.marked = {place.point for place in self.wanted}
        self.edges = {(place.kind, len(self._beside(place))) for place in self.wanted if not is_cell(place.point)}
        self.usual = set(self.truth.values())
        self.is_lines_alone = bool(self.edges) and all(place.kind is not MarkKind.TEXT for place in self.wanted)
        self.is_marked_or_not = len(self.usual) <= 2
        self.unclear: set[Cell] = set()
        self.far_fetched: list[Cell] = []
        self._meanings: dict[tuple[MarkKind, str, str], str] = {}

    def grade(self, options: dict[Point, list[_Option]]) -> Grade:
        puzzle, kind = self.puzzle, self.kind
        in_cells, on_edges = dict(self._in_cells(options)), list(self._on_edges(options))
        entries = kind.read(puzzle, Marks(puzzle.grid, table_of([*in_cells.values(), *on_edges])))
        wrong = set(kind.wrong(puzzle, entries, self.solution))
        # Some people shade by a line through the cells, even over a dot that they had put there first.
        lined = {cell for place, _ in on_edges if place.kind is MarkKind.LINE for cell in self._beside(place)}
        self.unclear |= {(r, c) for r, c in wrong & lined if entries[r][c] == UNMARKED}
        strays = [self._beside(place) for place, _ in on_edges if self._counts(place) and place not in self.wanted]
        # A line through a shaded cell hides the shading from the entries.
        strays += [[cell] for cell, drawn in in_cells.items() if self._is_overruled(cell, drawn, entries)]
        if isinstance(kind, Division):
            # An outline that is right so far may yet be divided, so the size or shape that it has now is no entry.
            unfinished = wrong - {cell for cell, drawn in in_cells.items() if self._meaning(drawn) != self.truth[cell]}
            values = open_values(puzzle, entries)
            entries = as_matrix(puzzle, {cell: value for cell, value in values.items() if cell not in unfinished})
            wrong -= unfinished
        unnamed = {cell for cells in strays if not wrong & {*cells} for cell in cells}
        cells = "; ".join(describe(("cells", *cell)) for cell in self.far_fetched)
        remark = f"hard to read, and taken as right: {cells}" if cells else None
        grade = grade_entries(puzzle, entries, self.solution, self.unclear, unnamed)
        return replace(grade, remark=grade.remark or remark)

    def _in_cells(self, options: dict[Point, list[_Option]]) -> Iterator[tuple[Cell, Drawn]]:
        """A clue may be ticked, ringed or traced over, and that is no entry unless the rules may mark such a cell."""
        puzzle = self.puzzle
        may_mark = any(centre(cell) in self.marked for cell in puzzle.clues)
        shades = any(place.kind is MarkKind.FILL for place in self.wanted)
        for cell in open_cells(puzzle):
            own = options[centre(cell)]
            if cell in puzzle.clues and self.kind.is_given(puzzle, cell, self.truth.get(cell, UNTOUCHED)):
                continue
            if cell in puzzle.clues and not may_mark:
                own = [each for each in own if shades and each.drawn[0].kind is MarkKind.FILL and _is_sure(each.chance)]
            if drawn := self._in_cell(cell, own):
                yield cell, drawn

    def _is_overruled(self, cell: Cell, drawn: Drawn, entries: Matrix) -> bool:
        return self._meaning(drawn) == MARKED and MARKED not in (entries[cell[0]][cell[1]], self.truth.get(cell))

    def _meaning(self, drawn: Drawn) -> str:
        place, value = drawn
        key = place.kind, place.part, value
        if key not in self._meanings:
            entry = _entry_of(self.puzzle, drawn)
            longest = max(map(len, self.usual))
            # Two digits, where no answer has two, are candidates.
            is_note = value in EMPTY_SIGNS or (value.isdigit() and len(value) > longest)
            is_idle = self.is_lines_alone and not entry
            self._meanings[key] = UNTOUCHED if is_idle or (is_note and entry in ("", value)) else entry or _NO_MEANING
        return self._meanings[key]

    def _in_cell(self, cell: Cell, options: list[_Option]) -> Drawn | None:
        """The mark that is taken, if any."""
        weights: dict[str, float] = defaultdict(float)
        shown: dict[str, Drawn] = {}
        for drawn, chance in sorted(options, key=lambda option: -option.chance):
            if chance > 0.5 and self.wanted.get(drawn[0]) == drawn[1]:
                return drawn
            meaning = self._meaning(drawn)
            weights[meaning] += chance
            shown.setdefault(meaning, drawn)
        blank = weights.pop(UNTOUCHED, 0) + max(1 - sum(option.chance for option in options), 0)
        truth = self.truth.get(cell, UNTOUCHED)
        present = 1 - blank
        for meaning in weights:
            weights[meaning] *= FOREIGN if meaning == _NO_MEANING else 1 if meaning in self.usual else UNUSUAL
        if present < PRESENCE.allowed:
            return None
        right = weights.get(truth, 0) / sum(weights.values())
        likeliest = max(weights, key=weights.__getitem__)
        may_be_blank = centre(cell) not in self.marked
        doubt = PRESENCE if self.is_marked_or_not else GLYPH
        is_glyph = shown[likeliest][0].kind is MarkKind.TEXT
        # A faint figure may have been rubbed out. A faint glyph that is just the right one hardly was.
        if right >= doubt.allowed and (present > 0.5 or (is_glyph and present * right > PRESENCE.allowed)):
            self.far_fetched += [cell] * (right < FAR_FETCHED)
            return shown[truth]
        if blank > (PRESENCE.allowed if may_be_blank else 0.5):
            return None
        may_be_none = blank > (PRESENCE.allowed if is_glyph else PRESENCE.ruled_out)
        if likeliest == _NO_MEANING or right > doubt.ruled_out or may_be_none:
            self.unclear.add(cell)
            return None
        return shown[likeliest]

    def _on_edges(self, options: dict[Point, list[_Option]]) -> Iterator[Drawn]:
        for point, own in options.items():
            for kind in () if is_cell(point) else (MarkKind.LINE, MarkKind.BORDER):
                place = Place(kind, point)
                chances = {value: chance for (at, value), chance in own if at == place}
                chances[UNTOUCHED] = 1 - sum(chances.values())
                if value := self._on_edge(place, chances):
                    yield place, value

    def _on_edge(self, place: Place, chances: dict[str, float]) -> str:
        likeliest, truth = max(chances, key=chances.__getitem__), self.wanted.get(place, UNTOUCHED)
        if not self._counts(place):
            return likeliest
        if chances.get(truth, 0) >= PRESENCE.allowed:
            return truth
        if likeliest and chances.get(truth, 0) > PRESENCE.ruled_out:
            self.unclear.update(self._beside(place))
            return UNTOUCHED
        return likeliest

    def _counts(self, place: Place) -> bool:
        """Whether the solution is drawn with such marks. To trace the frame or the rim of a hole is no mistake."""
        return (place.kind, len(self._beside(place))) in self.edges

    def _beside(self, place: Place) -> list[Cell]:
        return [cell for cell in cells_at(place.point) if cell in self.truth]
