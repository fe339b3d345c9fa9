"""Yin-Yang."""

from itertools import pairwise

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    black = shading(model, ("black circles", "white circles"))
    given_shades(black, "B")
    for colour in (black, ~black):
        connected(colour)
        no_2x2(colour)
    # These follow from the connections, and spare them many rounds.
    no_checkerboard(black)
    with model.rule("along the edge of the grid, each colour forms one run"):
        model.require(count(black[a] != black[b] for a, b in _along_rim(puzzle.grid)) <= 2)
    return black


def _along_rim(grid: Grid) -> list[Border]:
    rim = [("left", r) for r in {0, grid.rows - 1}] + [("top", c) for c in {0, grid.cols - 1}]
    return [pair for side, index in rim for pair in pairwise(grid.line(side, index))]


def check(filled: Filled) -> Violations:
    yield from filled.givens_kept({"B": "#", "W": "."})
    for cells, colour in ((filled.shaded, "black"), (filled.unshaded, "white")):
        yield from filled.connected(cells, f"the {colour} circles")
        yield from filled.no_2x2(cells, f"all {colour}")


GENRE = Genre(
    "yin-yang",
    "Yin-Yang",
    solutions.DISCS,
    "all-runs",
    aliases=("Shiromaru-Kuromaru",),
    cells=(clues.STONE,),
    wording=Wording(
        "Put a black or a white circle in every empty cell. All black circles are connected, and so are all white "
        "circles. No 2x2 block of cells has only one colour.",
        phrases=(
            "No four circles of the same colour form a 2x2 block.",
            "The circles of each colour form one connected area.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(cells="B,W"),
    puzzlink=Puzzlink("yinyang", link.STONES),
    penpa_tag="yin-yang",
)
