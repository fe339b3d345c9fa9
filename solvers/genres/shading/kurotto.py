"""Kurotto."""

from puzzlelens.kit import (
    Filled,
    Genre,
    Model,
    Puzzle,
    Puzzlink,
    Shading,
    Tiny,
    Violations,
    Wording,
    cells_where,
    clues,
    group_of,
    link,
    shading,
    solutions,
)


def rules(model: Model, puzzle: Puzzle) -> Shading:
    shaded = shading(model, on_clues=False)
    for cell, number in model.numbers("a number is the total size of the shaded groups beside it"):
        near = [(r, c) for r, c in model.cells if abs(r - cell[0]) + abs(c - cell[1]) <= number + 1]
        with_clue = cells_where(model, {other: other == cell or shaded[other] for other in near})
        group_of(cell, with_clue, number + 1)
    return shaded


def check(filled: Filled) -> Violations:
    yield from filled.clues_unshaded()
    groups = filled.groups(filled.shaded)
    for cell, number in filled.numbers():
        size = sum(len(group) for group in groups if any(other in group for other in filled.beside(cell)))
        yield from filled.counted(size, number, "the total size of the groups beside a clue", [cell])


GENRE = Genre(
    "kurotto",
    "Kurotto",
    solutions.SHADING,
    cells=(clues.CIRCLED_NUMBER,),
    counts=True,
    wording=Wording(
        "Shade some cells without a circle. A number is the total size of all the connected groups"
        " of shaded cells "
        "that share an edge with its cell. A circle with no number may"
        " have any total.",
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
