"""Fillomino."""

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Division:
    known = {cell: int(text) for cell, text in model.certain.items()}
    regions = Sizes(model, {size for _, size in model.numbers()}, known)
    for cell, size in model.numbers("a number is the size of its region, and regions of one size share no edge"):
        group_of(cell, regions.of_size(size), size)
    return regions


def check(filled: Filled) -> Violations:
    yield from filled.givens_kept()
    for region in filled.pieces:
        yield from filled.counted(len(region), filled[region[0]], "the size of a region", region)


GENRE = Genre(
    "fillomino",
    "Fillomino",
    solutions.SIZES,
    "dotted-contents",
    cells=(clues.NUMBER, clues.HOLE),
    counts=True,
    aliases=("Filling",),
    wording=Wording(
        "Cut the grid into regions so that two of the same area never share an edge. A number is the area of the "
        "region that it lies in.",
        phrases=(
            "Regions of the same size never touch along an edge.",
            "A region may hold several numbers or none, and may be larger than every given number.",
            "Polyominoes of the same size do not touch along an edge.",
            "A region can contain more than one number, or no number.",
            "Connected cells with the same number form a region.",
        ),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny([(2, 4), (3, 3), (1, 9)], "0,1,2,3,4,5,6,#"),
    puzzlink=Puzzlink("fillomino", link.NUMBERS, link.WALLS, aliases=("fillomino01",)),
    penpa_tag="fillomino",
)
