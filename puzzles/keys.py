"""Answer strings: what a competitor types in to show that a puzzle is solved."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from puzzles import solutions
from puzzles.grid import STEPS, Cell
from puzzles.puzzle import HOLE, Marker, Puzzle, Solution
from puzzles.shapes import canonical, from_rows, letter_of
from puzzles.solutions import SolutionKind

_Marks = dict[Cell, str]
"""What each cell brings to a key. A cell that is left out has no name, and so a line through it has no key."""


@dataclass(frozen=True)
class KeyKind:
    description: str
    suits: frozenset[SolutionKind]
    marks: Callable[[Puzzle, Solution], _Marks]
    spell: Callable[[Sequence[str]], str] = "".join
    """One line's marks to its part of the key."""
    whole: bool = False
    """Whether the key is one part that takes every row, whatever is marked."""
    along: bool = False
    """Whether the marks are a loop's exits, of which only the one along the line counts."""

    @property
    def one_for_each_line(self) -> bool:
        """Whether a line gives one character, whatever it holds."""
        return self.spell in (_first, _count, _longest_run)


def key_kind(puzzle: Puzzle) -> KeyKind:
    return KEYS[puzzle.key or puzzle.definition.key]


def key_markers(puzzle: Puzzle) -> list[list[Marker]]:
    """The markers behind each part of the key: a line alone, dotted cells together, or every row."""
    rows = [Marker(row=r) for r in range(puzzle.rows)]
    if key_kind(puzzle).whole:
        return [rows]
    parts: list[list[Marker]] = []
    for dotted, group in groupby(puzzle.markers or rows, lambda marker: None not in marker):
        markers = list(group)
        parts += [markers] if dotted else [[marker] for marker in markers]
    return parts


def answer(puzzle: Puzzle, solution: Solution) -> str | None:
    """The answer string, or None where the puzzle has none: no letter is missing, or its dots have no letters."""
    # With nothing marked, a row of nothing but black cells is no part of the key.
    return ", ".join(filter(None, spelled_parts(puzzle, solution) or ())) or None


def spelled_parts(puzzle: Puzzle, solution: Solution) -> list[str] | None:
    """One text for each item of `key_markers`."""
    kind = key_kind(puzzle)
    marks = kind.marks(puzzle, solution)
    parts = []
    for markers in key_markers(puzzle):
        part = ""
        for marker in markers:
            cells = [(r, c) for r in _span(marker.row, puzzle.rows) for c in _span(marker.col, puzzle.cols)]
            if any(cell not in marks for cell in cells):
                return None
            line = [marks[cell] for cell in cells]
            if kind.along:
                line = ["#" if ("S" if marker.row is None else "E") in exits else "." for exits in line]
            part += kind.spell(line)
        parts.append(part)
    return parts


def key_parts(key: str) -> list[str]:
    """The parts of a typed key, without case and spaces."""
    parts = re.split(r"[,;\n]", unicodedata.normalize("NFKC", key).upper().replace("−", "-"))
    return [text for part in parts if (text := "".join(part.split()))]


def same_answer(puzzle: Puzzle, a: str, b: str) -> bool:
    """Whether two keys say the same, but for case, spaces, commas left out and the substitutes that the rules allow."""
    first, second = key_parts(a), key_parts(b)
    if len(first) > 1 and len(second) > 1 and list(map(len, first)) != list(map(len, second)):
        return False
    one, other = "".join(first), "".join(second)
    if one == other or len(one) != len(other) or not has_free_key(puzzle):
        return one == other
    return len(set(zip(one, other, strict=True))) == len(set(one)) == len(set(other))


def has_free_key(puzzle: Puzzle) -> bool:
    """Whether any distinct characters may stand for the usual ones."""
    genre = puzzle.definition
    return genre.free_key and puzzle.key in (None, genre.key)


def _span(index: int | None, count: int) -> Sequence[int]:
    return range(count) if index is None else [index]


def _by_cell(mark: Callable[[str], str], hole: str = "") -> Callable[[Puzzle, Solution], _Marks]:
    return lambda puzzle, solution: {
        (r, c): hole if puzzle.cells[r][c] == HOLE else mark(solution[r][c]) for r, c in puzzle.grid.cells
    }


