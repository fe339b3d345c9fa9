"""Dominion."""

from puzzlelens.kit import *
from solvers.genres.shading.norinori import check_dominoes, dominoes_only


def rules(model: Model, puzzle: Puzzle) -> Shading:
    shaded = shading(model, on_clues=False)
    dominoes_only(shaded)
    letters = sorted(set(model.printed.values()) - {"?"})
    owners = symbols(model, dict.fromkeys(model.cells, ("#", *letters)))
    model.require((owners[cell] == "#") == shaded[cell] for cell in model.cells)
    for cell, letter in model.clues():
        model.require(letter == "?" or owners[cell] == letter)
    for letter in letters:
        area = owners.cells_with(letter, (f"cells of the group of {letter}", "other cells"))
        connected(area)
        with model.rule("dominoes keep different letters apart"):
            pairs = (pair for a, b in puzzle.grid.borders for pair in ((a, b), (b, a)))
            model.require(any_of([~area[a], area[b], shaded[b]]) for a, b in pairs)
    return shaded


def check(filled: Filled) -> Violations:
    yield from filled.clues_unshaded()
    yield from check_dominoes(filled)
    met: set[str] = set()
    for group in filled.groups(filled.unshaded):
        letters = {filled.printed.get(cell, "?") for cell in group} - {"?"}
        yield from filled.counted(len(letters), 1, "the number of different letters in a group", group)
        if letters & met:
            yield filled.broken("equal letters lie in different groups", group)
        met |= letters


GENRE = Genre(
    "dominion",
    "Dominion",
    solutions.SHADING,
    cells=(clues.LETTER, clues.UNKNOWN),
    wording=Wording(
        "Shade some dominoes of two cells that cover no clue. Dominoes never share an edge, but may touch at corners. "
        "They divide the unshaded cells into connected groups. Each group holds at least one letter, all its letters "
        "are the same, and equal letters lie in the same group. A question mark is any of the letters.",
        phrases=("The dominoes divide the grid into unshaded areas.", "Different letters lie in different areas."),
        shaded=("domino",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny([(3, 3), (2, 5)], "A,B,?", start=tiny.filled_with("AAB", blanks=7)),
    puzzlink=Puzzlink("dominion", link.LETTER_LABELS),
    penpa_tag="dominion",
)
