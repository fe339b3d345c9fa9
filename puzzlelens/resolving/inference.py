"""Settling what nothing states, the genre and the number of stars, by the marks that are there and by uniqueness."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from parsers.inside.describe import describe
from parsers.parse import parse
from parsers.reading import MisfitError, Picks, PrintedSolutionError, Reading
from puzzlelens.resolving.repair import FULL, NO_REPAIR, Budget, Verdict, judge, repair
from puzzles import clues
from puzzles.catalogue import CATALOGUE
from puzzles.genre import Board, Genre
from puzzles.puzzle import HOLE, Puzzle
from vision.diagram import Diagram

GUESS_EFFORT = 20_000
"""The solver's effort for each of several guesses, before any gets the rest of the time."""
GUESS_REPAIR = Budget(readings=60, least_chance=0.02, effort=5_000)
"""Repair is tighter for a guessed genre: every further trial is a chance of a unique solution by accident."""
LEAST_SIDE = 3
"""A smaller grid has one solution by accident too easily for that to confirm a genre."""
REPAIRED_GUESSES = 2
"""How many of the best-fitting guesses are repaired when none has one solution as it stands."""


@dataclass(frozen=True)
class Guess:
    diagram: Diagram
    genre: Genre
    given: Mapping[str, Any]
    inferred: tuple[str, ...] = ()

    def read(self, picks: Picks) -> Reading:
        return parse(self.diagram, self.genre, self.given, picks)


Trial = tuple[Guess, Verdict]


def settle(
    diagram: Diagram, genre: Genre | None, given: Mapping[str, Any], deadline: float, hint: Genre | None = None
) -> Trial:
    """The best verdict on a diagram, or MisfitError. A hint, from a title nearby, is tried first."""
    hinted = None
    if hint:
        with suppress(MisfitError):
            hinted = _settle(diagram, hint, keys_for(hint, given), deadline)
    if hinted and (hinted[1].outcome or hinted[1].contested):
        return hinted
    trial = _settle(diagram, genre, given, deadline)
    return hinted if hinted and trial[1].status != "solved" else trial


def keys_for(genre: Genre, given: Mapping[str, Any]) -> dict[str, Any]:
    """Those of the keys that the genre has a use for."""
    foreign = clues.foreign_keys(genre)
    return {key: value for key, value in given.items() if key not in foreign}


def _settle(diagram: Diagram, genre: Genre | None, given: Mapping[str, Any], deadline: float) -> Trial:
    if genre is None:
        guesses = _fitting(diagram, given)
    else:
        guess = Guess(diagram, genre, given)
        guesses = _with_stars(guess, guess.read({}))
    budget = FULL if genre else GUESS_REPAIR
    effort = GUESS_EFFORT if len(guesses) > 1 else None
    trials = [(guess, judge(reading, deadline, effort)) for guess, reading in guesses]
    if effort and not _solved(trials):
        trials = _pursued(trials, deadline)
    if solved := _solved(trials):
        trials = [(guess, repair(verdict, guess.read, deadline, NO_REPAIR)) for guess, verdict in solved]
    else:
        best = trials if genre else trials[:REPAIRED_GUESSES]
        trials = [(guess, repair(verdict, guess.read, deadline, budget)) for guess, verdict in best]
    if contested := [trial for trial in trials if trial[1].contested]:
        return contested[0]
    return _agreed(_solved(trials)) or _best_failure(trials, genre is None)


def _fitting(diagram: Diagram, given: Mapping[str, Any]) -> list[tuple[Guess, Reading]]:
    """The genres that explain every mark, the best fit first. Failing that, the one that comes nearest."""
    readings = []
    printed_solution = None
    for genre in CATALOGUE.values():
        if clues.TERMS in genre.needs:
            continue
        guess = Guess(diagram, genre, keys_for(genre, given), ("genre",))
        try:
            reading = guess.read({})
        except PrintedSolutionError as error:
            printed_solution = error
        except MisfitError:
            continue
        else:
            if _is_typical(genre, reading.puzzle):
                readings.append((guess, reading))
    readings.sort(key=lambda pair: _misfit(*pair))
    sound = [pair for pair in readings if not pair[1].problems]
    if printed_solution and not sound:
        raise PrintedSolutionError(f"{printed_solution}. If it is a puzzle, pass --genre")
    if not readings:
        raise MisfitError(f"no known genre fits what was seen: {describe(diagram)}. If it is one, pass --genre")
    return [variant for pair in sound or readings[:1] for variant in _with_stars(*pair)]


