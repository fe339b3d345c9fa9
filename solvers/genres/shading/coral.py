"""Coral."""

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    coral = shading(model)
    model.require(coral.count() > 0, rule="some cell is shaded")
    connected(coral)
    no_2x2(coral)
    no_checkerboard(coral)
    reaches_edge(~coral)
    for line, lengths in model.outside("the numbers beside a line are its shaded runs, in any order"):
        runs_in_any_order(coral, line, lengths)
    return coral


def check(filled: Filled) -> Violations:
    if not filled.shaded:
        yield filled.broken("there is no coral")
    yield from filled.connected(filled.shaded, "the shaded cells")
    yield from filled.no_2x2(filled.shaded)
    yield from filled.no_checkerboard(filled.shaded, "the coral touches itself at a corner")
    yield from filled.reach_edge(filled.unshaded, "unshaded cells")
    for line, clue in filled.outside():
        runs = sorted(map(len, filled.runs(line, filled.shaded))) or [0]
        if runs != sorted(clue):
            found, wanted = (" ".join(map(str, lengths)) for lengths in (runs, clue))
            yield filled.broken(f"the runs of a line are {found}, not {wanted}", line)


GENRE = Genre(
    "coral",
    "Coral",
    solutions.SHADING,
    "shaded-x",
    outside=clues.LINE_RUNS,
    wording=Wording(
        "Shade a connected coral that fills no 2x2 block, encloses nothing and never meets itself at a corner only. "
        "Numbers beside the grid are, in any order, the lengths of all the shaded runs in their line.",
        phrases=(
            "All unshaded cells are connected to the edge of the grid.",
            "The coral does not touch itself, not even diagonally.",
        ),
        shaded=("coral",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(outside=((0,), (1,), (2,), (3,), (1, 1), (2, 1), (1, 2))),
    puzzlink=Puzzlink("coral", link.RUNS),
    penpa_tag="coral",
)
