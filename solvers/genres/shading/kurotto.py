"""Kurotto."""

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    shaded = shading(model, on_clues=False)
    for cell, number in model.numbers("a number is the total size of the shaded groups beside it"):
        groups_beside(cell, shaded, number)
    return shaded


def check(filled: Filled) -> Violations:
    yield from filled.clues_unshaded()
    groups = {cell: group for group in map(frozenset, filled.groups(filled.shaded)) for cell in group}
    for cell, number in filled.numbers():
        size = sum(map(len, {groups[other] for other in filled.beside(cell) if other in groups}))
        yield from filled.counted(size, number, "the total size of the groups beside a clue", [cell])


GENRE = Genre(
    "kurotto",
    "Kurotto",
    solutions.SHADING,
    cells=(clues.CIRCLED_NUMBER,),
    counts=True,
    wording=Wording(
        "Shade some cells without a circle. A number is the total size of all the connected groups of shaded cells "
        "that share an edge with its cell. A circle with no number may have any total.",
        phrases=(
            "Circled cells stay unshaded.",
            "A number is the sum of the sizes of the shaded blocks next to it, or how many shaded cells they have.",
            "A group of shaded cells need not touch a clue.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(cells="0,1,2,3,5,?"),
    puzzlink=Puzzlink("kurotto", link.NUMBERS),
    penpa_tag="kurotto",
)
