"""The kinds of solution. Each says what a solution's strings mean, draws them as marks, and reads marks as entries."""

from puzzles.solutions.discs import DISCS
from puzzles.solutions.figures import ARROWS, DIAGONALS, MAGNETS, TRIANGLES, Figure, Figures
from puzzles.solutions.inside import INSIDE
from puzzles.solutions.kind import PenpaMode, SolutionKind
from puzzles.solutions.lines import BRIDGES, LOOP, NETWORK, PATHS, SHADED_LOOP, Lines
from puzzles.solutions.objects import LAMPS, MINES, SHIPS, STARS, TENTS
from puzzles.solutions.pieces import DOMINOES, GALAXIES, PENTOMINOES, PIECES, SIZES, Division
from puzzles.solutions.rays import RAYS
from puzzles.solutions.shading import SHADING, SNAKE, STRIKES, Shading
from puzzles.solutions.stitches import STITCHES
from puzzles.solutions.writing import (
    LETTERS,
    LONG_NUMBERS,
    NUMBERS,
    NUMBERS_OR_BLACK,
    NUMBERS_OR_BLANK,
    VALUES,
    Writing,
)

ALL: tuple[SolutionKind, ...] = (
    *(SHADING, STRIKES, SNAKE, INSIDE, DISCS, STARS, MINES, LAMPS, TENTS, SHIPS),
    *(LOOP, SHADED_LOOP, PATHS, NETWORK, BRIDGES, STITCHES, RAYS),
    *(NUMBERS, LONG_NUMBERS, NUMBERS_OR_BLACK, NUMBERS_OR_BLANK, LETTERS, VALUES),
    *(PIECES, SIZES, PENTOMINOES, GALAXIES, DOMINOES),
    *(MAGNETS, TRIANGLES, DIAGONALS, ARROWS),
)

__all__ = [
    "ALL",
    "ARROWS",
    "BRIDGES",
    "DIAGONALS",
    "DISCS",
    "DOMINOES",
    "GALAXIES",
    "INSIDE",
    "LAMPS",
    "LETTERS",
    "LONG_NUMBERS",
    "LOOP",
    "MAGNETS",
    "MINES",
    "NETWORK",
    "NUMBERS",
    "NUMBERS_OR_BLACK",
    "NUMBERS_OR_BLANK",
    "PATHS",
    "PENTOMINOES",
    "PIECES",
    "RAYS",
    "SHADED_LOOP",
    "SHADING",
    "SHIPS",
    "SIZES",
    "SNAKE",
    "STARS",
    "STITCHES",
    "STRIKES",
    "TENTS",
    "TRIANGLES",
    "VALUES",
    "Division",
    "Figure",
    "Figures",
    "Lines",
    "PenpaMode",
    "Shading",
    "SolutionKind",
    "Writing",
]
