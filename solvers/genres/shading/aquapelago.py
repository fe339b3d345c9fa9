"""Aquapelago."""

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    shaded = shading(model)
    never_adjacent(shaded)
    connected(~shaded)
    no_2x2(~shaded)
    for cell, text in model.clues("a clue is shaded, and a number is the size of its chain of shaded cells"):
        model.require(shaded[cell])
        if text.isdigit():
            chain_of(cell, shaded, int(text))
    return shaded


def check(filled: Filled) -> Violations:
    yield from filled.flagged("a clue's cell is unshaded", filled.unshaded.intersection(filled.printed))
    yield from filled.apart(filled.shaded, filled.beside, "two shaded cells share an edge")
    yield from filled.no_2x2(filled.unshaded, "unshaded")
    yield from filled.connected(filled.unshaded, "the unshaded cells")
    sizes = {cell: len(chain) for chain in filled.groups(filled.shaded, filled.around) for cell in chain}
    for cell, number in filled.numbers():
        yield from filled.counted(sizes.get(cell, 0), number, "the size of a clue's chain", [cell])


GENRE = Genre(
    "aquapelago",
    "Aquapelago",
    solutions.SHADING,
    cells=(clues.BLACK_NUMBER, clues.SHADED),
    counts=True,
    wording=Wording(
        "Shade some cells so that no two shaded cells share an edge, all unshaded cells are connected, and no 2x2 "
        "block is entirely unshaded. Cells with a clue are shaded. A number is the size of its group of shaded cells "
        "that are joined diagonally, its own cell included. A group may hold several numbers or none.",
        phrases=(
            "A number counts the shaded cells of its diagonally connected group.",
            "The unshaded cells must not be cut apart by shaded ones.",
            "Shaded cells that are diagonally connected form a group.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny([(3, 3), (2, 5), (5, 2)], "1,2,3,B"),
    puzzlink=Puzzlink("aquapelago", link.SHADED_NUMBERS),
    penpa_tag="aquapelago",
)
