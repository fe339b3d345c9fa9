"""The clue of each cell, from the genre's kinds."""

from __future__ import annotations

from puzzles.grid import Cell
from puzzles.puzzle import HOLE, Matrix
from puzzles.sight.chances import EITHER, FOREIGN_BELOW, Chances, options_of
from puzzles.sight.choices import Option
from puzzles.sight.parser import Parser
from puzzles.sight.spot import Spot

PALE = 0.62
"""A text of less strength than this, among strong ones, is in doubt however well it reads."""

_INVERTED = str.maketrans("BWbw", "WBwb")
_EMPTY = [Option("", 1.0)]


def read_cells(parser: Parser) -> Matrix:
    options = parser.recall("cells", lambda: _options(parser))
    if parser.sight.marks.inverted and any(kind.black_or_white for kind in parser.genre.cells):
        # Marks have a dark theme turned over, but most such themes keep white clues white.
        themes = [Option("as they look", EITHER), Option("inverted", 1 - EITHER)]
        if parser.choose(("cells",), themes) == themes[0].value:
            options = {
                cell: [Option(text.translate(_INVERTED), chance) for text, chance in ways]
                for cell, ways in options.items()
            }

    def choose(cell: Cell) -> str:
        ways, key = options[cell], None
        if len(ways) == 2 and {HOLE, ""} == {ways[0].value, ways[1].value}:
            # Cells of one shade are holes all together, or not at all.
            spot = parser.sight.cells[cell]
            shade = "absent" if spot.absent else spot.shade
            key = None if shade == "white" else ("holes", shade, ways[0].value)
        text = str(parser.choose(("cells", *cell), ways, key))
        if ways[0].value and not text:  # a reading that leaves a doubtful clue out has paid for that already
            parser.account_for(parser.sight.cells[cell])
        return text

    return tuple(tuple(choose((r, c)) for c in range(parser.grid.cols)) for r in range(parser.grid.rows))


def _options(parser: Parser) -> dict[Cell, list[Option]]:
    outlined = {cell for border, chance in parser.sight.heavy.items() if chance > FOREIGN_BELOW for cell in border}
    return {
        cell: options_of(_chances(spot.without(parser.accounted), parser)) if spot.marks or cell in outlined else _EMPTY
        for cell, spot in parser.sight.cells.items()
    }


def _chances(spot: Spot, parser: Parser) -> Chances:
    """Each kind in turn takes its share of what the earlier ones left."""
    chances: Chances = {}
    left = 1.0
    for kind in sorted(parser.genre.cells, key=lambda kind: kind.turn):
        own = {text: chance for text, chance in kind.read(spot, parser).items() if chance}
        for text, chance in own.items():
            chances[text] = chances.get(text, 0.0) + chance * left
        if kind.turn != kind.WRITTEN:
            left *= max(1 - sum(own.values()), 0.0)
    empty = min(left * spot.blank, max(1 - sum(chances.values()), 0.0))
    if spot.text and spot.text.strength < PALE and parser.sight.has_strong_texts:
        return chances | {"": max(empty, 1 - EITHER)}  # it may be pencilled, or show through
    # The less that a text fits the alphabet, the less its best fit is worth against leaving it out.
    return chances | {"": empty + FOREIGN_BELOW * max(1 - empty - sum(chances.values()), 0.0)}
