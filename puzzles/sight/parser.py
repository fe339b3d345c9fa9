"""What a kind of clue is given to read itself."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from puzzles.grid import Cell
from puzzles.marks import Listing, MarkKind, Place
from puzzles.puzzle import HOLE, Puzzle
from puzzles.sight.chances import legible
from puzzles.sight.choices import Chooser, MisfitError, Picks
from puzzles.sight.sight import Sight
from puzzles.sight.spot import Spot

if TYPE_CHECKING:
    from puzzles.genre import Genre

CURE = "Try a sharper picture, or correct the transcription"
TAG_CHANCE = 0.3
"""A tag counts when it is at least this likely to say what is looked for."""

_Result = TypeVar("_Result")


class Parser(Chooser):
    """One reading of some marks as one genre."""

    def __init__(self, sight: Sight, puzzle: Puzzle, given: Mapping[str, Any], picks: Picks) -> None:
        super().__init__(picks)
        self.sight, self.grid, self.legend = sight, sight.grid, sight.legend
        self.puzzle = puzzle
        """As far as it has been read: the cells come first."""
        self.genre: Genre = puzzle.definition
        self.given = given
        """The keys that the user or the booklet's text sets, as JSON."""
        self.accounted: set[Place] = set()
        """Marks that a kind has read or passed over knowingly, though it would not draw them so."""

    @property
    def holes(self) -> frozenset[Cell]:
        return frozenset(cell for cell, text in self.puzzle.clues.items() if text == HOLE)

    def recall(self, key: Hashable, work: Callable[[], _Result]) -> _Result:
        """What depends on the marks and the genre alone is worked out once."""
        return self.sight.recall((self.puzzle.genre, self.puzzle.variants, key), work)

    def account_for(self, spot: Spot, *kinds: MarkKind) -> None:
        self.accounted.update(place for place in spot.marks if not kinds or place.kind in kinds)

    def lacks(self, what: str) -> MisfitError:
        return MisfitError(f"{self.genre.name} has {what}, but this is {self.sight.description}")

    def check_whole(self, listing: Listing[Any], name: str, cure: str) -> None:
        if listing.cut_off:
            self.problems.append(f"{name} is cut off by the edge of the picture: show all of it, or {cure}")
        elif not listing.whole:
            self.problems.append(f"part of {name} cannot be made out: {cure}")

    def tag(self, key: str, convert: Callable[[str], Hashable | None]) -> dict[str, Any]:
        """A key of the puzzle, if one of the short texts beside the grid gives it."""
        for text in self.legend.tags:
            options = legible(text, convert)
            if options and options[0].chance >= TAG_CHANCE:
                return {key: self.choose((key,), options)}
        return {}
