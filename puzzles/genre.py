"""What a genre is made of. Validation, parsing, inference, text, drawing and editing go by these parts."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any

from puzzles.solutions import SolutionKind
from puzzles.wording import Wording


class Layer(StrEnum):
    """A kind of clue other than those in cells and beside the grid."""

    REGIONS = auto()
    WALLS = auto()
    DOTS = auto()
    LESS = auto()
    CAGES = auto()
    STARS = auto()
    FLEET = auto()
    SHAPES = auto()  # with `shape_letters`
    WORDS = auto()
    STARTS = auto()
    ALL_GIVEN = auto()
    EQUATIONS = auto()  # `across` and `down`
    LETTERS = auto()
    SUMS = auto()  # with `numbers`
    TERMS = auto()
    TOTAL = auto()


LAYER_KEYS: dict[Layer, tuple[str, ...]] = {layer: (layer.value,) for layer in Layer} | {
    Layer.SHAPES: ("shapes", "shape_letters"),
    Layer.EQUATIONS: ("across", "down"),
    Layer.SUMS: ("sums", "numbers"),
}
"""The puzzle's keys that hold each layer."""


class Clue(StrEnum):
    """An alphabet of the clues in cells."""

    DIGIT = auto()  # a given from 1 to the grid's side
    NUMBER = auto()  # any count
    UNKNOWN = auto()  # "?"
    RUNS = auto()  # "1 3", "? 2"
    LETTER = auto()
    PENTOMINO = auto()  # one of the twelve shapes' letters
    ARROW = auto()  # "2>", in a cell that the loop avoids
    WALL = auto()  # "b2>", "w", "g": a white, black or grey cell, with or without an arrow
    SHIP = auto()  # ~ o < > ^ v + ?
    SNAKE = auto()  # O an end, X not snake
    STONE = auto()  # B, W
    SHADED = auto()  # B
    SUMS = auto()  # "4/12"
    BLANK = auto()  # "."
    HOLE = auto()  # "#"


class Outside(StrEnum):
    """An alphabet of the clues beside the grid."""

    VIEW = auto()  # a number on any side, about the line as seen from there
    COUNT = auto()  # a number about the whole line, kept in `left` and `top`
    RUNS = auto()  # a list of numbers, kept in `left` and `top`
    LETTER = auto()  # a letter on any side


class Board(StrEnum):
    """How the cells are laid out in print."""

    LINES = auto()
    DOTS = auto()  # only the corners of cells are drawn
    BOXES = auto()  # separate boxes with signs between them
    ROW = auto()  # one row of unknowns
    DASHES = auto()  # the lines between cells are dashed
    NONE = auto()  # only the clues are drawn
    POINTS = auto()  # the puzzle's cells are the points of a dashed grid


@dataclass(frozen=True)
class Genre:
    slug: str
    name: str
    solution: SolutionKind
    key: str = ""
    """The answer string that the Grand Prix asks for, as `puzzles.keys` names it. By default, the solution's usual."""
    cells: tuple[Clue, ...] = ()
    outside: Outside | None = None
    needs: tuple[Layer, ...] = ()
    """Layers without which a puzzle is not of this genre."""
    allows: tuple[Layer, ...] = ()
    aliases: tuple[str, ...] = ()
    parents: tuple[str, ...] = ()
    """The genres whose rules a hybrid or variant builds on."""
    board: Board = Board.LINES
    square: bool = False
    full: bool = False
    """Whether a clue in every cell is normal, and so no sign of a printed solution."""
    free_key: bool = False
    """Whether the rules let an answer string use other characters, as long as they are distinct."""
    latin: bool = False
    """Whether each number is once in each row and column."""
    counts: bool = False
    """Whether its numbers are counts, which a variant may disguise."""
    largest_count: int | None = None
    """What no such count can pass, where that is not the number of cells."""
    coded: bool = False
    """Whether a letter may stand for a number in its clues."""
    wording: Wording = field(default_factory=Wording, repr=False)
    rules: Callable[..., Any] | None = field(default=None, repr=False)
    """States the rules for the solver."""
    check: Callable[..., Any] | None = field(default=None, repr=False)
    """Yields the rules that a solution breaks. It shares no code with `rules`."""
    solver: Callable[..., Any] | None = field(default=None, repr=False)
    """Takes the place of the search, for a genre whose outcome is more, or less, than a proof."""
    tiny: Any = field(default=None, repr=False)
    """Makes random puzzles that are small enough to try every candidate."""
    stricter: str | None = None
    """A further rule that only some sources have. `Puzzle.strict` says whether it holds."""
    puzzlink: Any = field(default=None, repr=False)
    penpa_tag: str | None = None
    family: str = ""
    """The folder of its file."""
    variants: tuple[Variant, ...] = ()
    """Those that have been applied to it."""

    def __post_init__(self) -> None:
        if not self.key:
            object.__setattr__(self, "key", self.solution.key)

    @property
    def layers(self) -> tuple[Layer, ...]:
        return self.needs + self.allows


@dataclass(frozen=True)
class Variant:
    """Rules and clues that are added to any genre that has what they need."""

    slug: str
    name: str
    objection: Callable[[Genre], str | None] = field(repr=False)
    """Why it makes no sense for a genre, if so."""
    aliases: tuple[str, ...] = ()
    outside: Outside | None = None
    needs: tuple[Layer, ...] = ()
    allows: tuple[Layer, ...] = ()
    adapt: Callable[[Genre], Genre] | None = field(default=None, repr=False)
    """Any other change to the genre."""
    wording: Wording = field(default_factory=Wording, repr=False)
    rules: Callable[..., Any] | None = field(default=None, repr=False)
    check: Callable[..., Any] | None = field(default=None, repr=False)
    disguise: Any = field(default=None, repr=False)
    """What the printed numbers stand for, if not for themselves."""
    tiny: Any = field(default=None, repr=False)

    def applied_to(self, genre: Genre) -> Genre:
        varied = replace(
            genre,
            outside=self.outside or genre.outside,
            needs=(*genre.needs, *self.needs),
            allows=(*genre.allows, *self.allows),
            variants=(*genre.variants, self),
        )
        return self.adapt(varied) if self.adapt else varied
