"""The rows, columns and dotted cells that the answer string is taken from. Every genre may have them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar

from puzzles import expect, limits, marks
from puzzles.addresses import fault
from puzzles.clues.kind import Layer
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.tokens import NUMBER, Token
from puzzles.formats.text.typed import Typed
from puzzles.forms import Form
from puzzles.genre import Genre
from puzzles.grid import SIDES, Cell, centre
from puzzles.marks import INWARDS, Drawn, MarkKind, Place
from puzzles.puzzle import Address, Marker, OutsideClue, Puzzle
from puzzles.sight.chances import is_clear
from puzzles.sight.parser import Parser

LARGEST_DOT = 0.58
"""A width, in cells."""
_CURE = """pass --set 'markers=[{}, ...]', counting from 0"""


def _marker(value: Any, at: Address) -> Marker:
    match value:
        case {"cell": cell} if len(value) == 1:
            return Marker(*values.cell(cell, at))
        case {"row": row} if len(value) == 1:
            return Marker(row=values.integer(row, at))
        case {"col": col} if len(value) == 1:
            return Marker(col=values.integer(col, at))
    raise fault(at, "expected an object with one of row, col and cell")


def _typed(item: Token) -> dict[str, Any]:
    row, col = item.match(
        rf"(?=.)(?:r{NUMBER})?(?:c{NUMBER})?", "a row, column or cell such as r3, c2 or r3c2"
    ).groups()
    if row and col:
        return {"cell": [int(row) - 1, int(col) - 1]}
    return {"row": int(row) - 1} if row else {"col": int(col) - 1}


def _depth(clues: Iterable[OutsideClue]) -> int:
    """How many slots deep the clues on one side stand."""
    return max((len(clue) if isinstance(clue, tuple) else 1 for clue in clues if clue is not None), default=0)


class Markers(Layer):
    readers: ClassVar = {"markers": values.each(_marker)}
    items: ClassVar = {"markers": "marker"}
    forms: ClassVar = {
        "markers": Form("Marked for the answer", hint="rows, columns or dotted cells, in the key's order: r2 c5 r3c1")
    }

    def from_text(self, typed: Typed, genre: Genre) -> None:
        typed.take_list("markers", typed.items("markers"), _typed)

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return lines.listed("markers", (marker.name for marker in puzzle.markers))

    def validate(self, puzzle: Puzzle) -> None:
        expect.at_most(puzzle.markers, limits.MAX_WORDS, ("markers",), "markers")
        for i, (row, col) in enumerate(puzzle.markers):
            if (row is None and col is None) or (row or 0, col or 0) not in puzzle.grid:
                raise fault(("markers", i), "is outside the grid")

    def addresses(self, puzzle: Puzzle) -> list[Address]:
        return []

    def draw(self, puzzle: Puzzle) -> Iterable[Drawn]:
        for row, col in puzzle.markers:
            if row is not None and col is not None:
                yield marks.symbol(centre((row, col)), "dot")
            elif row is not None:
                yield marks.symbol(marks.slot(puzzle.grid, "left", row, _depth(puzzle.left)), "arrow-E")
            elif col is not None:
                yield marks.symbol(marks.slot(puzzle.grid, "top", col, _depth(puzzle.top)), "arrow-S")

    def claims(self, parser: Parser) -> Iterable[Place]:
        """The dots. One may pass for a glyph as well."""
        dotted = (parser.sight.cells[cell] for cell in _dotted(parser))
        kinds = (
            (spot, (MarkKind.SYMBOL,) if is_clear(spot.text) else (MarkKind.SYMBOL, MarkKind.TEXT)) for spot in dotted
        )
        return (place for spot, own in kinds for place in spot.marks if place.kind in own and not place.part)

    def read(self, parser: Parser) -> dict[str, Any]:
        """No solver can confirm a marker, so none is a choice."""
        return {"markers": _read_dots(parser) or _read_arrows(parser)}


def _dotted(parser: Parser) -> list[Cell]:
    """From left to right. A column has one at most."""
    spots = parser.sight.cells.values()
    if any(kind.has_discs for kind in (*parser.genre.cells, *parser.genre.layers)):
        cells = [spot.cell for spot in spots if spot.figure == "dot" and spot.size is None]
    else:
        small = (spot for spot in spots if (spot.size or 0) < LARGEST_DOT)
        cells = [spot.cell for spot in small if spot.figure in ("dot", "circle-grey")]
    drawn = all(parser.sight.cells[cell].size is None for cell in cells)
    return sorted(cells, key=lambda cell: cell[1]) if drawn or 1 < len(cells) == len({c for _, c in cells}) else []


def _read_dots(parser: Parser) -> tuple[Marker, ...]:
    """They must agree with the rings for the answer under the grid, where there are any."""
    sight, cells = parser.sight, _dotted(parser)
    slots = (sight.slot_of(point) for point, spot in sight.spots.items() if cells and spot.figure == "circle-white")
    dotted, ringed = {c for _, c in cells}, {slot[1] for slot in slots if slot and slot[0] == "bottom"}
    if 2 * len(ringed & dotted) > len(dotted) and (odd := ringed - dotted):
        cure = _CURE.format('{"cell": [0, 0]}')
        parser.problems.append(f"the dotted cell of column {min(odd) + 1} cannot be made out: {cure}")
    return tuple(Marker(*cell) for cell in cells)


def _read_arrows(parser: Parser) -> tuple[Marker, ...]:
    """In the order of their letters; without letters, rows before columns."""
    sight = parser.sight
    slots = ((slot, spot) for point, spot in sight.spots.items() if spot.symbol and (slot := sight.slot_of(point)))
    arrows = [(side, line, spot.says) for (side, line, _), spot in slots if spot.figure == f"arrow-{INWARDS[side]}"]
    arrows.sort(key=lambda arrow: (arrow[0] in SIDES[:2], arrow[1]))
    if all(letter for *_, letter in arrows):
        codes = sorted({ord(letter[-1]) for *_, letter in arrows})
        if len(codes) > 1 and codes[-1] - codes[0] == len(codes) - 1:  # as "A", "B" or "1A", "1B"
            arrows.sort(key=lambda arrow: arrow[2])
        elif len({side for side, *_ in arrows}) > 1:
            cure = _CURE.format('{"row": 0}')
            parser.problems.append(f"the letters that put the marked lines in order cannot be read: {cure}")
    return tuple(dict.fromkeys(Marker(col=line) if side in SIDES[:2] else Marker(row=line) for side, line, _ in arrows))
