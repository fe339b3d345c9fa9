"""Kurodoko."""

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    shaded = shading(model, on_clues=False)
    unshaded = ~shaded
    never_adjacent(shaded)
    connected(unshaded)
    for cell, number in model.numbers("a number counts the unshaded cells that it sees, its own among them"):
        model.require(1 + seen_from(cell, unshaded, most=number) == number)
    return shaded


def check(filled: Filled) -> Violations:
    yield from filled.clues_unshaded()
    yield from filled.apart(filled.shaded, filled.beside, "two shaded cells share an edge")
    yield from filled.connected(filled.unshaded, "the unshaded cells")
    for cell, number in filled.numbers():
        seen = 1 + len(filled.seen(cell, filled.unshaded))
        yield from filled.counted(seen, number, "the number of cells that a clue sees", [cell])


GENRE = Genre(
    "kurodoko",
    "Kurodoko",
    solutions.SHADING,
    aliases=("Kuromasu", "Where is Black Cells"),
    cells=(clues.CIRCLED_NUMBER,),
    counts=True,
    wording=Wording(
        "Shade some cells without a clue so that no two shaded cells share an edge, and all unshaded cells are "
        "connected. A number counts the unshaded cells that it sees along its row and column, its own cell included. "
        "Shaded cells block the view.",
        phrases=(
            "Each number is how many white cells are visible from it in straight lines, up to the first black cell or "
            "the edge.",
            "Circled cells stay white.",
            "The unshaded cells must not be cut apart by shaded ones.",
            "Shaded cells may touch at corners.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(cells="2,3,4,5,?"),
    puzzlink=Puzzlink("kurodoko", link.NUMBERS),
    penpa_tag="kurodoko",
)
