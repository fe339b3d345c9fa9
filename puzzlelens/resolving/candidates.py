"""The genres that some marks may be of, as far as that can be told without solving."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from puzzles import clues
from puzzles.catalogue import Catalogue
from puzzles.drawn import RULINGS
from puzzles.errors import MalformedPuzzleError
from puzzles.genre import Board, Genre
from puzzles.marks import Ruling
from puzzles.puzzle import HOLE, Puzzle
from puzzles.reading import MisfitError, Picks, PrintedSolutionError, Reading, Sight, read
from puzzles.reading.frames import framed
from puzzles.reading.reading import has_foreign_borders
from puzzles.solutions import Lines
from puzzles.validate import is_valid

LEAST_SIDE = 3
"""A smaller grid has one solution by accident too easily for that to confirm a genre."""
STRAINED = 0.5
"""The share of its clues that a genre may find in another look than its usual one."""
NEAR_MISS = 4.0
"""A genre that leaves no more than so many marks unexplained is likelier than another's printed solution."""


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


def is_strained(fit: Fit) -> bool:
    """Whether the marks are not drawn as the genre usually draws them."""
    candidate, reading = fit
    dotted = candidate.sight.marks.ruling is Ruling.DOTS and candidate.genre.board is not Board.DOTS
    return dotted or reading.strain > STRAINED


def keys_for(genre: Genre, given: Mapping[str, Any]) -> dict[str, Any]:
    """Those of the keys that the genre has a use for."""
    foreign = clues.foreign_keys(genre)
    return {key: value for key, value in given.items() if key not in foreign}


def fitting(sight: Sight, given: Mapping[str, Any], catalogue: Catalogue, variants: tuple[str, ...] = ()) -> list[Fit]:
    """The genres that explain every mark, the best fit first. Failing that, the one that comes nearest."""
    refusals: list[PrintedSolutionError] = []

    def fit_of(genre: Genre, inferred: tuple[str, ...] = ("genre",)) -> Fit | None:
        candidate = Candidate(sight, genre, keys_for(genre, given), catalogue, inferred)
        try:
            return (candidate, candidate.read({})) if _may_fit(sight, genre) else None
        except PrintedSolutionError as error:
            refusals.append(error)
        except (MisfitError, MalformedPuzzleError):
            pass
        return None

    def ranked(genres: list[Genre]) -> list[Fit]:
        refusals.clear()
        fits = [fit for genre in genres if (fit := fit_of(genre))]
        fits += [varied for fit in fits if (varied := _with_drawn_variants(fit, fit_of))]
        return sorted((each for fit in fits if _is_typical(fit[1].puzzle) for each in with_guesses(*fit)), key=_misfit)

    genres = [genre for genre in _genres(catalogue, variants) if _may_fit(sight, genre)]
    likely = [genre for genre in genres if not has_foreign_borders(sight, genre, given, catalogue)]
    typical = ranked(likely)
    if sound := [fit for fit in typical if not fit[1].problems]:
        return sound
    typical = ranked(genres) if len(likely) < len(genres) else typical
    if refusals and not any(0 < reading.cost <= NEAR_MISS and fit.genre.needs for fit, reading in typical):
        raise PrintedSolutionError(f"{refusals[0]}. If it is a puzzle, pass --genre")
    if not typical:
        raise MisfitError(f"no known genre fits what was seen: {sight.description}. If it is one, pass --genre")
    return typical[:1]


def _may_fit(sight: Sight, genre: Genre) -> bool:
    own, _ = framed(sight, genre)
    if genre.outside and not own.stacks:
        return False
    return all(kind.may_be_in(own) for kind in (*genre.layers, *genre.cells))


def _with_drawn_variants(fit: Fit, fit_of: Callable[[Genre, tuple[str, ...]], Fit | None]) -> Fit | None:
    """The genre with the variants whose marks it leaves unexplained, if it then explains all.

    That is safe only where regions set the genre apart from the many that have such marks of their own.
    """
    candidate, reading = fit
    if not reading.problems or clues.BOXES not in candidate.genre.layers or not candidate.sight.plainly_heavy:
        return None
    for variant in candidate.catalogue.variants.values():
        if not (variant.needs or variant.allows or variant.outside) or variant.objection(fit[0].genre):
            continue
        slugs = tuple(sorted({variant.slug, *fit[1].puzzle.variants}))
        with suppress(MalformedPuzzleError):
            varied = fit_of(candidate.catalogue.definition(candidate.genre.slug, slugs), ("genre", "variants"))
            if varied and len(varied[1].unexplained) < len(fit[1].unexplained) - 1 and _is_typical(varied[1].puzzle):
                fit = varied
    return None if fit[1].problems else fit


def with_guesses(candidate: Candidate, reading: Reading) -> list[Fit]:
    """One candidate for each guess at what the genre needs and nothing states, such as the number of stars."""
    for layer in candidate.genre.needs:
        if layer.keys and not reading.puzzle.has(key := layer.keys[0]) and (values := layer.guesses(reading.puzzle)):
            inferred = (*candidate.inferred, key)
            guessed = (replace(candidate, given={**candidate.given, key: each}, inferred=inferred) for each in values)
            return [(each, each.read({})) for each in guessed]
    return [(candidate, reading)]


def _genres(catalogue: Catalogue, variants: tuple[str, ...]) -> Iterator[Genre]:
    for slug in catalogue:
        with suppress(MalformedPuzzleError):  # the variants make no sense for it
            yield catalogue.definition(slug, variants)


def _is_typical(puzzle: Puzzle) -> bool:
    """Whether the puzzle shows what sets its genre apart. A hybrid that does not is only its parent."""
    genre = puzzle.definition
    if genre.board is not Board.ROW and min(puzzle.rows, puzzle.cols) < LEAST_SIDE:
        return False
    if not all(kind.is_typical(puzzle) for kind in (*genre.layers, *genre.cells, *filter(None, [genre.outside]))):
        return False
    if not genre.full and len(puzzle.clues) == len(puzzle.grid.cells):
        return False
    if genre.full and not genre.needs and all(len(set(row)) == len(row) for row in puzzle.cells):
        return False  # with no repeat, it is a solved Latin square
    # Holes are clues enough for a line that has to go around them.
    telling = {*puzzle.clues.values()} - {"?"} - (set() if isinstance(genre.solution, Lines) else {HOLE})
    return any((telling, puzzle.outside, puzzle.walls, puzzle.less, puzzle.edge_dots, genre.needs))


def _misfit(fit: Fit) -> tuple[Any, ...]:
    """Orders genres by their fit: no problems, the looks and the ruling that were seen, many kinds of clue."""
    candidate, reading = fit
    puzzle, genre = reading.puzzle, candidate.genre
    shown = sum(any(map(puzzle.has, layer.keys)) for layer in genre.layers) + bool(puzzle.outside)
    ruled = RULINGS[genre.board] is candidate.sight.marks.ruling
    faults = len(reading.problems) or not is_valid(puzzle)
    return faults, round(reading.cost + reading.strain, 1), not ruled, -shown, not genre.square, len(genre.parents)
