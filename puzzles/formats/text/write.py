"""Writes a puzzle as plain text. It need not be valid: a misreading is written too, to be corrected by hand."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from string import ascii_uppercase

from puzzles.formats.json import FORMAT
from puzzles.formats.text.read import GIVEN_BLANK
from puzzles.genre import Board
from puzzles.grid import SIDES, Cell
from puzzles.puzzle import Dot, Equation, Marker, OutsideClue, Puzzle

_WIDTH = 100
_INDENT = "  "


def write_text(puzzle: Puzzle) -> str:
    genre = puzzle.definition
    lines = [f"format: {FORMAT}", f"genre: {genre.slug}"]
    if genre.board is not Board.ROW:
        square = puzzle.rows == puzzle.cols
        lines.append(
            f"size: {puzzle.rows}x{puzzle.cols}" if square else f"size: {puzzle.rows} rows, {puzzle.cols} columns"
        )
    sides = [side for side in SIDES if any(clue is not None for clue in getattr(puzzle, side))]
    lines += [f"{side + ':':7} {' '.join(map(_outside, getattr(puzzle, side)))}" for side in sides]
    if puzzle.clues:
        lines += _matrix("grid", [[_clue(text) for text in row] for row in puzzle.cells])
    if puzzle.regions:
        regions = {(r, c): region for r, row in enumerate(puzzle.regions) for c, region in enumerate(row)}
        lines += _areas("regions", puzzle, regions)[0]
    if puzzle.cages:
        owners = {cell: i for i, cage in enumerate(puzzle.cages) for cell in cage.cells}
        picture, names = _areas("cages", puzzle, owners)
        clues = ((name, puzzle.cages[i].label) for i, name in names.items())
        lines += picture + _list("clues", [f"{name}={label.replace('*', 'x')}" for name, label in clues if label])
    lines += _list("walls", [f"{_cell(a)}|{_cell(b)}" for a, b in puzzle.walls])
    lines += _list("signs", [f"{_cell(a)}<{_cell(b)}" if a < b else f"{_cell(b)}>{_cell(a)}" for a, b in puzzle.less])
    lines += _list("dots", map(_dot, puzzle.dots))
    lines += _list("starts", map(_cell, puzzle.starts))
    for name, equations in (("across", puzzle.across), ("down", puzzle.down)):
        lines += [f"{name}:", *(_INDENT + equation_text(each) for each in equations)] if equations else []
    lines += side_fields(puzzle)
    missing = [layer for layer in genre.needs if not getattr(puzzle, "across" if layer is clues.EQUATIONS else layer)]
    return "\n".join(lines + [f"// {layer}: was not found, and {genre.name} needs it" for layer in missing])


def side_fields(puzzle: Puzzle) -> list[str]:
    """The lines for all that stands beside a grid and not on it: counts, lists, banks and the answer key."""
    lines = [f"{name}: {value}" for name in ("stars", "total") if (value := getattr(puzzle, name)) is not None]
    lines += _list("letters", [puzzle.letters] if puzzle.letters else [])
    for name in ("fleet", "numbers", "terms"):
        lines += _list(name, map(str, getattr(puzzle, name)))
    letters = [f"{letter}=" for letter in puzzle.shape_letters] + [""] * len(puzzle.shapes)
    lines += _list("shapes", [letter + "/".join(rows) for letter, rows in zip(letters, puzzle.shapes, strict=False)])
    lines += _list("sums", [f"{word}={total}" for word, total in puzzle.sums])
    lines += _list("words", puzzle.words, ", ")
    lines += ["all given: yes"] if puzzle.all_given else []
    lines += _list("markers", (marker.name for marker in puzzle.markers))
    return lines + _list("key", [puzzle.key] if puzzle.key else [])


def _list(name: str, items: Iterable[str], between: str = " ") -> list[str]:
    if not (text := between.join(items)):
        return []
    first, *others = textwrap.wrap(text, _WIDTH, break_long_words=False, break_on_hyphens=False)
    return [f"{name}: {first}", *(_INDENT + line for line in others)]


def _matrix(name: str, rows: Sequence[Sequence[str]]) -> list[str]:
    width = max(len(text) for row in rows for text in row)
    return [f"{name}:", *(_INDENT + " ".join(text.rjust(width) for text in row) for row in rows)]


def _areas(name: str, puzzle: Puzzle, owners: Mapping[Cell, int]) -> tuple[list[str], dict[int, str]]:
    """A grid with a letter for each area, and those letters."""
    in_order = dict.fromkeys(owners[cell] for cell in puzzle.grid.cells if cell in owners)
    names = {owner: _letters(i) for i, owner in enumerate(in_order)}
    rows = [[names[owners[r, c]] if (r, c) in owners else "." for c in range(puzzle.cols)] for r in range(puzzle.rows)]
    return _matrix(name, rows), names


def _letters(number: int) -> str:
    """A, B and so on to Z, and then A2, B2."""
    round_, place = divmod(number, len(ascii_uppercase))
    return ascii_uppercase[place] + (str(round_ + 1) if round_ else "")


def _clue(text: str) -> str:
    return GIVEN_BLANK if text == "." else text.replace(" ", ",") or "."


def _outside(clue: OutsideClue) -> str:
    return ",".join(map(str, clue)) if isinstance(clue, tuple) else "." if clue is None else str(clue)


def _cell(cell: Cell) -> str:
    return Marker(*cell).name


def _dot(dot: Dot) -> str:
    row, col = (str(half // 2 + 1) if half % 2 else f"{half // 2}-{half // 2 + 1}" for half in (dot.y, dot.x))
    return f"r{row}c{col}" + (f"={dot.letter}" if dot.letter else "")


def equation_text(equation: Equation) -> str:
    return f"_{''.join(f' {op} _' for op in equation.ops)} {equation.rel} {equation.value}".replace("*", "x")
