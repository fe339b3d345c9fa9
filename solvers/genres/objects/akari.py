"""Akari."""

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    in_sight: dict[Cell, list[Cell]] = {cell: [] for cell in model.cells if cell not in model.printed}
    lamps = Shading.free(model, in_sight, ("lamps", "cells with no lamp"))
    runs = stretches(model.grid, in_sight)
    for run in runs:
        for cell in run:
            in_sight[cell] += run
    with model.rule("no lamp lights another"):
        count_in_each(lamps, [run for run in runs if len(run) > 1], 0, 1)
    with model.rule("every white cell is lit"):
        count_in_each(lamps, in_sight.values(), least=1)
    clue_counts(lamps, neighbours, "a number counts the lamps beside it")
    return lamps


def check(filled: Filled) -> Violations:
    lamps, white = filled.shaded, set(filled.cells).difference(filled.printed)
    yield from filled.flagged("a lamp stands on a black cell", lamps - white)
    beams = {lamp: filled.seen(lamp, white) for lamp in lamps}
    yield from filled.apart(lamps, beams.__getitem__, "two lamps light each other")
    lit = lamps.union(*beams.values())
    yield from filled.flagged("a white cell is not lit", white - lit)
    for cell, number in filled.numbers():
        yield from filled.counted(len(lamps.intersection(filled.beside(cell))), number, "the number of lamps", [cell])


GENRE = Genre(
    "akari",
    "Akari",
    solutions.LAMPS,
    aliases=("Light Up", "Bijutsukan"),
    cells=(clues.BLACK_NUMBER, clues.HOLE),
    counts=True,
    largest_count=4,
    wording=Wording(
        "Place lamps in some white cells. A lamp lights its own cell, and its row and column as far as a black cell or "
        "the edge. Every white cell is lit. No lamp lights another. A number is how many of the four cells beside it "
        "hold a lamp.",
        phrases=(
            "A light or bulb illuminates all that it sees in a straight line.",
            "No two lamps shine on each other, or see each other.",
            (
                "Every white cell is illuminated by at least one lamp, whose rays run straight until a black cell "
                "blocks them."
            ),
            "A number counts the lamps that share an edge with its black cell.",
            "A black cell with no number may touch any number of lamps.",
            "Lights never illuminate one another.",
            "A cell may be lit by more than one lamp.",
            "A lamp need not be next to a number.",
        ),
        shaded=("lamp", "light bulb", "bulb"),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny(cells="0,1,1,2,2,3,#,#"),
    puzzlink=Puzzlink("akari", link.BLACK_NUMBERS, aliases=("lightup",)),
    penpa_tag="akari",
)
