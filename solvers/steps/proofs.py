"""Why one stroke of a solution is forced: the clues, rules and entries without which it would not be."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from puzzles import solutions
from puzzles.addresses import cells_of
from puzzles.grid import Cell
from puzzles.puzzle import Address, Matrix, Puzzle, Solution
from solvers.budget import Budget
from solvers.formula import TRUE, Lit
from solvers.model import Model, Stroke
from solvers.rules.layout import surroundings
from solvers.search import state_rules


class Level(NamedTuple):
    """How hard a proof is looked for."""

    conflicts: int
    rounds: int = 0
    """Of the lazy rules, such as connectivity."""
    clues: int | None = None
    """Only so many of the nearest take part. Lazy rules act on whole grids, which few clues make easy to find."""
    is_long: bool = False


LEVELS = (Level(6), Level(30, 5, clues=3), Level(150, 10), Level(3000, 100, is_long=True))

PARING = Level(40, 3)
"""The effort of showing that a proof can do without one of its parts."""

# What makes a step hard for a person.
CLUE_COST = 1.0
ENTRY_COST = 0.6
RULE_COST = 0.4
DISTANCE_COST = 0.05
LEVEL_COST = 0.5
BLANK_COST = 0.5
"""That a cell stays empty is less welcome than something to draw."""


class Proof(NamedTuple):
    stroke: int
    needs: list[Lit]
    level: int
    cost: float
    is_pared: bool = False


class Prover:
    """Strokes are known by their index. Each has a literal of its own, which is an assumption once it is entered."""

    def __init__(self, puzzle: Puzzle, solution: Solution, entries: Matrix, budget: Budget) -> None:
        self._puzzle = puzzle
        self._model = model = Model(puzzle, budget, selective=True, naming=True)
        self.strokes = list(state_rules(model).strokes(solution))
        self._lits = [model.conjunction(stroke.lits) for stroke in self.strokes]
        self._rules = {lit: name for name, lit in model.rule_selectors.items()}
        self._clues = {lit: address for address, lit in model.selectors.items()}
        self._places = {lit: cells_of(address, puzzle) for lit, address in self._clues.items()}
        self._entered: dict[Lit, list[Cell]] = {}
        """For each stroke that is made, the cells whose entries show it."""
        self._links: set[Lit] = set()
        self._distances: dict[Cell, dict[Lit, int]] = {}
        self._busy: Counter[Cell] = Counter(cell for cells in self._places.values() if len(cells) < 5 for cell in cells)
        self._alike: dict[str, set[Lit]] = {}
        """For each number or letter, the givens and entries that show it. Where else it stands often says enough."""
        self._is_written = isinstance(puzzle.definition.solution, solutions.Writing)
        for cell, text in model.printed.items():
            if self._is_written and ("cells", *cell) in model.selectors:
                self._alike.setdefault(text, set()).add(model.selector("cells", *cell))
        self.open = set(range(len(self.strokes)))
        for index, stroke in enumerate(self.strokes):
            if shown := _showing(stroke, entries):
                self.enter(index, shown)
            elif self._is_printed(index):
                self.open.remove(index)

    @property
    def effort(self) -> float:
        return self._model.effort

    def size(self, proof: Proof) -> int:
        """How many clues and strokes it needs."""
        return sum(lit not in self._rules for lit in proof.needs)

    def enter(self, stroke: int, shown: list[Cell] | None = None) -> None:
        lit, cells = self._lits[stroke], list(self.strokes[stroke].writes)
        self.open.remove(stroke)
        self._busy.update(cells)
        if lit != TRUE and lit not in self._entered:
            self._entered[lit], self._places[lit] = shown or cells, cells
            if self.strokes[stroke].is_link:
                self._links.add(lit)
            elif self._is_written:
                self._alike.setdefault(self.strokes[stroke].writes[cells[0]], set()).add(lit)

    def most_promising(self, strokes: Iterable[int]) -> list[int]:
        """Those with the most clues and entries around them come first."""

        def crowd(stroke: int) -> int:
            r, c = next(iter(self.strokes[stroke].writes))
            return sum(self._busy[r + dr, c + dc] for dr in (-1, 0, 1) for dc in (-1, 0, 1))

        return sorted(sorted(strokes), key=crowd, reverse=True)

    def prove(self, stroke: int, level: int) -> Proof | None:
        """Near clues are assumed first, so that the search fails on those if it can."""
        most, distances = LEVELS[level].clues, self._distances_from(stroke)
        if most is not None and not self._model.has_lazy_rules:
            return None
        clues = sorted(self._clues, key=distances.__getitem__)[:most]
        given = sorted([*self._entered, *clues], key=distances.__getitem__)
        orders = [given]
        if not level and (alike := self._alike.get(next(iter(self.strokes[stroke].writes.values())))):
            orders.append([lit for lit in given if lit in alike])
        found = [self._refuting(stroke, [*self._rules, *order], LEVELS[level]) for order in orders]
        proofs = [self._proof(stroke, needs, level) for needs in found if needs is not None]
        return min(proofs, key=lambda proof: proof.cost, default=None)

    def by_uniqueness(self, stroke: int) -> Proof:
        """All the rules and clues force any stroke, as the puzzle is proven to have one solution."""
        return self._proof(stroke, [*self._rules, *self._clues], len(LEVELS) - 1)._replace(is_pared=True)

    def pared(self, proof: Proof, until: float) -> Proof:
        """Without the parts that it is quickly seen to do without: far clues first, and rules last."""
        distances = self._distances_from(proof.stroke)
        needs = sorted(proof.needs, key=lambda lit: (lit not in self._rules, lit in self._clues, distances.get(lit, 0)))
        effort = PARING if proof.level else PARING._replace(rounds=0)
        for lit in needs[::-1]:
            if lit in needs and self.effort < until:
                fewer = self._refuting(proof.stroke, [other for other in needs if other != lit], effort)
                needs = needs if fewer is None else fewer
        return self._proof(proof.stroke, needs, proof.level)._replace(is_pared=True)

    def also_forced(self, proof: Proof, others: Iterable[Proof]) -> list[int]:
        """The open strokes that follow from the same reasons: all that one clue forces, or else those nearby."""
        implied = set(self._model.consequences(*proof.needs) or ())
        implied.update(self._lits[other.stroke] for other in others if set(other.needs) == set(proof.needs))
        forced = [stroke for stroke in self.open if self._lits[stroke] in implied]
        if [lit in self._clues for lit in proof.needs if lit not in self._rules] == [True]:
            return forced
        cells = self.strokes[proof.stroke].writes
        near = {other for cell in cells for other in (cell, *surroundings(cell))}
        return [stroke for stroke in forced if near.issuperset(self.strokes[stroke].writes)]

    def cited(self, proof: Proof) -> tuple[list[Address], list[Cell], list[str]]:
        """A proof's clues, entries and rules."""
        cells = {cell for lit in proof.needs if lit not in self._links for cell in self._entered.get(lit, ())}
        links = [self._entered[lit] for lit in proof.needs if lit in self._links]
        shared = Counter(cell for ends in links for cell in ends)
        for ends in links:
            if cells.isdisjoint(ends):
                cells.add(max(ends, key=shared.__getitem__))
        clues = [address for lit, address in self._clues.items() if lit in proof.needs]
        return clues, sorted(cells), [name for lit, name in self._rules.items() if lit in proof.needs]

    def _refuting(self, stroke: int, given: Sequence[Lit], level: Level) -> list[Lit] | None:
        """Those of some assumptions that rule out the stroke's denial, if they are found to."""
        model, unused = self._model, self._rules.keys() - set(given)
        assumptions = [-self._lits[stroke], *[-rule for rule in sorted(unused)], *given]
        failed = model.quickly_fails(assumptions, level.conflicts, level.rounds)
        core = set(model.core()) if failed else None
        return None if core is None else [lit for lit in given if lit in core]

    def _proof(self, stroke: int, needs: list[Lit], level: int) -> Proof:
        distances, value = self._distances_from(stroke), next(iter(self.strokes[stroke].writes.values()))
        cost = LEVEL_COST * level + BLANK_COST * self._puzzle.definition.solution.needs_no_mark(value)
        for lit in needs:
            own = RULE_COST if lit in self._rules else CLUE_COST if lit in self._clues else ENTRY_COST
            cost += own + DISTANCE_COST * distances.get(lit, 0)
        return Proof(stroke, needs, level, cost)

    def _distances_from(self, stroke: int) -> dict[Lit, int]:
        """To each clue and entry. A clue that has no place, such as a fleet, is near everything."""
        r, c = cell = next(iter(self.strokes[stroke].writes))
        known = self._distances.setdefault(cell, {})
        if len(known) < len(self._places):
            for lit in self._places.keys() - known.keys():
                known[lit] = min([abs(r - y) + abs(c - x) for y, x in self._places[lit]], default=0)
        return known

    def _is_printed(self, index: int) -> bool:
        """Whether nobody would write it, as it is a given, or the blank that its cell's own clue asks for."""
        (cell, value), *more = self.strokes[index].writes.items()
        kind = self._puzzle.definition.solution
        if (
            more
            or cell not in self._puzzle.clues
            or not (kind.is_given(self._puzzle, cell, value) or kind.needs_no_mark(value))
        ):
            return False
        own = self._model.selectors.get(("cells", *cell), TRUE)
        return self._refuting(index, [*self._rules, own], LEVELS[0]) is not None


def _showing(stroke: Stroke, entries: Matrix) -> list[Cell]:
    """The cells whose entries, which have no mistake, show that a stroke is made."""
    written = {(r, c): entries[r][c] if entries else "" for r, c in stroke.writes}
    if stroke.is_link:
        return [cell for cell, exits in stroke.writes.items() if exits in written[cell]]
    return list(written) if all(written.values()) else []
