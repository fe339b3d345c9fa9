"""Fourcells."""

from functools import partial

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle, size: int) -> Pieces:
    pieces = tiling(model, placements(model, {size: polyominoes(size)}))
    model.require(len(model.cells) % size == 0)
    for cell, number in model.numbers("a number counts the sides of its cell that lie on a piece's outline"):
        model.require(pieces.walls(cell) == number)
    return pieces


def check(filled: Filled, size: int) -> Violations:
    for piece in filled.pieces:
        yield from filled.counted(len(piece), size, "the area of a piece", piece)
    for cell, number in filled.numbers():
        sides = sum(other not in filled.piece_of[cell] for other in filled.beside(cell))
        yield from filled.counted(sides, number, "the number of a cell's sides on an outline", [cell])


def wording(size: str) -> Wording:
    return Wording(
        f"Divide the white cells along the grid lines into connected pieces of {size} cells each. A number is how many "
        "of its cell's four sides lie on the border of a piece, the grid's edge included. A piece may hold several "
        "numbers or none. Pieces of the same shape may touch.",
        phrases=("A number counts the borders drawn around its cell.",),
    )


GENRE = Genre(
    "fourcells",
    "Fourcells",
    solutions.PIECES,
    aliases=("Four Cells", "Foseruzu"),
    cells=(clues.NUMBER, clues.UNKNOWN, clues.HOLE),
    board=Board.DASHES,
    counts=True,
    largest_count=4,
    wording=wording("four"),
    rules=partial(rules, size=4),
    check=partial(check, size=4),
    tiny=Tiny(((3, 4), (2, 6), (4, 4)), "1,2,2,3,3", candidates=every.divisions(4)),
    puzzlink=Puzzlink("fourcells", link.DIGITS_AND_HOLES),
)
