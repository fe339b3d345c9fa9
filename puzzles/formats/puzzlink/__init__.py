"""The parts from which a genre's file says how puzz.link writes it: `Puzzlink("heyawake", ROOMS, ROOM_NUMBERS)`.

They are listed in the order in which the address has them. Flags may stand anywhere among them.
"""

from string import ascii_uppercase

from puzzles.formats.puzzlink import cell_codes, codes
from puzzles.formats.puzzlink.inside import (
    DOTTED_WALLS,
    EDGE_DOTS,
    HOLES_AFTER_DOTS,
    POINT_NUMBERS,
    ROOM_NUMBERS,
    ROOMS,
    SIGNS,
    WALLS,
    cells,
    dots,
    labels,
)
from puzzles.formats.puzzlink.outside import (
    FLEET,
    LETTER_RANGE,
    NUMBER_RANGE,
    RUNS,
    RUNS_OF_EVERY_LINE,
    SHAPES,
    STARS,
    TWO_COUNTS,
    outside,
)
from puzzles.formats.puzzlink.part import Flag, Puzzlink, optional
from puzzles.formats.puzzlink.sums import RUN_SUMS
from puzzles.grid import SIDES

__all__ = [
    "DOTTED_WALLS",
    "EDGE_DOTS",
    "FLEET",
    "HOLES_AFTER_DOTS",
    "LETTER_RANGE",
    "NUMBER_RANGE",
    "POINT_NUMBERS",
    "ROOMS",
    "ROOM_NUMBERS",
    "RUNS",
    "RUNS_OF_EVERY_LINE",
    "RUN_SUMS",
    "SHAPES",
    "SIGNS",
    "STARS",
    "TWO_COUNTS",
    "WALLS",
    "Flag",
    "Puzzlink",
]

NUMBERS = cells(codes.NUMBERS)
NUMBERS_AND_HOLES = cells(cell_codes.NUMBERS_AND_HOLES)
NUMBERS_IN_EVERY_CELL = cells(cell_codes.BASE36_NUMBERS)
DIGITS_AND_HOLES = cells(cell_codes.DIGITS_AND_HOLES)
SIDE_COUNTS = cells(codes.UP_TO_FOUR)
BLACK_NUMBERS = cells(cell_codes.BLACK_NUMBERS)
"""Black cells, some with a number up to 4."""
SHADED_NUMBERS = cells(codes.NUMBERS.named({"?": "B"}))
"""Shaded cells, some with a number."""
GREY_NUMBERS = cells(cell_codes.GREY_NUMBERS)
"""Grey cells, and numbers on either colour."""
NUMBER_LABELS = labels(codes.NUMBERS, [str(number) for number in range(1, 256)])
LETTER_LABELS = labels(cell_codes.LETTERS, ascii_uppercase)
HOLES = optional(cells(cell_codes.HOLES))
STONES = cells(codes.packed("W", "B"))
NUMBERED_STONES = cells(cell_codes.NUMBERED_STONES)
SUNS_AND_MOONS = cells(codes.packed("S", "M"))
TREES = cells(cell_codes.TREES)
SHIPS = cells(cell_codes.SHIPS)
SNAKE_ENDS = cells(cell_codes.SNAKE_ENDS)
PENTOMINO_LETTERS = cells(cell_codes.PENTOMINO_LETTERS)
ARROWS = cells(cell_codes.ARROWS)
WALL_ARROWS = cells(cell_codes.WALL_ARROWS)
POINTERS = cells(cell_codes.POINTERS)
"""Clues that have a way, with or without a number."""
NEAREST_WAYS = cells(cell_codes.NEAREST_WAYS)
BENDS_AND_ENDS = cells(cell_codes.BENDS_AND_ENDS)
WALL_RUNS = cells(cell_codes.WALL_RUNS)
LOOP_RUNS = cells(cell_codes.LOOP_RUNS)
WHITE_DOTS = dots("W")
BLACK_DOTS = dots("B")

COUNTS = outside(("top", "left"))
VIEWS = outside(SIDES)
FIRST_LETTERS = outside(SIDES, cell_codes.LETTERS)

# These follow the outside clues, and are left out where no cell is given.
GIVEN_NUMBERS = optional(cells(cell_codes.among_entries(codes.NUMBERS)))
GIVEN_LETTERS = optional(cells(cell_codes.among_entries(cell_codes.LETTERS)))
GIVEN_POLES = optional(cells(cell_codes.POLES_AND_HOLES))

FULL = Flag("f", "variants", ("full",))
OLD_FORMS = Flag("cd")
"""The two flags of the editor's first years. With `d`, rooms and the numbers on points take a character each."""
