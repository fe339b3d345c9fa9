"""From a draft to a puzzle with one solution, by adding random clues."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from puzzles.catalogue import CATALOGUE
from puzzles.genre import Board
from puzzles.keys import answer, key_of
from puzzles.puzzle import Marker, Puzzle, Solution
from puzzles.validate import is_valid
from samples.collection import Sample
from solvers.check import violations
from solvers.solve import Outcome, solve

Draft = Callable[[Random], Puzzle]
Change = Callable[[Random, Puzzle], Puzzle]

DRAFTS = 3000
TRIES = 400
EFFORT = 20_000


@dataclass(frozen=True)
class Recipe:
    draft: Draft
    changes: Sequence[Change] = ()
    """Ways to add a random clue, or to move a border. They are tried until the solution is unique."""
    first: Sequence[Change] = ()
    """Changes that are each made once before that: they shape the solution, and bring in the rarer kinds of clue."""
    filled: float = 0.0
    """The least share of cells in which the solution must have something."""
    columns: bool = False
    """Whether a column is marked as well as a row."""


def make(name: str, recipe: Recipe) -> Sample:
    rng = Random(name)
    slug = name if name in CATALOGUE else name.rpartition("-")[0]
    for _ in range(DRAFTS):
        if made := _grow(rng, replace(recipe.draft(rng), genre=slug), recipe):
            puzzle, outcome = made
            solution = outcome.solutions[0]
            puzzle = replace(puzzle, markers=markers(rng, puzzle, recipe.columns))
            if _share_filled(solution) >= recipe.filled and (key := answer(puzzle, solution)):
                return Sample(name, puzzle, solution, key, outcome.found or {})
    raise RuntimeError(f"no {name} was found in {DRAFTS} drafts")


def _share_filled(solution: Solution) -> float:
    values = [value for row in solution for value in row]
    return 1 - values.count(".") / len(values)


def solvable(puzzle: Puzzle) -> Outcome | None:
    outcome = solve(puzzle, effort=EFFORT) if is_valid(puzzle) else None
    return outcome if outcome and outcome.status in ("solved", "multiple") else None


def _grow(rng: Random, puzzle: Puzzle, recipe: Recipe) -> tuple[Puzzle, Outcome] | None:
    outcome = solvable(puzzle)
    for change in recipe.first if outcome else ():
        candidates = (change(rng, puzzle) for _ in range(TRIES // 10))
        solved = ((candidate, solvable(candidate)) for candidate in candidates if candidate != puzzle)
        puzzle, outcome = next((pair for pair in solved if pair[1]), (puzzle, None))
        if not outcome:
            return None
    while outcome and outcome.status == "multiple":
        narrower = _narrowed(rng, puzzle, outcome.solutions, recipe.changes)
        if not narrower:
            return None
        puzzle, outcome = narrower, solvable(narrower)
    return (puzzle, outcome) if outcome else None


def _narrowed(rng: Random, puzzle: Puzzle, solutions: Sequence[Solution], changes: Sequence[Change]) -> Puzzle | None:
    """The puzzle with one change that keeps the fuller of two solutions and rules out the other."""
    other, kept = sorted(solutions, key=_share_filled)
    for _ in range(TRIES if changes else 0):
        candidate = rng.choice(changes)(rng, puzzle)
        if is_valid(candidate) and not violations(candidate, kept) and violations(candidate, other):
            return candidate
    return None


def markers(rng: Random, puzzle: Puzzle, columns: bool) -> tuple[Marker, ...]:
    genre = puzzle.definition
    key = key_of(puzzle)
    if not (key and key.marked) or genre.board is Board.ROW:
        return ()
    if genre.key.startswith("dotted"):
        free = ([r for r in range(puzzle.rows) if not puzzle.cells[r][c]] for c in range(puzzle.cols))
        return tuple(Marker(rng.choice(rows), c) for c, rows in enumerate(free) if rows)
    if columns:
        return Marker(row=rng.randrange(puzzle.rows)), Marker(col=rng.randrange(puzzle.cols))
    rows = range(puzzle.rows) if puzzle.across else sorted(rng.sample(range(puzzle.rows), 2))
    return tuple(Marker(row=row) for row in rows)
