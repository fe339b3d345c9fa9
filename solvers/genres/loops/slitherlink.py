"""Slitherlink."""

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    loop = loop_on_grid_lines(model)
    for cell, number in model.numbers("a number counts the sides of its cell that are on the loop"):
        model.require(sides_of(cell, loop) == number)
    return loop.inside


def check(filled: Filled) -> Violations:
    inside = filled.shaded
    if not inside:
        yield filled.broken("there is no loop")
    yield from filled.connected(inside, "the cells inside the loop")
    yield from filled.reach_edge(filled.unshaded, "outer cells")
    yield from filled.no_checkerboard(inside, "the loop touches itself")
    for cell, number in filled.numbers():
        within = len(inside.intersection(filled.beside(cell)))
        sides = 4 - within if cell in inside else within
        yield from filled.counted(sides, number, "the number of a clue's sides on the loop", [cell])


GENRE = Genre(
    "slitherlink",
    "Slitherlink",
    solutions.INSIDE,
    "shaded-o",
    cells=(clues.NUMBER, clues.UNKNOWN),
    board=Board.DOTS,
    counts=True,
    largest_count=4,
    aliases=("Loopy", "Fences", "Rundweg"),
    wording=Wording(
        "Link neighbouring dots into one closed loop that never meets itself. A number counts the sides of its cell "
        "that belong to the loop.",
        phrases=(
            "A number says how many of the four edges around it are drawn.",
            "Any number of the loop's lines may surround a cell with no clue.",
        ),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny(cells="0,1,2,3,4,?"),
    puzzlink=Puzzlink("slither", link.SIDE_COUNTS, aliases=("slitherlink",)),
    penpa_tag="slitherlink",
)
