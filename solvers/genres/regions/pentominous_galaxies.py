"""Pentominous (Spiral Galaxies)."""

from functools import partial

from puzzlelens.kit import *
from solvers.genres.regions import pentominous, spiral_galaxies


def rules(model: Model, puzzle: Puzzle) -> Letters:
    pieces = pentominous.pentominoes(model)
    for dot in model.each("dots", "a dot is the centre of a piece that looks the same after a half turn"):
        model.require(pieces.covering(dot.cells[0], partial(_is_centre, dot)))
    return pieces.kinds


def _is_centre(dot: Dot, piece: Placement) -> bool:
    """Cells are in reading order, so a half turn pairs each with the one as far from the other end."""
    pairs = zip(piece.cells, reversed(piece.cells), strict=True)
    return all((a[0] + b[0] + 1, a[1] + b[1] + 1) == (dot.y, dot.x) for a, b in pairs)


def check(filled: Filled) -> Violations:
    yield from pentominous.check(filled)
    for dot in filled.puzzle.dots:
        if not spiral_galaxies.is_symmetric(filled.piece_of[dot.cells[0]], dot):
            yield filled.broken("a dot is not the centre of a symmetric pentomino", dot.cells)


GENRE = Genre(
    "pentominous-galaxies",
    "Pentominous (Spiral Galaxies)",
    solutions.PENTOMINOES,
    "contents",
    cells=(clues.PENTOMINO, clues.HOLE),
    needs=(clues.DOTS,),
    allows=(clues.WALLS,),
    parents=("pentominous", "spiral-galaxies"),
    wording=Wording(
        "Cut the grid into pieces of five cells. Pieces that are alike, even if turned or flipped, share no edge. A "
        "letter names the shape of the piece it lies in. No piece crosses a bold line or covers a black cell. A circle "
        "is the centre of a piece that looks the same after a half turn."
    ),
    rules=rules,
    check=check,
    tiny=Tiny(
        [(3, 5), (3, 4)],
        pentominous.TINY_CLUES,
        start=tiny.both(pentominous.tiny_room, tiny.dots(1)),
        candidates=every.divisions(5, name=letter_of),
    ),
)
