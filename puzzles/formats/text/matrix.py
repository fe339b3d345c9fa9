"""Cuts the lines of a grid into cells, whether they are spaced, packed, ruled or pasted from a spreadsheet."""

from __future__ import annotations

import math
import re
from collections import Counter

from puzzles.formats.text.tokens import Field, Token
from puzzles.limits import MAX_GRID_SIDE

EMPTY_CELLS = frozenset(("", ".", "_", "-", "·", "−", "–", "．"))

_RULE = re.compile(r"[-=+*:|\s\u2500-\u257f]*")


def spaced(line: Token, commas_join: bool) -> list[Token]:
    """The items of a line. Commas part them too, unless they join the numbers of one clue."""
    return line.find(r"[^\s|;\u2502\u2503\u2551]+" if commas_join else r"[^\s|;,\u2502\u2503\u2551]+")


def split_matrix(field: Field, size: tuple[int, int] | None, square: bool, commas_join: bool) -> list[list[Token]]:
    """The cells of a grid. A stated size must fit, though it may give the columns first."""
    lines = _without_rules(field.filled)
    if not lines:
        raise field.name.error("the grid has no rows")
    if len(lines) > MAX_GRID_SIDE:
        raise lines[MAX_GRID_SIDE].error(f"a grid may have at most {MAX_GRID_SIDE} rows")
    for line in lines:
        if len(line.text) > 4 * MAX_GRID_SIDE**2:
            raise line.error(f"a grid may have at most {MAX_GRID_SIDE} columns")
    rows = [spaced(line, commas_join) for line in lines]
    packed = [[char for item in row for char in item.find(".")] for row in rows]
    readings = [packed, rows] if all(len(row) == 1 for row in rows) else [rows, packed]
    if fields := _delimited(field.lines, commas_join):
        readings[:0] = [fields, [row for row in fields if any(cell.text for cell in row)]]
    if square and len(lines) == 1:
        readings = [_folded(reading[0]) for reading in readings if reading and len(reading[0]) > 1] or readings
    for reading in readings:
        shape = (len(reading), len(reading[0]) if reading else 0)
        fits = shape in (size, size[::-1]) if size else not square or shape[0] == shape[1]
        # Spaced cells are not taken apart on a guess: "12" may be one number.
        trusted = reading is not packed or size or square or reading is readings[0]
        if fits and trusted and shape[1] and all(len(row) == shape[1] for row in reading):
            return reading
    raise _misfit(readings[0], lines, size, square)


def _without_rules(lines: list[Token]) -> list[Token]:
    """Drops lines such as `---+---`, unless dashes stand for empty cells in this grid."""
    rows = [line for line in lines if not (_RULE.fullmatch(line.text) and re.search("--|==|[─━═]", line.text))]
    return lines if any("-" in line.text for line in rows) and len({len(line.text) for line in lines}) == 1 else rows


def _delimited(lines: list[Token], commas_join: bool) -> list[list[Token]]:
    """The cells of rows in which an empty cell is nothing between two tabs, semicolons or commas."""
    for mark in "\t;" if commas_join else "\t;,":
        rows = [line.find(f"(?:^|(?<={mark}))[^{mark}]*") for line in lines]
        blank = any(not cell.text for row in rows for cell in row[1:-1])
        if blank and all(len(row) > 1 for row in rows) and not any("." in line.text for line in lines):
            return [[cell.stripped() for cell in row] for row in rows]
    return []


def _folded(cells: list[Token]) -> list[list[Token]]:
    side = max(1, math.isqrt(len(cells)))
    return [cells[start : start + side] for start in range(0, len(cells), side)] or [[]]


def _misfit(rows: list[list[Token]], lines: list[Token], size: tuple[int, int] | None, square: bool) -> Exception:
    usual = Counter(map(len, rows)).most_common(1)[0][0]
    height, width = size or (usual if square else len(rows), usual)
    for r, row in enumerate(rows):
        if len(row) != width and row:
            place = row[width] if len(row) > width else row[-1].part(len(row[-1].text))
            return place.error(f"row {r + 1} has {len(row)} cells, not {width}; write . for an empty cell")
    place = lines[min(height, len(lines) - 1)]
    return place.error(f"the grid has {len(rows)} rows of {usual} cells, not {height} rows of {width}")
