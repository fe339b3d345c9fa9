"""Gokigen."""

from random import Random

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Symbols[str]:
    slants = symbols(model, dict.fromkeys(model.cells, "/\\"), absent=".")
    diagonals = {}
    for r, c in model.cells:
        diagonals[(r, c), (r + 1, c + 1)] = slants[r, c] == "\\"
        diagonals[(r + 1, c), (r, c + 1)] = slants[r, c] == "/"
    with model.rule("the diagonals form no closed loop"):
        for block in blocks(model.grid):
            model.require(~all_of(slants[cell] == slant for cell, slant in zip(block, "/\\\\/", strict=True)))
        no_cycle(model, diagonals)
    for i, (r, c, printed) in enumerate(puzzle.points):
        for number in model.readings(printed, "points", i, rule="a number counts the diagonals that end at it"):
            falling, rising = ((r - 1, c - 1), (r, c)), ((r - 1, c), (r, c - 1))
            ends = [slants[cell] == "\\" for cell in falling] + [slants[cell] == "/" for cell in rising]
            model.require(count(ends) == number)
    return slants


def check(filled: Filled) -> Violations:
    filled.expect("/\\")
    ends = {
        (r, c): {(r, c + 1), (r + 1, c)} if filled[r, c] == "/" else {(r, c), (r + 1, c + 1)} for r, c in filled.cells
    }
    meeting: dict[Cell, set[Cell]] = {}
    for cell, points in ends.items():
        for point in points:
            meeting.setdefault(point, set()).add(cell)
    for i, (r, c, printed) in enumerate(filled.puzzle.points):
        near = [cell for cell in ((r - 1, c - 1), (r - 1, c), (r, c - 1), (r, c)) if cell in ends]
        for number in filled.readings(printed, "points", i):
            yield from filled.counted(len(meeting.get((r, c), ())), number, "the number of diagonals at a point", near)
    loose = list(meeting)
    for point in loose:  # What is left when loose ends are trimmed again and again has loops.
        if len(meeting[point]) == 1:
            [cell] = meeting[point]
            for end in ends[cell]:
                meeting[end].remove(cell)
                loose.append(end)
    yield from filled.flagged("the diagonals form a closed loop", set().union(*meeting.values()))


def _one_more_point(rng: Random, puzzle: Puzzle) -> Keys:
    point = PointNumber(rng.randint(0, puzzle.rows), rng.randint(0, puzzle.cols), rng.randint(0, 4))
    return {"points": (*puzzle.points, point)}


GENRE = Genre(
    "gokigen",
    "Gokigen",
    solutions.DIAGONALS,
    aliases=("Gokigen Naname", "Slant"),
    needs=(clues.POINTS,),
    counts=True,
    largest_count=4,
    wording=Wording(
        "Draw one of the two diagonals in every cell. A number on a grid point is how many diagonals end there. The "
        "diagonals form no closed loop.",
        phrases=("A number counts the diagonal lines that meet at its point, or touch its circle.",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(
        start=_one_more_point,
        more=_one_more_point,
        candidates=lambda puzzle: every.fillings(puzzle, puzzle.grid.cells, "/\\"),
    ),
    puzzlink=Puzzlink("gokigen", link.POINT_NUMBERS, link.OLD_FORMS),
    penpa_tag="slant (gokigen)",
)
