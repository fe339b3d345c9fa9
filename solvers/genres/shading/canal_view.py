"""Canal View."""

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    canal = shading(model, on_clues=False)
    connected(canal)
    no_2x2(canal)
    for cell, number in model.numbers("a number counts the shaded cells that it sees without a gap"):
        model.require(seen_from(cell, canal, most=number + 1) == number)
    return canal


def check(filled: Filled) -> Violations:
    yield from filled.clues_unshaded()
    yield from filled.no_2x2(filled.shaded)
    yield from filled.connected(filled.shaded, "the shaded cells")
    for cell, number in filled.numbers():
        seen = len(filled.seen(cell, filled.shaded))
        yield from filled.counted(seen, number, "the number of shaded cells that a clue sees", [cell])


GENRE = Genre(
    "canal-view",
    "Canal View",
    solutions.SHADING,
    cells=(clues.NUMBER, clues.UNKNOWN),
    counts=True,
    wording=Wording(
        "Shade some cells without a clue so that all shaded cells are connected, and no 2x2 block is entirely shaded. "
        "A number is the total length of the straight runs of shaded cells that start next to it, in all four "
        "directions.",
        phrases=(
            "A number counts the shaded cells seen from it in its row and column, up to the first unshaded cell or the "
            "edge.",
            "A clue does not count its own cell.",
            "The unshaded cells need not be connected.",
        ),
        shaded=("canal",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(cells="0,1,2,3,?"),
    puzzlink=Puzzlink("canal", link.NUMBERS),
    penpa_tag="canal view",
)