def _is_typical(genre: Genre, puzzle: Puzzle) -> bool:
    """Whether the puzzle shows what sets its genre apart. A hybrid that does not is only its parent."""
    if genre.board is not Board.ROW and min(puzzle.rows, puzzle.cols) < LEAST_SIDE:
        return False
    clued = any(text != HOLE for text in puzzle.clues.values())
    if genre.outside and not puzzle.outside:
        return False
    if clues.RING_RUNS in genre.cells and not clued:
        return False
    if not genre.full and len(puzzle.clues) == len(puzzle.grid.cells):
        return False
    if puzzle.regions and 2 * len(puzzle.region_cells) > len(puzzle.grid.cells):
        return False  # coloured tiles, not regions
    if genre.full and not genre.needs and all(len(set(row)) == len(row) for row in puzzle.cells):
        return False  # with no repeat, it is a solved Latin square
    return clued or any((puzzle.outside, puzzle.walls, puzzle.less, genre.needs))


def _misfit(guess: Guess, reading: Reading) -> tuple[Any, ...]:
    """Orders genres by their fit: no problems, the board that was seen, many kinds of clue explained, no parents."""
    puzzle, genre = reading.puzzle, guess.genre
    drawn = {"dots": Board.DOTS, "boxes": Board.BOXES}.get(guess.diagram.view.lattice.kind, Board.LINES)
    layers = sum(map(bool, (puzzle.outside, puzzle.less, puzzle.cages, puzzle.words, puzzle.fleet, puzzle.shapes)))
    return len(reading.problems), genre.board != drawn, -layers, not genre.square, len(genre.parents)


def _with_stars(guess: Guess, reading: Reading) -> list[tuple[Guess, Reading]]:
    """One guess for each number of stars that fits the grid, if that is not known."""
    puzzle = reading.puzzle
    if clues.STARS not in guess.genre.needs or puzzle.stars is not None:
        return [(guess, reading)]
    # Stars that may not touch need a side of four cells for each.
    counts = range(1, max(min(puzzle.rows, puzzle.cols) // 4, 1) + 1)
    guesses = [replace(guess, given={**guess.given, "stars": n}, inferred=(*guess.inferred, "stars")) for n in counts]
    return [(each, each.read({})) for each in guesses]


def _solved(trials: Sequence[Trial]) -> list[Trial]:
    return [trial for trial in trials if trial[1].status == "solved"]


def _pursued(trials: list[Trial], deadline: float) -> list[Trial]:
    """Gives the undecided guesses more and more effort, until one is solved or the time is up."""
    effort = GUESS_EFFORT
    while not _solved(trials) and any(v.status == "timeout" for _, v in trials) and time.monotonic() < deadline:
        effort *= 5
        trials = [(g, judge(v.reading, deadline, effort) if v.status == "timeout" else v) for g, v in trials]
    return trials


def _agreed(solved: list[Trial]) -> Trial | None:
    if len({verdict.claim[0] for _, verdict in solved}) > 1:
        slugs = dict.fromkeys(guess.genre.slug for guess, _ in solved)
        if len(slugs) > 1:
            message = f"it has one solution as each of several genres: pass --genre {' or '.join(slugs)}"
        else:
            message = "it has one solution for each of several numbers of stars: pass --set stars=N"
        return solved[0][0], Verdict("unreadable", solved[0][1].reading, message=message)
    # A variant whose further rules change nothing is only its parent.
    return min(solved, key=lambda trial: len(trial[0].genre.parents), default=None)


def _best_failure(trials: list[Trial], inferred: bool) -> Trial:
    if not inferred:
        return next((trial for trial in trials if trial[1].status != "no-solution"), trials[0])
    guess, verdict = trials[0]
    cause = verdict.message or {"multiple": "several solutions", "no-solution": "no solution"}.get(verdict.status)
    if cause is None:
        return guess, verdict
    message = (
        f"no genre gives one solution for what was seen ({describe(guess.diagram)}); "
        f"the nearest is {guess.genre.name}: {cause}"
    ) + ("" if "--genre" in cause else ". Pass --genre if you know it")
    return guess, Verdict("unreadable", verdict.reading, message=message)
