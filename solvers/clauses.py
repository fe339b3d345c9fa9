"""Clauses and counts, as they are handed to the engine."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from itertools import chain, combinations, islice, repeat
from operator import neg

from solvers.budget import LITERALS_PER_LOOK, Budget
from solvers.engine import FALSE, RESERVED_VARIABLES, TRUE, Engine, Lit

BATCH = 4096
"""Clauses built between two looks at the budget."""

VARIABLE_LITERALS = 8
"""The memory of one variable, in literals."""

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

    __slots__ = ("_clauses", "_inner", "_outer")

    def __init__(self, clauses: Clauses, escapes: Escapes) -> None:
        self._clauses, self._inner = clauses, escapes

    def __enter__(self) -> None:
        self._outer, self._clauses.escapes = self._clauses.escapes, self._inner

    def __exit__(self, *_: object) -> None:
        self._clauses.escapes = self._outer


class Clauses:
    """Every constraint applies under the conditions that are around it."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.escapes: Escapes = ()
        self._engine = Engine(budget)
        self._add_clause, self._add_at_most = self._engine.add_clause, self._engine.add_at_most
        self._unbilled = 0
        """Literals that the budget has not been told of. To tell it of each clause would take as long as adding it."""
        self._last = RESERVED_VARIABLES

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
            if self.escapes:
                self.at_most(lits, most)
                self.at_least(lits, least)
                return
            lits = self._on_distinct_variables(lits)
            size = len(lits)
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

    def _charge(self, literals: int) -> None:
        self._unbilled += literals
        if self._unbilled > LITERALS_PER_LOOK:
            self._bill()

    def _bill(self) -> None:
        literals, self._unbilled = self._unbilled, 0
        self.budget.build(literals)

    def _native_at_most(self, lits: Sequence[Lit], bound: int) -> None:
        self._charge(2 * len(lits))
        self._add_at_most(self._on_distinct_variables(lits) if len(set(map(abs, lits))) < len(lits) else lits, bound)

    def _on_distinct_variables(self, lits: Sequence[Lit]) -> list[Lit]:
        seen = set()
        distinct = []
        for lit in lits:
            if abs(lit) in seen and abs(lit) != TRUE:
                distinct.append(self.new())
                self._engine.add_clauses(((-lit, self._last), (lit, -self._last)))
            else:
                seen.add(abs(lit))
                distinct.append(lit)
        return distinct
