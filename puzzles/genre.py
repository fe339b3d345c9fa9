"""What a genre is made of. Validation, parsing, inference, text, drawing and editing go by these parts."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from puzzles.solutions import SolutionKind
from puzzles.wording import Wording

if TYPE_CHECKING:
    from puzzles.clues.kind import CellKind, Kind, Layer, OutsideKind
    from puzzles.formats.puzzlink import Puzzlink
    from puzzles.genre_file import GenreFile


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
    cells: tuple[CellKind, ...] = ()
    outside: OutsideKind | None = None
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
    widespread: bool = False
    """Whether it is often printed without its name. On a small grid, no other is told from look-alikes."""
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
    puzzlink: Puzzlink | None = field(default=None, repr=False)
    penpa_tag: str | None = None
    family: str = ""
    """The folder of its file."""
    file: GenreFile | None = field(default=None, repr=False, compare=False)
    """The user's file that it comes from, if it is not one of ours."""
    variants: tuple[Variant, ...] = ()
    """Those that have been applied to it."""

    def __hash__(self) -> int:
        return hash((self.slug, *(variant.slug for variant in self.variants)))

    def __post_init__(self) -> None:
        if not isinstance(self.solution, SolutionKind):
            raise TypeError("the third argument of a Genre is its kind of solution, such as solutions.SHADING")
        if not self.key:
            object.__setattr__(self, "key", self.solution.key)

    @property
    def layers(self) -> tuple[Layer, ...]:
        return self.needs + self.allows

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """All its kinds of clue."""
        return *self.cells, *filter(None, [self.outside]), *self.layers

    def kind_of(self, text: str) -> CellKind | None:
        """Which of its alphabets a cell's text belongs to."""
        return _kind_of(self.cells, text)

    def layer_with(self, key: str) -> Layer | None:
        """The one of its layers that keeps clues under a key of the JSON format."""
        return next((layer for layer in self.layers if key in layer.readers), None)


@lru_cache(maxsize=4096)
def _kind_of(kinds: tuple[CellKind, ...], text: str) -> CellKind | None:
    return next((kind for kind in kinds if kind.has(text)), None)


@dataclass(frozen=True)
class Variant:
    """Rules and clues that are added to any genre that has what they need."""

    slug: str
    name: str
    objection: Callable[[Genre], str | None] = field(repr=False)
    """Why it makes no sense for a genre, if so."""
    aliases: tuple[str, ...] = ()
    outside: OutsideKind | None = None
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
