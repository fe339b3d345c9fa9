"""Cave."""

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    rock = shading(model, ("shaded cells", "cells of the cave"), on_clues=False)
    cave = ~rock
    connected(cave)
    reaches_edge(rock)
    no_checkerboard(rock)  # It follows from the two rules above, and spares them many rounds.
    for cell, number in model.numbers("a number counts the cave cells that it sees, its own among them"):
        model.require(1 + seen_from(cell, cave, most=number) == number)
    return rock


def check(filled: Filled) -> Violations:
    yield from filled.clues_unshaded()
    yield from filled.connected(filled.unshaded, "the cells of the cave")
    yield from filled.reach_edge(filled.shaded, "shaded cells")
    for cell, number in filled.numbers():
        seen = 1 + len(filled.seen(cell, filled.unshaded))
        yield from filled.counted(seen, number, "the number of cells that a clue sees", [cell])


GENRE = Genre(
    "cave",
    "Cave",
    solutions.SHADING,
    "unshaded-runs",
    aliases=("Corral",),
    cells=(clues.NUMBER, clues.UNKNOWN, clues.TYPED_SHADED),
    counts=True,
    wording=Wording(
        "Shade cells so that a connected cave remains, with all the numbers in it, and all the shading is linked to "
        "the grid's edge. A number counts the cave cells in sight along its row and column, with its own.",
        phrases=(
            "The cave is the inside of a loop along the grid lines, and the numbers are inside the loop.",
            "All unshaded cells are connected.",
            "No shaded cell is enclosed.",
            "A wall blocks the view.",
            "Numbers never lie outside the cave.",
            "Shaded cells never fail to reach the edge.",
            "Drawn as a loop, the cave's outline encloses every number.",
            "The loop or a wall blocks the view.",
        ),
        shaded=("wall",),
        unshaded=("cave", "corral"),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny(cells="1,2,3,4,5,?,B"),
    puzzlink=Puzzlink("cave", link.NUMBERS, aliases=("bag", "corral", "correl")),
    penpa_tag="cave",
)
