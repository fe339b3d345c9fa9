"""Minesweeper."""

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    mines = shading(model, ("mines", "safe cells"), on_clues=False)
    clue_counts(mines, surroundings, "a number counts the mines around it")
    if puzzle.total is not None:
        with model.clue("total", rule="the number of all mines is given"):
            model.require(mines.count() == puzzle.total)
    return mines


def check(filled: Filled) -> Violations:
    mines = filled.shaded
    yield from filled.clues_unshaded()
    for cell, number in filled.numbers():
        found = len(mines.intersection(filled.around(cell)))
        yield from filled.counted(found, number, "the number of mines around a clue", [cell])
    if filled.puzzle.total is not None:
        yield from filled.counted(len(mines), filled.puzzle.total, "the number of mines", mines)


GENRE = Genre(
    "minesweeper",
    "Minesweeper",
    solutions.MINES,
    "shaded-o",
    cells=(clues.NUMBER, clues.UNKNOWN),
    allows=(clues.TOTAL,),
    counts=True,
    largest_count=8,
    wording=Wording(
        "Hide mines in some of the empty cells. A number counts the mines in the cells that touch it, corners "
        "included.",
        phrases=("A cell has up to eight cells around it.",),
        shaded=("mine", "bomb"),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny(cells="0,1,2,3,4,?", more=lambda rng, puzzle: {"total": rng.randint(0, 5)}),
    puzzlink=Puzzlink("mines", link.NUMBERS),
    penpa_tag="minesweeper",
)