def _shading(shaded: str, unshaded: str, hole: str | None = None) -> Callable[[Puzzle, Solution], _Marks]:
    return _by_cell(lambda text: shaded if text == "#" else unshaded, unshaded if hole is None else hole)


def _turn(exits: str) -> str:
    return "X" if len(exits) != 2 else "I" if exits in ("NS", "EW") else "L"


def _shaded_cells(puzzle: Puzzle, solution: Solution) -> list[Cell]:
    return [(r, c) for r, c in puzzle.grid.cells if solution[r][c] == "#" and puzzle.cells[r][c] != HOLE]


def _lettered(puzzle: Puzzle, pieces: Iterable[list[Cell]], marks: _Marks) -> _Marks:
    """The marks with each piece's letter put in: its letter in the bank, or else its usual one."""
    bank = {
        canonical(from_rows(rows)): letter for rows, letter in zip(puzzle.shapes, puzzle.shape_letters, strict=False)
    }
    for piece in pieces:
        letter = bank.get(canonical(piece)) or letter_of(piece)
        for cell in piece:
            marks.pop(cell, None)
            if letter:
                marks[cell] = letter
    return marks


def _piece_letters(empty: str) -> Callable[[Puzzle, Solution], _Marks]:
    def marks(puzzle: Puzzle, solution: Solution) -> _Marks:
        regions = puzzle.regions
        pieces = puzzle.grid.components(
            _shaded_cells(puzzle, solution), lambda a, b: not regions or regions[a[0]][a[1]] == regions[b[0]][b[1]]
        )
        return _lettered(puzzle, pieces, dict.fromkeys(puzzle.grid.cells, empty))

    return marks


def _galaxy_letters(puzzle: Puzzle, solution: Solution) -> _Marks:
    letters = {str(i): dot.letter for i, dot in enumerate(puzzle.dots) if dot.letter}
    marks = {(r, c): letters[solution[r][c]] for r, c in puzzle.grid.cells if solution[r][c] in letters}
    marks |= {cell: "" for cell, text in puzzle.clues.items() if text == HOLE}
    return _lettered(puzzle, puzzle.grid.components(_shaded_cells(puzzle, solution)), marks)


def _missing_letters(puzzle: Puzzle, solution: Solution) -> _Marks:
    return {(r, c): "" if puzzle.cells[r][c] else solution[r][c].strip(".") for r, c in puzzle.grid.cells}


def _sources(puzzle: Puzzle, solution: Solution) -> _Marks:
    marks = {}
    for cell in puzzle.grid.cells:
        r, c = cell
        way = solution[r][c]
        while way in STEPS and (r, c) in puzzle.grid and solution[r][c] == way:
            r, c = r - STEPS[way][0], c - STEPS[way][1]
        source = puzzle.clues.get((r, c), "")
        if source == "?":
            source = str(sum(_ray_length(puzzle, solution, (r, c), way) for way in STEPS))
        marks[cell] = source[-1:].strip(HOLE)
    return marks


def _ray_length(puzzle: Puzzle, solution: Solution, source: Cell, way: str) -> int:
    (r, c), (dr, dc), length = source, STEPS[way], 0
    while (r := r + dr, c := c + dc) in puzzle.grid and solution[r][c] == way:
        length += 1
    return length


def _runs(marks: Sequence[str]) -> list[int]:
    return [len(list(run)) for mark, run in groupby(marks) if mark not in ("", ".")]


def _run_lengths(marks: Sequence[str]) -> str:
    return "".join(str(length % 10) for length in _runs(marks)) or "0"


def _longest_run(marks: Sequence[str]) -> str:
    return str(max(_runs(marks), default=0) % 10)


def _count(marks: Sequence[str]) -> str:
    return str(marks.count("#") % 10)


def _first(marks: Sequence[str]) -> str:
    return str((marks.index("#") + 1) % 10) if "#" in marks else "0"


