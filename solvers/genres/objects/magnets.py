"""Magnets."""

from puzzlelens.kit import *

_POLES = {"top": "+", "left": "+", "bottom": "-", "right": "-"}


def rules(model: Model, puzzle: Puzzle) -> Symbols[str]:
    poles = symbols(model, dict.fromkeys(model.cells, "+-."), absent=".")
    charged = {pole: poles.cells_with(pole) for pole in "+-"}
    plus, minus = charged.values()
    for plate in model.each_region("a domino is blank, or has a plus pole and a minus pole"):
        model.require(plus[plate[0]] == minus[plate[-1]], minus[plate[0]] == plus[plate[-1]])
    with model.rule("equal poles share no edge"):
        never_adjacent(plus)
        never_adjacent(minus)
    for (side, index), printed in puzzle.outside.items():
        for number in model.readings(printed, side, index, rule="a number counts the plus or minus poles of its line"):
            model.require(charged[_POLES[side]].count(model.grid.line(side, index)) == number)
    givens(poles)
    return poles


def check(filled: Filled) -> Violations:
    yield from filled.givens_kept()
    for plate in filled.regions:
        if "".join(filled.along(plate)) not in (".", "..", "+-", "-+"):
            yield filled.broken("a domino is neither blank nor a magnet", plate)
    for pole in "+-":
        yield from filled.apart(filled.having(pole), filled.beside, "two equal poles share an edge")
    for (side, index), printed in filled.puzzle.outside.items():
        line, pole = filled.grid.line(side, index), "+" if side in ("top", "left") else "-"
        for number in filled.readings(printed, side, index):
            found = filled.along(line).count(pole)
            yield from filled.counted(found, number, f"the number of {pole} poles in a line", line)


def _charges(puzzle: Puzzle) -> list[Matrix]:
    """Any halves in the first domino, and in the others those that a magnet or a blank has."""
    pairs = [[a + b for a in "+-." for b in "+-."]] + [["..", "+-", "-+"]] * len(puzzle.region_cells)
    options = zip(every.regions(puzzle), pairs, strict=False)
    return list(every.merged(puzzle, [[dict(zip(plate, p, strict=False)) for p in own] for plate, own in options]))


GENRE = Genre(
    "magnets",
    "Magnets",
    solutions.MAGNETS,
    "dotted-contents +=P -=N",
    aliases=("Magnete",),
    cells=(clues.POLE, clues.HOLE),
    outside=clues.POLES,
    needs=(clues.PLATES,),
    counts=True,
    wording=Wording(
        "Each outlined domino is either blank or a magnet, with a plus pole in one half and a minus pole in the other. "
        "Equal poles never share an edge. The numbers outside the grid are how many plus poles and how many minus "
        "poles their row or column holds.",
        phrases=(
            "Each magnet has a positive and a negative end.",
            "Halves with the same sign, charge or polarity never touch along an edge.",
            "A plate that is not magnetic is neutral: it is left empty, or shaded.",
            "A single cell that is left over is blank.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(((3, 3), (2, 4), (2, 5)), "+,-", (0, 1, 1, 2, 2, 3), start=tiny.plates, candidates=_charges),
    puzzlink=Puzzlink("magnets", link.TWO_COUNTS, link.ROOMS, link.GIVEN_POLES),
)
