"""Shikaku."""

from functools import partial
from random import Random

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Pieces:
    empty = set(model.cells).difference(model.printed)
    areas = {cell: int(text) for cell, text in model.certain.items() if text.isdigit()}
    pieces = tiling(model, (one for c in model.printed for one in rectangles_with(model, c, empty, areas.get(c))))
    for cell, number in model.numbers("a number is the area of its rectangle"):
        if cell not in areas:
            model.require(pieces.covering(cell, partial(_has_area, number)))
    return pieces


def _has_area(area: int, piece: Placement) -> bool:
    return len(piece.cells) == area


def check(filled: Filled) -> Violations:
    for piece in filled.pieces:
        rows, cols = zip(*piece, strict=True)
        if len(set(rows)) * len(set(cols)) != len(piece):
            yield filled.broken("a piece is not a rectangle", piece)
        yield from filled.counted(len(filled.printed.keys() & piece), 1, "the number of a piece's clues", piece)
    for cell, number in filled.numbers():
        yield from filled.counted(len(filled.piece_of[cell]), number, "the area of a piece", filled.piece_of[cell])


def _some_unknowns(rng: Random, puzzle: Puzzle) -> Keys:
    cells = puzzle.grid.cells
    return tiny.filled_with("???????234", blanks=len(cells) - len(cells) // 5 - rng.randint(1, 2))(rng, puzzle)


GENRE = Genre(
    "shikaku",
    "Shikaku",
    solutions.PIECES,
    aliases=("Rectangles", "Divide by Box", "Sikaku"),
    cells=(clues.NUMBER, clues.UNKNOWN, clues.HOLE),
    board=Board.DASHES,
    counts=True,
    wording=Wording(
        "Divide the whole grid along its lines into rectangles. Each rectangle holds exactly one number, which is its "
        "area in cells. A ? stands for any number.",
        phrases=(
            "A rectangle may be a square.",
            "Every cell belongs to exactly one rectangle.",
            "Each rectangle holds one circle, with its number in it.",
        ),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny(((3, 3), (2, 4)), "1,2,3,4,5,6,8", start=_some_unknowns, clues=1),
    puzzlink=Puzzlink("shikaku", link.NUMBERS),
    penpa_tag="shikaku",
)
