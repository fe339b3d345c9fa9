"""Battleships."""

from collections import Counter
from random import Random

from puzzlelens.kit import *

TINY_CLUES = "~,o,<,>,^,v,+,?,#"

_PIECES = {"": "o", "S": "^", "W": ">", "N": "v", "E": "<", "NS": "+", "EW": "+"}
"""By the sides on which the ship goes on."""


def rules(model: Model, puzzle: Puzzle) -> Shading:
    ships = shading(model, ("ship cells", "sea cells"))
    never_diagonal(ships)
    with model.clue("fleet", rule="the ships are those of the fleet"):
        bars(ships, puzzle.fleet, _limits(model))
    line_counts(ships)
    for cell, piece in model.clues("a given piece stays as it is"):
        behind = {end: ships[moved(cell, step, -1)] for end, step in ARROWS.items()}
        model.require(ships[cell] == (piece != "~"))
        if piece == "+":
            model.require(behind[across] | behind[down] for across in "<>" for down in "^v")
        elif piece == "o" or piece in ARROWS:
            model.require(ship == (end == piece) for end, ship in behind.items())
    return ships


def _limits(model: Model) -> list[int | None]:
    """The number of each row and each column, if it is sure to hold."""
    puzzle = model.puzzle
    return [n if isinstance(n, int) and model.is_sure else None for n in puzzle.left + puzzle.top]


def check(filled: Filled) -> Violations:
    cells = filled.shaded
    yield from filled.apart(cells, lambda cell: filled.around(cell)[1::2], "ship cells touch at a corner")
    ships = filled.groups(cells)
    found, wanted = Counter(map(len, ships)), Counter(filled.puzzle.fleet)
    for length in sorted(found | wanted):
        these = [cell for ship in ships if len(ship) == length for cell in ship]
        yield from filled.counted(found[length], wanted[length], f"the number of ships of length {length}", these)
    yield from filled.line_counts(cells, "ship cells")
    for cell, given in filled.clues():
        sides = "".join(side for side, other in zip("NESW", filled.beside(cell), strict=True) if other in cells)
        piece = _PIECES.get(sides) if cell in cells else "~"
        if piece != given and (given != "?" or piece == "~"):
            yield filled.broken("a given piece or sea is changed", [cell])


def tiny_fleet(rng: Random, puzzle: Puzzle) -> Keys:
    return {"fleet": tuple(rng.choices((1, 1, 2, 3), k=rng.randint(1, 3)))}


GENRE = Genre(
    "battleships",
    "Battleships",
    solutions.SHIPS,
    "first-shaded",
    aliases=("Bimaru", "Battleship"),
    cells=(clues.SHIP, clues.HOLE),
    outside=clues.COUNTS,
    needs=(clues.FLEET,),
    counts=True,
    wording=Wording(
        "Hide the fleet in the grid, each ship along a row or a column. Ships do not touch, not even at a corner. A "
        "number beside the grid counts the ship pieces in its line. Waves are open sea, and given pieces stay as they "
        "are.",
        phrases=("A fleet has battleships, cruisers, destroyers and submarines, vessels or boats, in the ocean.",),
        shaded=("ship",),
        unshaded=("sea", "water"),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny(cells=TINY_CLUES, outside=(0, 1, 2, 3), start=tiny_fleet),
    puzzlink=Puzzlink("battleship", link.COUNTS, link.SHIPS, link.FLEET),
    penpa_tag="battleships",
)
