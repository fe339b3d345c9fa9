"""The sums of a Kakuro. Those of its first row and column come after the others."""

from __future__ import annotations

from collections.abc import Callable

from puzzles.formats.puzzlink.codes import Body, sparse
from puzzles.formats.puzzlink.part import Decoding, Part
from puzzles.formats.puzzlink.saved import SavedFile, clues_of
from puzzles.grid import Cell, Grid
from puzzles.puzzle import HOLE, Puzzle

# One character for each sum from 1 to 45. Both "-" and "0" mean that there is none.
_CODES = "-123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ"
_PATTERN = "[-0-9a-jA-Z]"


def _decode(code: str) -> str:
    return str(_CODES.index(code)) if code not in "-0" else ""


def _encode(text: str) -> str:
    """A sum that is out of range is written as none."""
    return _CODES[int(text)] if text and int(text) < len(_CODES) else "-"


def _clue(down: str, across: str) -> str:
    return f"{down}/{across}" if down or across else HOLE


def _head_clue(cell: Cell, number: str) -> str:
    return _clue(number, "") if cell[0] == 0 else _clue("", number)


_INNER = sparse(
    "k",
    rf"\.|{_PATTERN}{{2}}",
    lambda code: HOLE if code == "." else _clue(*map(_decode, code)),
    lambda text: "." if text == HOLE else "".join(map(_encode, text.split("/"))),
)


def _heads(grid: Grid, white: Callable[[Cell], bool]) -> list[Cell]:
    """The cells of the first row and then of the first column that head a run."""
    top = [(0, c) for c in range(1, grid.cols) if white((1, c))]
    return top + [(r, 0) for r in range(1, grid.rows) if white((r, 1))]


def _read(link: Decoding, body: Body) -> None:
    inner = [(r, c) for r, c in link.grid.cells if r and c]
    texts = dict(zip(inner, _INNER.read(body, len(inner)), strict=True))
    for cell in _heads(link.grid, lambda cell: not texts[cell]):
        texts[cell] = _head_clue(cell, _decode(body.take(_PATTERN)))
    link.add_cells([texts.get(cell, HOLE) for cell in link.grid.cells])


def _write(puzzle: Puzzle) -> str:
    inner = _INNER.write([text for row in puzzle.cells[1:] for text in row[1:]])
    heads = _heads(puzzle.grid, lambda cell: cell not in puzzle.clues)
    sums = (puzzle.cells[r][c].strip(HOLE).partition("/")[0 if r == 0 else 2] for r, c in heads)
    return inner + "".join(map(_encode, sums))


def _load(link: Decoding, file: SavedFile) -> None:
    def number(word: str) -> str:
        return word if word != "." and int(word) > 0 else ""

    def inner(word: str) -> str:
        across, _, down = word.partition(",")
        return "" if word == "." else _clue(number(down), number(across))

    link.add_cells(
        [
            clues_of([word], inner)[0] if all(cell) else _head_clue(cell, clues_of([word], number)[0] * any(cell))
            for cell, word in file.table.items()
        ]
    )


RUN_SUMS = Part(_read, _write, _load)
