"""Yin-Yang."""

from puzzlelens.kit import (
    Cell,
    Filled,
    Genre,
    Model,
    Puzzle,
    Puzzlink,
    Shading,
    Tiny,
    Violations,
    Wording,
    clues,
    connected,
    count,
    given_shades,
    link,
    no_2x2,
    no_checkerboard,
    shading,
    solutions,
)


def rules(model: Model, puzzle: Puzzle) -> Shading:
    black = shading(model, ("black circles", "white circles"))
    given_shades(black, "B")
    for colour in (black, ~black):
        connected(colour)
        no_2x2(colour)
    # These follow from the connections, and spare them many rounds.
    no_checkerboard(black)
    with model.rule("along the edge of the grid, each colour forms one run"):
        model.require(count(black[a] != black[b] for a, b in puzzle.grid.borders if on_rim(puzzle, a, b)) <= 2)
    return black


def on_rim(puzzle: Puzzle, a: Cell, b: Cell) -> bool:
    return a[0] in (0, puzzle.rows - 1) if a[0] == b[0] else a[1] in (0, puzzle.cols - 1)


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
        "Put a black or a white circle in every empty cell. All black circles are connected, and"
        " so are all white "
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
