"""Refuses what is not a puzzle of its genre. Whatever passes can be solved, drawn and written without a crash."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable, Sequence, Sized

from puzzles import clues, limits, solutions
from puzzles.addresses import cell_name, describe, fault
from puzzles.alphabets import ALPHABETS, OPERATIONS, RELATIONS, clue_kind
from puzzles.catalogue import CATALOGUE
from puzzles.errors import MalformedPuzzleError, shown
from puzzles.genre import LAYER_KEYS, Board, Genre, Layer
from puzzles.grid import SIDES, Cell, Grid
from puzzles.keys import BadKeyError, check_key
from puzzles.puzzle import HOLE, Address, Puzzle
from puzzles.shapes import from_rows, usual_boxes


def validate(puzzle: Puzzle) -> None:
    """Raises MalformedPuzzleError, with the key and cell at fault, unless this is a puzzle of its genre."""
    if puzzle.genre not in CATALOGUE:
        raise fault(("genre",), f"{shown(puzzle.genre)} is not a known genre")
    genre = puzzle.definition
    check_size(puzzle.rows, puzzle.cols)
    if genre.square and puzzle.rows != puzzle.cols:
        raise fault(("rows",), f"a {genre.name} grid is square, not {puzzle.rows} by {puzzle.cols}")
    if genre.board is Board.ROW and puzzle.rows != 1:
        raise fault(("rows",), f"{genre.name} has one row")
    _layers_present(puzzle, genre)
    _cells(puzzle, genre)
    _outside(puzzle, genre)
    for layer in genre.layers:
        if layer in _CHECKS:
            _CHECKS[layer](puzzle, genre)
    _answer_key(puzzle, genre)


def is_valid(puzzle: Puzzle) -> bool:
    try:
        validate(puzzle)
    except MalformedPuzzleError:
        return False
    return True


def check_size(rows: int, cols: int) -> None:
    _within(rows, 1, limits.MAX_GRID_SIDE, ("rows",))
    _within(cols, 1, limits.MAX_GRID_SIDE, ("cols",))


def _within(number: object, least: int, most: int, at: Address) -> None:
    if not isinstance(number, int) or not least <= number <= most:
        raise fault(at, f"{shown(number)} is not a number from {least} to {most}")


def _length(items: Sized, wanted: int, at: Address, what: str) -> None:
    if len(items) != wanted:
        raise fault(at, f"expected {wanted} {what}, found {len(items)}")


def _at_most(items: Sized, most: int, at: Address, what: str) -> None:
    if len(items) > most:
        raise fault(at, f"{len(items)} {what} are more than the limit of {most}")


def _matrix(puzzle: Puzzle, key: str) -> None:
    _length(getattr(puzzle, key), puzzle.rows, (key,), "rows")
    for r, row in enumerate(getattr(puzzle, key)):
        _length(row, puzzle.cols, (key, r), "cells")


def _inside(puzzle: Puzzle, cells: Iterable[Cell], at: Address) -> None:
    for cell in cells:
        if cell not in puzzle.grid:
            raise fault(at, f"{cell_name(cell)} is outside the grid")


def _distinct(items: Iterable[Hashable], key: str) -> None:
    seen = set()
    for i, item in enumerate(items):
        if item in seen:
            raise fault((key, i), "repeats an earlier one")
        seen.add(item)


def _connected(grid: Grid, cells: Iterable[Cell], at: Address) -> None:
    if len(parts := grid.components(cells)) > 1:
        raise fault(at, f"{cell_name(parts[1][0])} is not connected to {cell_name(parts[0][0])}")


def _layers_present(puzzle: Puzzle, genre: Genre) -> None:
    for layer, keys in LAYER_KEYS.items():
        for key in keys:
            value = getattr(puzzle, key)
            given = value is not None and value is not False and value not in ((), "")
            if given and layer not in genre.layers:
                if layer is clues.WALLS and {clues.REGIONS, clues.CAGES} & set(genre.layers):
                    raise fault(("walls", 0), f"{describe(('border', *value[0]))} does not part two outlined areas")
                raise fault((key,), f"{genre.name} has no use for this key")
            if not given and layer in genre.needs and key != "shape_letters":
                raise fault((key,), f"is missing, and {genre.name} needs it")


def _cells(puzzle: Puzzle, genre: Genre) -> None:
    _matrix(puzzle, "cells")
    for cell, text in puzzle.clues.items():
        at = ("cells", *cell)
        kind = clue_kind(genre.cells, text)
        if kind is None:
            hints = "; ".join(ALPHABETS[clue].hint for clue in genre.cells) or "its cells stay empty"
            raise fault(at, f"{shown(text)} is not a clue of {genre.name} ({hints})")
        if kind is clues.DIGIT:
            _within(int(text), 1, puzzle.rows, at)
        if kind is clues.LETTER and puzzle.letters and text not in puzzle.letters:
            raise fault(at, f"{text} is not one of the letters {shown(puzzle.letters)}")
    if sum(text == HOLE for text in puzzle.clues.values()) == len(puzzle.grid.cells):
        raise fault(("cells",), "no cell is part of the grid")
    if genre.solution is solutions.STRIKES:
        for cell in puzzle.grid.cells:
            if cell not in puzzle.clues:
                raise fault(("cells", *cell), f"is empty, and {genre.name} has a number in every cell")


def _outside(puzzle: Puzzle, genre: Genre) -> None:
    for side in SIDES:
        _length(getattr(puzzle, side), len(puzzle.grid.lines(side)), (side,), "clues")
    for at, clue in puzzle.outside.items():
        if genre.outside is None:
            raise fault(at, f"{genre.name} has no clues outside the grid")
        if genre.outside in (clues.COUNTS, clues.LINE_RUNS) and at[0] in ("right", "bottom"):
            raise fault(at, f"the clues of {genre.name} belong in left and top")
        if genre.outside is clues.FIRST_LETTERS:
            if clue not in tuple(puzzle.letters):
                raise fault(at, f"{shown(clue)} is not one of the letters {shown(puzzle.letters)}")
        elif genre.outside is clues.LINE_RUNS:
            if not isinstance(clue, tuple) or not clue:
                raise fault(at, "expected a list of numbers")
            _at_most(clue, limits.MAX_GRID_SIDE, at, "runs")
            for run in clue:
                _within(run, 0 if len(clue) == 1 else 1, limits.MAX_CLUE, at)
        else:
            _within(clue, 1 if genre.outside is clues.VIEWS else 0, limits.MAX_CLUE, at)


def _regions(puzzle: Puzzle, genre: Genre) -> None:
    if not puzzle.regions:
        if not usual_boxes(puzzle.rows):
            raise fault(("regions",), f"is missing, and a grid of side {puzzle.rows} has no usual boxes")
        return
    _matrix(puzzle, "regions")
    for cells in puzzle.region_cells:
        parts = [part for part in puzzle.grid.components(cells) if any(puzzle.clues.get(cell) != HOLE for cell in part)]
        if len(parts) > 1:
            stray, body = min(parts, key=len), max(reversed(parts), key=len)
            raise fault(("regions", *stray[0]), f"is cut off from the rest of its region, at {cell_name(body[0])}")
    if genre.solution is solutions.NUMBERS:
        for cells in puzzle.region_cells:
            _length(cells, puzzle.rows, ("regions", *cells[0]), "cells")


def _pairs(puzzle: Puzzle, key: str) -> None:
    pairs: Sequence[tuple[Cell, Cell]] = getattr(puzzle, key)
    for i, (first, second) in enumerate(pairs):
        _inside(puzzle, (first, second), (key, i))
        if second not in puzzle.grid.neighbours(first):
            raise fault((key, i), f"{cell_name(first)} and {cell_name(second)} share no edge")
    _distinct(map(frozenset, pairs), key)


def _dots(puzzle: Puzzle, genre: Genre) -> None:
    for i, dot in enumerate(puzzle.dots):
        if not (0 < dot.y < 2 * puzzle.rows and 0 < dot.x < 2 * puzzle.cols):
            raise fault(("dots", i), "is not inside the grid")
        if any(puzzle.clues.get(cell) == HOLE for cell in dot.cells):
            raise fault(("dots", i), "touches a cell that is not part of the grid")
        if not re.fullmatch(r"[^\W_]{0,3}", dot.letter):
            raise fault(("dots", i), f"{shown(dot.letter)} is not a letter")
    _distinct((dot[:2] for dot in puzzle.dots), "dots")


def _cages(puzzle: Puzzle, genre: Genre) -> None:
    owners: dict[Cell, int] = {}
    for i, cage in enumerate(puzzle.cages):
        at = ("cages", i)
        if not cage.cells:
            raise fault(at, "has no cells")
        _inside(puzzle, cage.cells, at)
        for cell in cage.cells:
            if cell in owners:
                raise fault(at, f"{cell_name(cell)} is already in cage {owners[cell] + 1}")
            owners[cell] = i
        _connected(puzzle.grid, cage.cells, at)
        if cage.value is not None:
            _within(cage.value, 0, limits.MAX_VALUE, at)
        if cage.op is not None:
            _sign(cage.op, OPERATIONS, at)


def _sign(sign: str, signs: Sequence[str], at: Address) -> None:
    if sign not in signs:
        raise fault(at, f"{shown(sign)} is not one of {' '.join(signs)}")


def _fleet(puzzle: Puzzle, genre: Genre) -> None:
    _at_most(puzzle.fleet, limits.MAX_SHAPES, ("fleet",), "ships")
    for i, length in enumerate(puzzle.fleet):
        _within(length, 1, limits.MAX_GRID_SIDE, ("fleet", i))


def _shapes(puzzle: Puzzle, genre: Genre) -> None:
    _at_most(puzzle.shapes, limits.MAX_SHAPES, ("shapes",), "shapes")
    side = limits.MAX_SHAPE_SIDE
    for i, rows in enumerate(puzzle.shapes):
        at = ("shapes", i)
        if set("".join(rows)) - {"."} != {"#"} or len(set(map(len, rows))) != 1:
            raise fault(at, "expected rows of # and . of one length, with at least one #")
        _at_most(rows, side, at, "rows")
        _at_most(rows[0], side, at, "columns")
        _connected(Grid(side, side), from_rows(rows), at)
    if puzzle.shape_letters:
        _length(puzzle.shape_letters, len(puzzle.shapes), ("shape_letters",), "letters, one for each shape")
    for i, letter in enumerate(puzzle.shape_letters):
        if not clue_kind((clues.LETTER,), letter):
            raise fault(("shape_letters", i), f"{shown(letter)} is not one capital letter")


def _word(word: str, at: Address) -> None:
    _at_most(word, limits.MAX_WORD_LENGTH, at, "letters")
    if not word.isalnum() or word != word.upper():
        raise fault(at, f"{shown(word)} is not a word of capital letters")


def _words(puzzle: Puzzle, genre: Genre) -> None:
    _at_most(puzzle.words, limits.MAX_WORDS, ("words",), "words")
    for i, word in enumerate(puzzle.words):
        _word(word, ("words", i))


def _starts(puzzle: Puzzle, genre: Genre) -> None:
    for i, cell in enumerate(puzzle.starts):
        _inside(puzzle, [cell], ("starts", i))
        if puzzle.clues.get(cell) == HOLE:
            raise fault(("starts", i), f"{cell_name(cell)} is not part of the grid")
    _distinct(puzzle.starts, "starts")


def _equations(puzzle: Puzzle, genre: Genre) -> None:
    for key, lines, boxes in (("across", puzzle.rows, puzzle.cols), ("down", puzzle.cols, puzzle.rows)):
        _length(getattr(puzzle, key), lines, (key,), "equations")
        for i, equation in enumerate(getattr(puzzle, key)):
            _length(equation.ops, boxes - 1, (key, i), "operations")
            for op in equation.ops:
                _sign(op, OPERATIONS, (key, i))
            _sign(equation.rel, RELATIONS, (key, i))
            _within(equation.value, -limits.MAX_VALUE, limits.MAX_VALUE, (key, i))
    for cell, text in puzzle.clues.items():
        _within(int(text), 1, puzzle.rows * puzzle.cols, ("cells", *cell))


def _letters(puzzle: Puzzle, genre: Genre) -> None:
    at = ("letters",)
    _word(puzzle.letters, at)
    if len(set(puzzle.letters)) < len(puzzle.letters):
        raise fault(at, f"{shown(puzzle.letters)} repeats a letter")
    if genre.board is Board.ROW:
        _length(puzzle.letters, puzzle.cols, at, "letters, one for each column")
    elif len(puzzle.letters) > puzzle.cols:
        raise fault(at, f"{len(puzzle.letters)} letters do not fit in a line of {puzzle.cols} cells")


def _sums(puzzle: Puzzle, genre: Genre) -> None:
    _at_most(puzzle.numbers, limits.MAX_TERMS, ("numbers",), "numbers")
    if len(puzzle.numbers) < len(puzzle.letters):
        raise fault(("numbers",), f"{len(puzzle.numbers)} numbers are too few for {len(puzzle.letters)} letters")
    for i, number in enumerate(puzzle.numbers):
        _within(number, -limits.MAX_CLUE, limits.MAX_CLUE, ("numbers", i))
    _distinct(puzzle.numbers, "numbers")
    _at_most(puzzle.sums, limits.MAX_WORDS, ("sums",), "sums")
    for i, (word, total) in enumerate(puzzle.sums):
        _word(word, ("sums", i))
        if strays := sorted(set(word) - set(puzzle.letters)):
            raise fault(("sums", i), f"{strays[0]} is not one of the letters {shown(puzzle.letters)}")
        _within(total, -limits.MAX_VALUE, limits.MAX_VALUE, ("sums", i))


def _terms(puzzle: Puzzle, genre: Genre) -> None:
    _at_most(puzzle.terms, limits.MAX_TERMS, ("terms",), "terms")
    for i, term in enumerate(puzzle.terms):
        if not re.fullmatch(r"\?|-[0-9]{1,30}|[0-9A-Z]{1,30}", term):
            raise fault(("terms", i), f"{shown(term)} is not a whole number, capital letters or ?")
    if puzzle.terms.count("?") != puzzle.cols:
        raise fault(("terms",), f"has {puzzle.terms.count('?')} blanks (?), but cols is {puzzle.cols}")


def _total(puzzle: Puzzle, genre: Genre) -> None:
    if puzzle.total is not None:
        _within(puzzle.total, 0, limits.MAX_CLUE, ("total",))


def _answer_key(puzzle: Puzzle, genre: Genre) -> None:
    try:
        check_key(puzzle)
    except BadKeyError as error:
        raise fault(("key",), f"{shown(puzzle.key)} is not a key for {genre.name}: {error}") from None
    _at_most(puzzle.markers, limits.MAX_WORDS, ("markers",), "markers")
    for i, (row, col) in enumerate(puzzle.markers):
        if (row is None and col is None) or (row or 0, col or 0) not in puzzle.grid:
            raise fault(("markers", i), "is outside the grid")


_CHECKS: dict[Layer, Callable[[Puzzle, Genre], None]] = {
    clues.REGIONS: _regions,
    clues.WALLS: lambda puzzle, genre: _pairs(puzzle, "walls"),
    clues.LESS: lambda puzzle, genre: _pairs(puzzle, "less"),
    clues.DOTS: _dots,
    clues.CAGES: _cages,
    clues.STARS: lambda puzzle, genre: _within(puzzle.stars, 1, limits.MAX_GRID_SIDE, ("stars",)),
    clues.FLEET: _fleet,
    clues.SHAPES: _shapes,
    clues.WORDS: _words,
    clues.STARTS: _starts,
    clues.EQUATIONS: _equations,
    clues.LETTERS: _letters,
    clues.WORD_SUMS: _sums,
    clues.TERMS: _terms,
    clues.TOTAL: _total,
}
