"""A solution as a path of steps, each forced by a few clues and earlier entries.

Every clue, named rule and entry is an assumption of one formula. To deny a part of the solution makes it fail, and the
assumptions that the failure needs, with those dropped that can be, are the reason for that part.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from puzzles.genre_file import blamed_on_its_file
from puzzles.grid import Cell
from puzzles.puzzle import Address, Matrix, Puzzle, Solution
from solvers.budget import Budget
from solvers.model import Stroke
from solvers.steps.proofs import LEVELS, Proof, Prover

EASY = 3.6
"""A step of this cost is taken without a look at what the latest entries have made possible."""

FAIR = 6.5
"""Above this cost, an easier step is looked for all over the grid, and with more effort."""

NEAR = 2
"""A new entry is taken to help the cells that are this many steps away."""

RAW_SHARE = 0.55
"""The share of its cost that a proof is expected to keep when it is pared down."""

MOST_PARED = 10
"""Proofs that are pared down in the search for one step."""

ENOUGH_EASY = 20
ENOUGH_HARD = 4
"""A sweep ends when it has found so many easy proofs, or so many that took a search."""

STEP_EFFORT = 14_000
PARING_EFFORT = 6_000
"""After the first, the easiest step so far is taken, or one that cites all clues. The second is for paring it."""

FEW_CLUES_EFFORT = 3000
"""The part of a step's effort for the searches with a few clues only, which must leave some to those with all."""

MOST_CITED = 12
"""A step that needs more clues and entries than this counts as a long search."""


class Deduction(NamedTuple):
    strokes: list[Stroke]
    clues: list[Address]
    entries: list[Cell]
    rules: list[str]
    is_long: bool


def steps(puzzle: Puzzle, solution: Solution, entries: Matrix, budget: Budget) -> Iterator[Deduction]:
    """From entries that have no mistake to the puzzle's only solution, easiest first. It may run out of budget."""
    with blamed_on_its_file(puzzle.definition):
        path = _Path(Prover(puzzle, solution, entries, budget))
        while path.prover.open:
            yield path.take(path.easiest())


class _Path:
    """A proof stays valid as entries are added, so each is kept until a better one is found."""

    def __init__(self, prover: Prover) -> None:
        self.prover = prover
        self._proofs: dict[int, Proof] = {}
        self._untried = set(prover.open)
        """The strokes that have not been tried since the last step."""
        self._helped = set(prover.open)
        """And those that have not been since a step near them."""
        self._last: Cell | None = None
        self._until = 0.0

    def easiest(self) -> Proof:
        self._until = self.prover.effort + STEP_EFFORT
        best = self._best()
        if not best or best.cost > EASY:
            best = self._sweep(self._helped, 0)
        if not best or best.cost > FAIR:
            best = self._sweep(self._untried, 0)
        for level in range(1, len(LEVELS)):
            if not best or (best.cost > FAIR and not LEVELS[level].is_long):
                best = self._sweep(set(self.prover.open), level)
        return best or self.prover.by_uniqueness(self.prover.most_promising(self.prover.open)[0])

    def take(self, proof: Proof) -> Deduction:
        prover = self.prover
        made = sorted({proof.stroke, *prover.also_forced(proof, self._proofs.values())})
        clues, entries, rules = prover.cited(proof)
        for stroke in made:
            prover.enter(stroke)
            self._proofs.pop(stroke, None)
        cells = [cell for stroke in made for cell in prover.strokes[stroke].writes]
        near = {(r + dr, c + dc) for r, c in cells for dr in range(-NEAR, NEAR + 1) for dc in range(-NEAR, NEAR + 1)}
        self._untried = set(prover.open)
        self._helped = {one for one in prover.open if one in self._helped or near & prover.strokes[one].writes.keys()}
        self._last = cells[0]
        is_long = LEVELS[proof.level].is_long or prover.size(proof) > MOST_CITED
        return Deduction([prover.strokes[stroke] for stroke in made], clues, entries, rules, is_long)

    def _sweep(self, strokes: set[int], level: int) -> Proof | None:
        found = 0
        until = min(self._until, self.prover.effort + FEW_CLUES_EFFORT) if LEVELS[level].clues else self._until
        for stroke in self.prover.most_promising(strokes):
            if self.prover.effort > until:
                break
            if not level:
                self._untried.discard(stroke)
                self._helped.discard(stroke)
            if proof := self.prover.prove(stroke, level):
                if stroke not in self._proofs or _promise(proof) < _promise(self._proofs[stroke]):
                    self._proofs[stroke] = proof
                found += bool(level) or proof.cost <= EASY
                if found >= (1 if LEVELS[level].is_long else ENOUGH_HARD if level else ENOUGH_EASY):
                    break
        return self._best()

    def _best(self) -> Proof | None:
        for _ in range(MOST_PARED):
            best = min(self._proofs.values(), key=lambda proof: (_promise(proof), self._away(proof)), default=None)
            if best is None or best.is_pared:
                return best
            self._proofs[best.stroke] = self.prover.pared(best, self._until + PARING_EFFORT)
        return min((proof for proof in self._proofs.values() if proof.is_pared), key=_promise)

    def _away(self, proof: Proof) -> int:
        """Of equally easy steps, the one nearest to the last comes first."""
        (r, c), last = next(iter(self.prover.strokes[proof.stroke].writes)), self._last or (0, 0)
        return abs(r - last[0]) + abs(c - last[1])


def _promise(proof: Proof) -> float:
    return proof.cost if proof.is_pared else proof.cost * RAW_SHARE
