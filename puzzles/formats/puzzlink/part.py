"""How a genre is written in puzz.link: its name there, and the parts that follow the size of the grid."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from puzzles.formats.puzzlink.codes import Body
from puzzles.grid import Grid

if TYPE_CHECKING:
    from puzzles.formats.puzzlink.saved import SavedFile
    from puzzles.puzzle import Puzzle


@dataclass
class Decoding:
    """The JSON keys that have been read so far."""

    grid: Grid
    keys: dict[str, Any]
    flags: str = ""

    def add_cells(self, texts: Sequence[str]) -> None:
        """Puts clues in the cells, in reading order. Those that are there stay."""
        rows = self.keys.setdefault("cells", [[""] * self.grid.cols for _ in range(self.grid.rows)])
        for (r, c), text in zip(self.grid.cells, texts, strict=True):
            rows[r][c] = rows[r][c] or text


class Stage(IntEnum):
    """Where a part comes in a saved file, whatever its place in an address."""

    HEAD = auto()
    ROOMS = auto()
    CLUES = auto()


class Part(NamedTuple):
    """One layer of clues."""

    read: Callable[[Decoding, Body], None]
    write: Callable[[Puzzle], str]
    load: Callable[[Decoding, SavedFile], None]
    """Reads it from a saved file."""
    stage: Stage = Stage.CLUES
    margins: Callable[[Grid], Mapping[str, int]] = lambda grid: {}
    """How many rows or columns it adds at each side of a saved file's table of cells."""
    as_read: Callable[[Puzzle], Puzzle] = lambda puzzle: puzzle
    """The same puzzle as it comes back from a link, where the editor has one spelling for several of ours."""


class Flag(NamedTuple):
    """A letter before the size, which sets a key of the puzzle. Any letter that a genre does not list is refused."""

    letters: str
    key: str = ""
    """Empty for a flag that changes only the look."""
    value: object = None
    without: object = None
    """The key's value where the flag is absent, if that says something too."""


class Puzzlink:
    """For example `Puzzlink("heyawake", ROOMS, ROOM_NUMBERS)`."""

    def __init__(
        self,
        name: str,
        *parts: Part | Flag,
        aliases: tuple[str, ...] = (),
        margin: int = 0,
        sides: tuple[int, ...] = (),
        otherwise: Puzzlink | None = None,
    ) -> None:
        self.names = (name, *aliases)
        """The name that is written, and then the others that are read."""
        self.parts = [part for part in parts if isinstance(part, Part)]
        self.flags = [flag for flag in parts if isinstance(flag, Flag)]
        self.margin = margin
        """Rows and columns of ours that the link does not count."""
        self.sides = sides
        """Where it is set, the only sizes for which the editor draws the usual boxes."""
        self.otherwise = otherwise
        """Another of the editor's genres, for the puzzles that this one cannot hold."""

    def __iter__(self) -> Iterator[Puzzlink]:
        yield self
        yield from self.otherwise or ()

    def fits(self, grid: Grid) -> bool:
        return min(grid.rows, grid.cols) > self.margin and (not self.sides or grid.rows in self.sides)


def optional(part: Part, needed: Callable[[Puzzle], object] = lambda puzzle: puzzle.clues) -> Part:
    """A last part that is left out when it would be empty."""
    return part._replace(
        read=lambda link, body: None if body.ended else part.read(link, body),
        write=lambda puzzle: part.write(puzzle) if needed(puzzle) else "",
    )
