"""What is true of every genre with some kind of solution or clue, and so is in no genre's own prose."""

from __future__ import annotations

from puzzles import clues, solutions
from puzzles.genre import Genre

_OF_LOOPS = (
    "The loop does not enter a black cell, and no cell is used twice.",
    "The loop connects the centres of neighbouring cells, and goes straight or turns in each.",
    "The loop never crosses, branches or touches itself.",
    "It may run beside itself in neighbouring cells, and may go straight or turn where there is no clue.",
)
_OF_NUMBERS = ("Each cell holds one number at most.", "Given numbers stay, and cannot be changed or moved.")
_OF_DIVISIONS = (
    "Each piece is a connected group of cells.",
    "A given border lies between two different pieces.",
    "Pieces may be of any size that the clues allow.",
    "Different pieces may touch at a corner.",
)
_OF_OBJECTS = ("Each cell holds at most one shaded object.",)
_OF_RUNS = (
    "Where a clue has several numbers, two different runs of shaded cells are separated by at least one unshaded cell.",
)
_OF_OUTSIDE_CLUES = ("A row or column without a clue may hold any number of shaded cells.",)
_OF_ROOM_NUMBERS = ("A region without a number may hold any number of shaded cells, loop cells or turns.",)
_OBJECTS = (solutions.STARS, solutions.MINES, solutions.LAMPS, solutions.TENTS, solutions.SHIPS)


def commonplaces(genre: Genre) -> list[str]:
    kind = genre.solution
    true = (
        (kind in (solutions.LOOP, solutions.SHADED_LOOP, solutions.PATHS), _OF_LOOPS),
        ("numbers" in kind.facets, _OF_NUMBERS),
        ("regions" in kind.facets, _OF_DIVISIONS),
        (kind in _OBJECTS, _OF_OBJECTS),
        (clues.RING_RUNS in genre.cells or genre.outside in (clues.STACKS, clues.LINE_RUNS), _OF_RUNS),
        (genre.outside and not genre.stricter, _OF_OUTSIDE_CLUES),
        (clues.ROOM_NUMBER in genre.cells, _OF_ROOM_NUMBERS),
    )
    return [sentence for holds, sentences in true if holds for sentence in sentences]