_SHADED = frozenset(
    {
        solutions.SHADING,
        solutions.STARS,
        solutions.SHIPS,
        solutions.SNAKE,
        solutions.MINES,
        solutions.STRIKES,
        solutions.INSIDE,
        solutions.LOOP,
    }
)
_FILLED = frozenset({solutions.NUMBERS, solutions.LETTERS, solutions.PENTOMINOES, solutions.SIZES})
_DIVIDED = frozenset({solutions.PENTOMINOES, solutions.GALAXIES, solutions.SIZES})
_LOOP, _LETTERS, _SHAPES = frozenset({solutions.LOOP}), frozenset({solutions.LETTERS}), frozenset({solutions.SHADING})

_as_solved = _by_cell(str)
_shaded = _shading("#", ".")
_contents = _by_cell(lambda text: {".": "X", "#": ""}.get(text, text[-1:]))

KEYS: dict[str, KeyKind] = {
    "contents": KeyKind("each cell's number or letter; X for a blank", _FILLED, _contents),
    "dotted-contents": KeyKind("the number in each dotted cell", _FILLED, _contents),
    "letters-only": KeyKind(
        "the letters, without blanks; X for an empty line",
        _LETTERS,
        _by_cell(lambda text: text.strip(".")),
        lambda marks: "".join(marks) or "X",
    ),
    "missing-letters": KeyKind("the letters that were not given, row by row", _LETTERS, _missing_letters, whole=True),
    "whole-values": KeyKind(
        "each value with all its digits",
        frozenset({solutions.VALUES, solutions.NUMBERS}),
        _by_cell(lambda text: text.strip("#")),
    ),
    "galaxy-letters": KeyKind(
        "the letter of each cell's dot or shaded piece", frozenset({solutions.GALAXIES}), _galaxy_letters
    ),
    "tetromino-letters": KeyKind("the letter of each cell's piece; X if unshaded", _SHAPES, _piece_letters("X")),
    "shape-letters": KeyKind("the letter of each cell's shape; A if unshaded", _SHAPES, _piece_letters("A")),
    "dotted-sources": KeyKind("the number whose line covers each dotted cell", frozenset({solutions.RAYS}), _sources),
    "first-shaded": KeyKind(
        "for every row, the column of its first shaded cell, star or ship; 0 for none",
        _SHADED,
        _shaded,
        _first,
        whole=True,
    ),
    "marked-first-shaded": KeyKind("the place of the first shaded cell; 0 for none", _SHADED, _shaded, _first),
    "shaded-o": KeyKind("O for a shaded cell, X for any other", _SHADED, _shading("O", "X")),
    "shaded-x": KeyKind("X for a shaded cell, O for any other", _SHADED, _shading("X", "O")),
    "shaded-runs": KeyKind("the lengths of the shaded runs; 0 for none", _SHADED, _shaded, _run_lengths),
    "unshaded-runs": KeyKind(
        "the lengths of the unshaded runs; 0 for none", _SHADED, _shading(".", "#", hole=""), _run_lengths
    ),
    "all-runs": KeyKind(
        "the lengths of the shaded and unshaded runs, in turn", _SHADED, _shading("#", "o", hole=""), _run_lengths
    ),
    "longest-shaded-run": KeyKind("the length of the longest shaded run", _SHADED, _shaded, _longest_run),
    "shaded-count": KeyKind("the number of shaded cells", _SHADED, _shaded, _count),
    "region-runs": KeyKind("the lengths of the runs of one region", _DIVIDED, _as_solved, _run_lengths),
    "loop-turns": KeyKind("I where the loop goes straight, L where it turns, else X", _LOOP, _by_cell(_turn, "X")),
    "turn-count": KeyKind(
        "the number of the loop's turns", _LOOP, _by_cell(lambda exits: _turn(exits).replace("L", "#")), _count
    ),
    "loop-segments": KeyKind(
        "the lengths of the loop's segments along the line; 0 for none", _LOOP, _as_solved, _run_lengths, along=True
    ),
    "longest-loop-segment": KeyKind(
        "the length of the loop's longest segment along the line", _LOOP, _as_solved, _longest_run, along=True
    ),
}
"""Every kind of key. Lengths, counts and numbers above 9 give their last digit, except in `whole-values`."""
