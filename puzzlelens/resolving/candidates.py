"""The genres that some marks may be of, as far as that can be told without solving."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from puzzles import clues
from puzzles.catalogue import Catalogue
from puzzles.drawn import RULINGS
from puzzles.errors import MalformedPuzzleError
from puzzles.genre import Board, Genre
from puzzles.puzzle import HOLE, Puzzle
from puzzles.reading import MisfitError, Picks, PrintedSolutionError, Reading, Sight, read
from puzzles.validate import validate

LEAST_SIDE = 3
"""A smaller grid has one solution by accident too easily for that to confirm a genre."""
CELLS_PER_STAR = 4
"""Stars that may not touch need a side of so many cells for each."""


@dataclass(frozen=True)
class Candidate:
    sight: Sight
    genre: Genre
    given: Mapping[str, Any]
    catalogue: Catalogue
    inferred: tuple[str, ...] = ()

    def read(self, picks: Picks) -> Reading:
        return read(self.sight, self.genre, self.given, picks, self.catalogue, thorough="genre" not in self.inferred)


Fit = tuple[Candidate, Reading]


def keys_for(genre: Genre, given: Mapping[str, Any]) -> dict[str, Any]:
    """Those of the keys that the genre has a use for."""
    foreign = clues.foreign_keys(genre)
    return {key: value for key, value in given.items() if key not in foreign}


def fitting(sight: Sight, given: Mapping[str, Any], catalogue: Catalogue, variants: tuple[str, ...] = ()) -> list[Fit]:
    """The genres that explain every mark, the best fit first. Failing that, the one that comes nearest."""
    fits, printed_solution = [], None
    for genre in _genres(catalogue, variants):
        candidate = Candidate(sight, genre, keys_for(genre, given), catalogue, ("genre",))
        try:
            fits.append((candidate, candidate.read({})))
        except PrintedSolutionError as error:
            printed_solution = printed_solution or error
        except (MisfitError, MalformedPuzzleError):
            continue
    typical = sorted((fit for fit in fits if _is_typical(fit[1].puzzle)), key=_misfit)
    sound = [fit for fit in typical if not fit[1].problems]
    if printed_solution and not sound:
        raise PrintedSolutionError(f"{printed_solution}. If it is a puzzle, pass --genre")
    if not typical:
        raise MisfitError(f"no known genre fits what was seen: {sight.description}. If it is one, pass --genre")
    return [each for fit in sound or typical[:1] for each in with_stars(*fit)]


def with_stars(candidate: Candidate, reading: Reading) -> list[Fit]:
    """One candidate for each number of stars that fits the grid, if that is not known."""
    puzzle = reading.puzzle
    if clues.STARS not in candidate.genre.needs or puzzle.stars is not None:
        return [(candidate, reading)]
    counts = range(1, max(min(puzzle.rows, puzzle.cols) // CELLS_PER_STAR, 1) + 1)
    inferred = (*candidate.inferred, "stars")
    starred = (replace(candidate, given={**candidate.given, "stars": n}, inferred=inferred) for n in counts)
    return [(each, each.read({})) for each in starred]


def _genres(catalogue: Catalogue, variants: tuple[str, ...]) -> Iterator[Genre]:
    for slug in catalogue:
        with suppress(MalformedPuzzleError):  # the variants make no sense for it
            yield catalogue.definition(slug, variants)


def _is_typical(puzzle: Puzzle) -> bool:
    """Whether the puzzle shows what sets its genre apart. A hybrid that does not is only its parent."""
    genre = puzzle.definition
    if genre.board is not Board.ROW and min(puzzle.rows, puzzle.cols) < LEAST_SIDE:
        return False
    clued = any(text not in (HOLE, "?") for text in puzzle.clues.values())
    if genre.outside and not puzzle.outside:
        return False
    if clues.RING_RUNS in genre.cells and not clued:
        return False
    if not genre.full and len(puzzle.clues) == len(puzzle.grid.cells):
        return False
    if puzzle.regions and 2 * len(puzzle.region_cells) > len(puzzle.grid.cells) + genre.layers.count(
        clues.PLATES
    ) * len(puzzle.grid.cells):
        return False  # coloured tiles, not regions
    if genre.full and not genre.needs and all(len(set(row)) == len(row) for row in puzzle.cells):
        return False  # with no repeat, it is a solved Latin square
    only_holes = genre.cells == (clues.HOLE,) and not genre.layers and puzzle.clues
    return clued or any((puzzle.outside, puzzle.walls, puzzle.less, puzzle.edge_dots, genre.needs, only_holes))


def _is_valid(puzzle: Puzzle) -> bool:
    try:
        validate(puzzle)
    except MalformedPuzzleError:
        return False
    return True


def _misfit(fit: Fit) -> tuple[Any, ...]:
    """Orders genres by their fit: no problems, the looks and the ruling that were seen, many kinds of clue."""
    candidate, reading = fit
    puzzle, genre = reading.puzzle, candidate.genre
    shown = sum(any(map(puzzle.has, layer.keys)) for layer in genre.layers) + bool(puzzle.outside)
    ruled = RULINGS[genre.board] is candidate.sight.marks.ruling
    faults = len(reading.problems) or not _is_valid(puzzle)
    return faults, round(reading.cost + reading.strain, 1), not ruled, -shown, not genre.square, len(genre.parents)
