"""Star Battleships."""

from puzzlelens.kit import *
from solvers.genres.objects import battleships


def rules(model: Model, puzzle: Puzzle) -> Shading:
    ships = battleships.rules(model, puzzle)
    for region in model.each_region("each region has two ship cells"):
        model.require(ships.count(region) == 2)
    return ships


def check(filled: Filled) -> Violations:
    yield from battleships.check(filled)
    for region in filled.regions:
        found = len(filled.shaded.intersection(region))
        yield from filled.counted(found, 2, "the number of ship cells in a region", region)


GENRE = Genre(
    "star-battleships",
    "Star Battleships",
    solutions.SHIPS,
    "first-shaded",
    cells=(clues.SHIP, clues.HOLE),
    outside=clues.COUNTS,
    needs=(clues.FLEET, clues.REGIONS),
    parents=("battleships", "star-battle"),
    counts=True,
    wording=Wording(
        "Hide the fleet in the grid, each ship along a row or a column. Ships do not touch, not even at a corner. A "
        "number beside the grid counts the ship pieces in its line. Waves are open sea, and given pieces stay as they "
        "are. Every outlined region holds exactly two ship pieces.",
        shaded=("ship",),
        unshaded=("sea", "water"),
    ),
    rules=rules,
    check=check,
    tiny=Tiny([(3, 3), (2, 5)], battleships.TINY_CLUES, (0, 1, 2), tiny.both(battleships.tiny_fleet, tiny.rooms(2))),
)
