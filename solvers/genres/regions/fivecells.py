"""Fivecells."""

from functools import partial

from puzzlelens.kit import *
from solvers.genres.regions import fourcells

GENRE = Genre(
    "fivecells",
    "Fivecells",
    solutions.PIECES,
    aliases=("Five Cells", "Faibuseruzu"),
    parents=("fourcells",),
    cells=(clues.NUMBER, clues.UNKNOWN, clues.HOLE),
    board=Board.DASHES,
    counts=True,
    largest_count=4,
    wording=fourcells.wording("five"),
    rules=partial(fourcells.rules, size=5),
    check=partial(fourcells.check, size=5),
    tiny=Tiny(((2, 5), (3, 5)), "0,1,2,2,3,3", candidates=every.divisions(5)),
    puzzlink=Puzzlink("fivecells", link.DIGITS_AND_HOLES),
)
