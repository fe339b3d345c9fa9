"""Hashi."""

from random import Random

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Lines:
    bridges = lines(model, doubles=True)
    with model.rule("a bridge runs straight from island to island, and crosses no other"):
        for cell in model.cells:
            if cell not in model.printed:
                north, east, south, west = neighbours(cell)
                for a, b in ((north, south), (east, west)):
                    model.require(bridges.link(cell, a) == bridges.link(cell, b))
                    model.require(bridges.double(cell, a) == bridges.double(cell, b))
                model.require(~bridges.link(cell, north) | ~bridges.link(cell, east))
    for cell, number in model.numbers("a number counts the bridges of its island"):
        model.require(bridges.exits(cell) == number)
    pairs = {
        (island, other): bridges.exit(island, step)
        for island in model.printed
        for step in (EAST, SOUTH)
        for other in [cell for cell in ray(model.grid, island, step) if cell in model.printed][:1]
    }
    with model.rule("the bridges connect all the islands"):
        one_network(model, list(model.printed), pairs)
    return bridges


def check(filled: Filled) -> Violations:
    yield from filled.lines_meet()
    water = (cell for cell in filled.cells if cell not in filled.printed)
    crooked = (cell for cell in water if filled[cell] not in (".", "NS", "EW", "NNSS", "EEWW"))
    yield from filled.flagged("a bridge bends, ends in the water or crosses another", crooked)
    yield from filled.flagged("an island is shaded", filled.shaded.intersection(filled.printed))
    for cell, number in filled.numbers():
        yield from filled.counted(len(filled.linked(cell)), number, "the number of an island's bridges", [cell])
    for part in sorted(filled.groups(filled.visited.union(filled.printed), filled.linked), key=len)[:-1]:
        yield filled.broken("the islands are not all connected", part)


def _islands(rng: Random, puzzle: Puzzle) -> Keys:
    """Each is in line with an earlier one. In all but the smallest grids, none are neighbours."""
    grid, found = puzzle.grid, [rng.choice(puzzle.grid.cells)]
    for _ in range(len(grid.cells) // 2):
        cell = moved(rng.choice(found), rng.choice(DIRECTIONS), rng.randint(1, 3))
        if cell in grid and (grid.rows < 4 or set(neighbours(cell)).isdisjoint(found)):
            found.append(cell)
    return {"cells": tiny.matrix(puzzle, {cell: rng.choice("????234") for cell in found}, "")}


GENRE = Genre(
    "hashi",
    "Hashi",
    solutions.BRIDGES,
    aliases=("Hashiwokakero", "Bridges"),
    cells=(clues.CIRCLED_NUMBER,),
    board=Board.NONE,
    counts=True,
    largest_count=8,
    wording=Wording(
        "Join the circles, or islands, by straight bridges along rows and columns. At most two bridges join the same "
        "pair of islands. Bridges cross neither each other nor an island. A number is how many bridges end at its "
        "island. The bridges connect all the islands into one network.",
        phrases=(
            "Islands in neighbouring cells may be joined.",
            "Two islands are linked by a single or a double bridge, or by none.",
            "Bridges run straight, never diagonally, and do not turn.",
            "There may be one or two bridges between two circles.",
            "Bridges connect pairs of circles, and all circles form one network.",
        ),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny(((2, 3), (3, 2), (1, 6)), "1,2,3,4,5,6,?", start=_islands),
    puzzlink=Puzzlink("hashi", link.NUMBERS, aliases=("hashikake", "bridges")),
    penpa_tag="hashiwokakero (hashi/bridges)",
)
