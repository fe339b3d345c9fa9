"""Four Winds."""

from itertools import pairwise, takewhile

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Letters:
    ways: dict[Cell, list[str]] = {cell: [] for cell in model.cells if cell not in model.printed}
    reach = {
        (source, way): list(takewhile(ways.__contains__, ray(puzzle.grid, source, step)))
        for source in model.printed
        for way, step in STEPS.items()
    }
    for (_, way), cells in reach.items():
        for cell in cells:
            ways[cell].append(way)
    winds = symbols(model, ways, absent=".")
    lines = {(source, way): [winds[cell] == way for cell in cells] for (source, way), cells in reach.items()}
    with model.rule("a line runs straight out of a number"):
        model.require(further.implies(nearer) for line in lines.values() for nearer, further in pairwise(line))
    for source, number in model.numbers("a number counts the cells that its lines cover"):
        model.require(count(covered for way in STEPS for covered in lines[source, way]) == number)
    return winds


def check(filled: Filled) -> Violations:
    yield from filled.flagged("a line enters a number", filled.printed.keys() - filled.having("."))
    winds = [(step, filled.having(way)) for way, step in STEPS.items()]
    covered = {one: [c for step, wind in winds for c in filled.beyond(one, step, wind)] for one in filled.printed}
    yield from filled.flagged(
        "a cell is on no line from a number", set(filled.cells).difference(covered, *covered.values())
    )
    for source, number in filled.numbers():
        cells = covered[source]
        yield from filled.counted(
            len(cells), number, "the number of cells that a number's lines cover", [source, *cells]
        )


GENRE = Genre(
    "four-winds",
    "Four Winds",
    solutions.RAYS,
    "dotted-sources",
    cells=(clues.NUMBER, clues.UNKNOWN, clues.HOLE),
    counts=True,
    wording=Wording(
        "Draw straight lines out of the numbers, along rows and columns, until each empty cell has one line in it. A "
        "number counts the empty cells that its lines cover.",
        phrases=(
            "A number is the sum of the lengths of its lines, and does not count its own cell.",
            "Lines never bend.",
            "Lines, or arrows, do not cross each other or a clue.",
        ),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny([(3, 3), (2, 4)], start=tiny.filled_with("01223??#", blanks=4)),
    puzzlink=Puzzlink("walllogic", link.NUMBERS_AND_HOLES),
)
