"""A formula of clauses under construction, and the search for the assignments that keep its lazy rules too."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import chain, combinations, islice, repeat
from operator import neg

from solvers.budget import LITERALS_PER_LOOK, Budget
from solvers.engine import FALSE, RESERVED_VARIABLES, TRUE, Engine, Lit, Truth

__all__ = ["FALSE", "TRUE", "Formula", "Lit", "Truth", "are_distinct", "negated"]

BATCH = 4096
"""Clauses built between two looks at the budget."""

VARIABLE_LITERALS = 8
"""The memory of one variable, in literals."""

PATIENCE = 2
"""The effort for each variable after which a search counts as stuck."""

TRIAL_EFFORT = 1

FEW_LITERALS = 5
"""A conditional count of up to this many literals is spelled out in clauses."""

Escapes = tuple[Lit, ...]
"""The negated conditions around a constraint: while any of these holds, the constraint does not apply."""


def negated(lits: Iterable[Lit]) -> list[Lit]:
    return [-lit for lit in lits]


def are_distinct(lits: Iterable[Lit]) -> bool:
    """Whether no variable comes twice, which a native count must not have. The two constants may."""
    variables = list(map(abs, lits))
    return len({TRUE, *variables}) + variables.count(TRUE) == len(variables) + 1


class Scope:
    """A block in which constraints have other escapes."""

    __slots__ = ("_formula", "_inner", "_outer")

    def __init__(self, formula: Formula, escapes: Escapes) -> None:
        self._formula, self._inner = formula, escapes

    def __enter__(self) -> None:
        self._outer, self._formula.escapes = self._formula.escapes, self._inner

    def __exit__(self, *_: object) -> None:
        self._formula.escapes = self._outer


class Formula:
    """Every constraint, be it a clause, a count or a lazy rule, applies under the conditions that are around it."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.escapes: Escapes = ()
        self._engine = Engine(budget)
        self._add_clause, self._add_at_most = self._engine.add_clause, self._engine.add_at_most
        self._unbilled = 0
        """Literals that the budget has not been told of. To tell it of each clause would take as long as adding it."""
        self._last = RESERVED_VARIABLES
        self._postponed: list[tuple[Escapes, Callable[[], None]]] = []
        self._deductions: list[tuple[Escapes, Callable[[], bool]]] = []
        self._vetoes: list[tuple[Escapes, Callable[[list[Lit]], bool]]] = []
        self._lazy_rules: list[tuple[Escapes, Callable[[Truth], bool]]] = []

    def new(self) -> Lit:
        self._unbilled += VARIABLE_LITERALS
        if self._unbilled > LITERALS_PER_LOOK:
            self._bill()
        self._last += 1
        return self._last

    def many(self, count: int) -> list[Lit]:
        self._unbilled += VARIABLE_LITERALS * count
        if self._unbilled > LITERALS_PER_LOOK:
            self._bill()
        self._last += count
        return list(range(self._last - count + 1, self._last + 1))

    def under(self, *conditions: Lit) -> Scope:
        """The constraints in this block apply only where all the conditions hold."""
        return Scope(self, (*self.escapes, *[-lit for lit in conditions if lit != TRUE]))

    def always(self) -> Scope:
        """The constraints in this block apply whatever is around it. That is for definitions, which exclude nothing."""
        return Scope(self, ())

    def add(self, *clause: Lit) -> None:
        """At least one of the literals holds."""
        self._unbilled += len(clause) + 1
        if self._unbilled > LITERALS_PER_LOOK:
            self._bill()
        self._add_clause(clause + self.escapes)

    def equate(self, a: Lit, b: Lit) -> None:
        """Both of the literals hold, or neither."""
        self._unbilled += 6
        if self._unbilled > LITERALS_PER_LOOK:
            self._bill()
        self._add_clause((-a, b, *self.escapes))
        self._add_clause((a, -b, *self.escapes))

    def add_all(self, clauses: Iterable[Sequence[Lit]]) -> None:
        if isinstance(clauses, list):
            self._charge(sum(map(len, clauses)))
            self._engine.add_clauses([(*clause, *self.escapes) for clause in clauses] if self.escapes else clauses)
        else:
            rest = iter(clauses)
            while batch := list(islice(rest, BATCH)):
                self.add_all(batch)

    def add_columns(self, first: Collection[Lit], *others: Iterable[Lit]) -> None:
        """A clause for each row of a table, as far as its shortest column goes. No Python runs for a single row."""
        if first:
            self._charge(len(first) * (len(others) + 1))
            self._engine.add_clauses(zip(first, *others, *map(repeat, self.escapes)))  # noqa: B905

    def add_units(self, lits: Iterable[Lit]) -> None:
        """Every one of the literals holds."""
        self.add_columns(list(lits))

    def at_most(self, lits: Sequence[Lit], bound: int) -> None:
        if bound >= len(lits):
            return
        if bound < 0:
            self.add()
        elif bound == 0:
            self.add_units(map(neg, lits))
        elif bound == len(lits) - 1:
            self.add(*map(neg, lits))
        elif not self.escapes:
            self._native_at_most(lits, bound)
        elif len(lits) <= FEW_LITERALS:
            self.add_all(list(combinations(map(neg, lits), bound + 1)))
        else:
            # A native constraint takes no condition, so it gets padding that is free until the condition holds.
            padding = self.many(len(lits) - bound)
            self.add_columns(padding)
            self._native_at_most([*lits, *padding], len(lits))

    def at_least(self, lits: Sequence[Lit], bound: int) -> None:
        if bound == 1:
            self.add(*lits)
        elif bound > 1:
            self.at_most(list(map(neg, lits)), len(lits) - bound)

    def between(self, lits: Sequence[Lit], least: int, most: int) -> None:
        """The number of the literals that hold is in this range, with both its ends."""
        size = len(lits)
        if self.escapes or len(set(map(abs, lits))) < size:
            least, most = least - lits.count(TRUE), most - lits.count(TRUE)
            lits = [lit for lit in lits if lit != TRUE and lit != FALSE]
            self.at_most(lits, most)
            self.at_least(lits, least)
            return
        self._unbilled += 3 * size + 1
        if self._unbilled > LITERALS_PER_LOOK:
            self._bill()
        if most < 0 or least > size:
            self._add_clause(())
            return
        if most < size:
            self._add_at_most(lits, most)
        if least == 1:
            self._add_clause(lits)
        elif least > 1:
            self._add_at_most(map(neg, lits), size - least)

    def exactly(self, lits: Sequence[Lit], count: int) -> None:
        self.between(lits, count, count)

    def between_each(self, groups: Collection[Collection[Lit]], least: int, most: int, *, apart: bool = False) -> None:
        """As `between`, for many groups. `apart` promises that no group has a variable twice, which spares the test."""
        apart = apart or are_distinct(chain.from_iterable(groups)) or all(map(are_distinct, groups))
        if self.escapes or not apart or not 0 <= least <= most:
            for group in groups:
                self.between(list(group), least, most)
            return
        self._charge(3 * sum(map(len, groups)))
        self._engine.add_at_most_each(groups, most)
        if least == 1:
            self._engine.add_clauses(groups)
        elif least:
            for group in groups:
                self.at_least(list(group), least)

    def one_of(self, lits: Sequence[Lit]) -> Lit:
        """A literal that says that one of these holds, where at most one may."""
        if len(lits) < 2:
            return lits[0] if lits else FALSE
        self._unbilled += VARIABLE_LITERALS
        self._last = result = self._last + 1
        self.between([-result, *lits], 1, 1)
        return result

    def one_of_each(self, groups: Sequence[Sequence[Lit]]) -> list[Lit]:
        """As `one_of`, for many groups. None is empty, or has a variable twice."""
        larger = [group for group in groups if len(group) > 1]
        made = self.many(len(larger))
        self.between_each([(-lit, *group) for lit, group in zip(made, larger, strict=True)], 1, 1, apart=True)
        return [made.pop() if len(group) > 1 else group[0] for group in reversed(groups)][::-1]

    def conjunction(self, lits: Sequence[Lit]) -> Lit:
        """A literal that says that all of these hold."""
        if FALSE in lits:
            return FALSE
        if TRUE in lits:
            lits = [lit for lit in lits if lit != TRUE]
        if len(lits) < 2:
            return lits[0] if lits else TRUE
        result = self.new()
        self._unbilled += 3 * len(lits)
        self._add_clause((result, *map(neg, lits)))
        for lit in lits:
            self._add_clause((-result, lit))
        return result

    def equivalence(self, a: Lit, b: Lit) -> Lit:
        """A literal that says that both of these hold, or neither."""
        same = self.new()
        self._unbilled += 12
        self._engine.add_clauses(((-same, -a, b), (-same, a, -b), (same, a, b), (same, -a, -b)))
        return same

    def extend_streak(self, streak: list[Lit], lits: Iterable[Lit]) -> None:
        """For each literal, appends one that says that it holds, and the last one of the streak too."""
        add, last, made = self._add_clause, streak[-1] if streak else TRUE, self._last
        for lit in lits:
            if last == TRUE:
                last = lit
            elif lit != TRUE:
                made += 1
                add((made, -last, -lit))
                add((-made, last))
                add((-made, lit))
                last = made
            streak.append(last)
        literals, self._last = (VARIABLE_LITERALS + 7) * (made - self._last), made
        self._charge(literals)

    def implied_by(self, lits: Sequence[Lit]) -> Lit:
        """A literal that has to hold when any of these does."""
        if len(lits) == 1:
            return lits[0]
        if TRUE in lits:
            return TRUE
        result = self.new()
        self._unbilled += 2 * len(lits)
        self._engine.add_clauses(zip(map(neg, lits), repeat(result), *map(repeat, self.escapes), strict=False))
        return result

    def lazily(self, rule: Callable[[Truth], bool]) -> None:
        """Add a rule that looks at each assignment, adds clauses against its faults, and says whether it found any."""
        self._lazy_rules.append((self.escapes, rule))

    @property
    def effort(self) -> float:
        """What the searches have cost so far, in conflicts and their equivalents."""
        return self._engine.effort

    @property
    def has_lazy_rules(self) -> bool:
        return bool(self._lazy_rules)

    def before_search(self, statement: Callable[[], None]) -> None:
        """Add constraints whose best form depends on the rules that are still to come."""
        self._postponed.append((self.escapes, statement))

    def when_stuck(self, deduction: Callable[[], bool]) -> None:
        """Add a way to draw consequences that is worth its cost only in a hard search. It says whether it drew any."""
        self._deductions.append((self.escapes, deduction))

    def veto(self, objects: Callable[[list[Lit]], bool]) -> None:
        """Add a way for a lazy rule to object to some literals that follow from a trial."""
        self._vetoes.append((self.escapes, objects))

    def consequences(self, *lits: Lit) -> list[Lit] | None:
        """What propagation alone newly draws from some literals, or None if that is a contradiction."""
        return self._engine.consequences(lits)

    def refutes(self, trial: Lit) -> bool:
        """Whether a literal leads straight to a contradiction or a veto. If so, its negation is added for good."""
        self.budget.spend(TRIAL_EFFORT)
        implied = self.consequences(trial)
        refuted = implied is None or (bool(implied) and self._vetoed(implied))
        if refuted:
            self._add_clause((-trial,))
        return refuted

    def search(self, assumptions: Sequence[Lit] = ()) -> Truth | None:
        """An assignment that keeps every rule, or None when there is none."""
        while self._postponed:
            escapes, statement = self._postponed.pop()
            with Scope(self, escapes):
                statement()
        while True:
            self._add_clause((self._last, TRUE))  # Gives a value to variables that are in no clause.
            patience = PATIENCE * self._last if self._deductions else math.inf
            satisfiable = self._engine.solve(assumptions, patience) if self._engine.effort < patience else None
            if satisfiable is None:
                self._deduce()
            elif not satisfiable:
                return None
            elif not self._cut(truth := self._engine.truth()):
                return truth

    def quickly_fails(self, assumptions: Sequence[Lit], conflicts: int, rounds: int) -> bool:
        """Whether a search fails within so many conflicts, and so many rounds of the lazy rules."""
        self._add_clause((self._last, TRUE))
        while satisfiable := self._engine.attempt(assumptions, conflicts):
            if not rounds or not self._cut(self._engine.truth()):
                return False
            rounds -= 1
            self._add_clause((self._last, TRUE))
        return satisfiable is False

    def core(self) -> list[Lit]:
        """Some of the assumptions of the last search that are enough to make it fail."""
        return self._engine.core()

    def _charge(self, literals: int) -> None:
        self._unbilled += literals
        if self._unbilled > LITERALS_PER_LOOK:
            self._bill()

    def _bill(self) -> None:
        literals, self._unbilled = self._unbilled, 0
        self.budget.build(literals)

    def _vetoed(self, implied: list[Lit]) -> bool:
        """A conditional rule may object only to a trial that brings its conditions about."""
        return any(all(-lit in implied for lit in escapes) and objects(implied) for escapes, objects in self._vetoes)

    def _cut(self, truth: Truth) -> bool:
        faulty, outer = False, self.escapes
        try:
            for self.escapes, rule in self._lazy_rules[:]:  # noqa: B020
                if truth.isdisjoint(self.escapes):
                    faulty |= rule(truth)
        finally:
            self.escapes = outer
        return faulty

    def _deduce(self) -> None:
        deductions, self._deductions = self._deductions, []
        progress = True
        while progress:
            progress = False
            for escapes, deduction in deductions:
                with Scope(self, escapes):
                    progress |= deduction()

    def _native_at_most(self, lits: Sequence[Lit], bound: int) -> None:
        self._charge(2 * len(lits))
        self._add_at_most(self._on_distinct_variables(lits) if len(set(map(abs, lits))) < len(lits) else lits, bound)

    def _on_distinct_variables(self, lits: Sequence[Lit]) -> list[Lit]:
        seen = set()
        distinct = []
        for lit in lits:
            if abs(lit) in seen and abs(lit) != TRUE:
                distinct.append(self.new())
                self._add_clause((-lit, self._last))
            else:
                seen.add(abs(lit))
                distinct.append(lit)
        return distinct
