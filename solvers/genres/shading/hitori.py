"""Hitori."""

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    struck = shading(model, ("struck cells", "remaining cells"))
    never_adjacent(struck)
    connected(remaining := ~struck)
    with model.rule("no number remains twice in a row or a column"):
        copies = [cells for line in rows_and_columns(puzzle.grid) for cells in _alike(model.printed, line)]
        count_in_each(remaining if model.is_sure else _as_printed(remaining), copies, 0, 1)
    return struck


def _as_printed(remaining: Shading) -> Shading:
    """The remaining cells whose number is in force."""
    model = remaining.model
    return cells_where(model, {cell: remaining[cell] & model.holds("cells", *cell) for cell in model.printed})


def _alike(numbers: dict[Cell, str], line: list[Cell]) -> list[list[Cell]]:
    copies: dict[str, list[Cell]] = {}
    for cell in line:
        copies.setdefault(numbers[cell], []).append(cell)
    return [cells for cells in copies.values() if len(cells) > 1]


def check(filled: Filled) -> Violations:
    yield from filled.apart(filled.shaded, filled.beside, "struck cells share an edge")
    yield from filled.connected(filled.unshaded, "the remaining cells")
    printed = Filled(filled.puzzle, filled.puzzle.cells)
    for name, line in filled.lines():
        yield from printed.no_repeats(filled.unshaded.intersection(line), name)


GENRE = Genre(
    "hitori",
    "Hitori",
    solutions.STRIKES,
    "first-shaded",
    cells=(clues.EVERY_NUMBER,),
    full=True,
    aliases=("Singles",),
    wording=Wording(
        "Cross out numbers until none repeats in a row or a column. Crossed cells share no edge, and the others stay "
        "connected.",
        phrases=(
            "Shaded cells never share an edge, but may touch at corners.",
            "All unshaded cells are connected.",
            "No number repeats among the unshaded cells.",
            "The unshaded cells must not be cut apart by shaded ones.",
            "Shaded cells may touch at corners.",
            "The numbers that remain are all connected.",
        ),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny(start=tiny.filled_with("1234")),
    puzzlink=Puzzlink("hitori", link.NUMBERS_IN_EVERY_CELL),
    penpa_tag="hitori",
)
