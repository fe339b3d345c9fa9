"""Nurimisaki."""

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    shaded = shading(model, on_clues=False)
    unshaded = ~shaded
    connected(unshaded)
    no_2x2(shaded)
    no_2x2(unshaded)
    for cell, _ in model.clues("a circle has exactly one unshaded neighbour"):
        model.require(unshaded.count(neighbours(cell)) == 1)
    for cell, number in model.numbers("a number is the length of the straight unshaded run from its circle"):
        model.require(1 + seen_from(cell, unshaded, most=number) == number)
    with model.rule("there is no dead end without a circle"):
        neighbour_counts(unshaded, [0, 2, 3, 4], [cell for cell in model.cells if cell not in model.printed])
    return shaded


def check(filled: Filled) -> Violations:
    yield from filled.no_2x2(filled.shaded)
    yield from filled.no_2x2(filled.unshaded, "unshaded")
    yield from filled.connected(filled.unshaded, "the unshaded cells")
    ends = {cell for cell in filled.unshaded if len(filled.unshaded.intersection(filled.beside(cell))) == 1}
    yield from filled.flagged("a dead end has no circle", ends.difference(filled.printed))
    yield from filled.flagged("a circle is no dead end", filled.printed.keys() - ends)
    for cell, number in filled.numbers():
        length = 1 + len(filled.seen(cell, filled.unshaded))
        yield from filled.counted(length, number, "the length of the run from a circle", [cell])


GENRE = Genre(
    "nurimisaki",
    "Nurimisaki",
    solutions.SHADING,
    cells=(clues.CIRCLED_NUMBER,),
    counts=True,
    wording=Wording(
        "Shade some cells so that all unshaded cells are connected, and no 2x2 block is entirely shaded or entirely "
        "unshaded. Circles are unshaded, and mark all the unshaded cells that have exactly one unshaded neighbour. A "
        "number is the length of the straight line of unshaded cells from its circle, its own cell included.",
        phrases=(
            "No dead end of the unshaded cells is without a circle.",
            "A number counts the unshaded cells seen from its circle.",
            "Every circle touches exactly one unshaded cell, and every other unshaded cell touches at least two.",
            "The shaded cells need not be connected.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(cells="2,3,?", start=tiny.filled_with(["?"], blanks=7), sizes=[(3, 3)]),
    puzzlink=Puzzlink("nurimisaki", link.NUMBERS),
    penpa_tag="nurimisaki",
)
