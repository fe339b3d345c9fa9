"""What a genre's rules are stated to: facts, the conditions around them, and the clues that they come from."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple, Protocol

from puzzles.grid import Border, Cell
from puzzles.puzzle import HOLE, Address, Puzzle, Solution
from solvers.budget import Budget
from solvers.disguise import disguise_of
from solvers.facts import YES, Fact, as_fact
from solvers.formula import TRUE, Formula, Lit, Scope, Truth
from solvers.givens import given_values, own_clues
from solvers.values import T, Value


class Stroke(NamedTuple):
    """The least that a person can write of a solution: a cell's value, a step of a line, a whole piece."""

    writes: dict[Cell, str]
    lits: Sequence[Lit]
    """All of these hold where it is right."""
    is_link: bool = False
    """Whether it adds an exit to each of two cells, either of which shows it."""


class Drawing(Protocol):
    """The unknowns that make up a solution as it is drawn."""

    def draw(self, truth: Truth) -> Solution: ...

    def signature(self, truth: Truth) -> Iterable[Lit]:
        """Literals that hold together in exactly those solutions that are drawn like this one."""

    def strokes(self, solution: Solution) -> Iterable[Stroke]:
        """A solution, in its least parts."""


class Model(Formula):
    """The rules of one puzzle.

    Whatever is required inside a `for` over `clues()`, `numbers()`, `outside()` and the like belongs to the clue at
    hand. That is how a faulty clue is named and a hint cites one. Where a variant disguises the numbers, the body is
    run once for each number that the clue may stand for. So use a clue only inside the body of such a loop.
    """

    def __init__(self, puzzle: Puzzle, budget: Budget, *, selective: bool = False, naming: bool = False) -> None:
        super().__init__(budget)
        self.puzzle, self.grid = puzzle, puzzle.grid
        self.selective = selective
        """Whether each clue hangs on a selector, so that a search can leave it out."""
        self.selectors: dict[Address, Lit] = {}
        self.rule_selectors: dict[str, Lit] = {}
        """With `naming`, each named rule hangs on a selector too."""
        self._naming = naming
        self._disguise = disguise_of(puzzle)
        self._truths: dict[Any, Value[int]] = {}
        clues = puzzle.clues
        self.cells = list(self.grid.cells)
        """The cells of the grid, without its holes."""
        if HOLE in clues.values():
            self.cells = [cell for cell in self.cells if clues.get(cell) != HOLE]
        self.given = given_values(puzzle)
        self.printed = own_clues(puzzle, self.given)
        """The clues in cells as they are printed, for their places. What they say comes from `clues()`."""
        self.is_sure = not (selective or self._disguise)
        """Whether every clue holds as it is printed."""
        self.certain = self.printed if self.is_sure else {}
        """The clues in cells that hold for sure. They may narrow the unknowns, but still have to be required."""

    def unknown(self) -> Fact:
        """A new fact, about which nothing is required yet."""
        return Fact(self.new())

    def choice(self, options: Iterable[T]) -> Value[T]:
        """A new unknown that is exactly one of the options."""
        options = list(dict.fromkeys(options))
        lits = [TRUE] if len(options) == 1 else self.many(len(options))
        self.between(lits, 1, 1)
        return Value(self, dict(zip(options, lits, strict=True)))

    def require(self, *facts: Fact | bool | Iterable[Fact | bool], rule: str = "") -> None:
        """Each of the facts holds. An argument may also be many of them."""
        if rule and self._naming:
            with self.rule(rule):
                return self.require(*facts)
        for some in facts:
            if isinstance(some, Fact):
                some.impose(self)
            else:
                for fact in some if hasattr(some, "__iter__") else [some]:
                    (fact if isinstance(fact, Fact) else as_fact(fact)).impose(self)
        return None

    def when(self, condition: Fact | bool) -> Scope:
        """What is required in this block applies only where the condition holds."""
        return self.under(*as_fact(condition).conditions(self))

    def rule(self, name: str) -> Scope:
        """What is required in this block is one rule, which hints cite by this sentence. The outermost name counts."""
        if not (self._naming and name) or any(-lit in self.escapes for lit in self.rule_selectors.values()):
            return Scope(self, self.escapes)
        if name not in self.rule_selectors:
            self.rule_selectors[name] = self.new()
        return self.under(self.rule_selectors[name])

    def on_demand(self, objections: Callable[[Callable[[Fact], bool]], Iterable[Fact]]) -> None:
        """A rule with too many cases to state beforehand.

        For each candidate solution, `objections` gets a test of whether a plain fact, such as `shaded[cell]`, holds
        in it. It yields facts that the rule implies and that the candidate breaks, or none if the rule is kept.
        """

        def cut(truth: Truth) -> bool:
            def holds(fact: Fact) -> bool:
                if fact.lit not in truth and -fact.lit not in truth:
                    raise TypeError("only a plain fact can be looked up in a candidate; see `model.plain`")
                return fact.lit in truth

            facts = list(objections(holds))
            self.require(facts)
            return bool(facts)

        self.lazily(cut)

    def plain(self, fact: Fact | bool) -> Fact:
        """A compound fact as one unknown. That saves work where it is used many times."""
        return Fact(as_fact(fact).literal(self))

    def selector(self, *address: Any) -> Lit:
        """The literal that says that a clue holds."""
        if not self.selective:
            return TRUE
        if address not in self.selectors:
            self.selectors[address] = self.new()
        return self.selectors[address]

    def holds(self, *address: Any) -> Fact:
        """That the clue at this address is in force. That is for a rule that joins several clues."""
        return Fact(self.selector(*address)) if self.selective else YES

    def clue(self, *address: Any, rule: str = "") -> Scope:
        """What is required in this block comes from the clue at this address, such as `"stars"` or `"cages", 0`."""
        if not self.selective:
            return Scope(self, self.escapes)
        with self.rule(rule):
            return self.under(self.selector(*address))

    def readings(self, printed: Any, *address: Any, rule: str = "") -> Iterator[Any]:
        """What the clue at an address says: as it is printed, or in turn each thing that its disguise may hide."""
        return iter((printed,)) if self.is_sure else self._readings(printed, address, rule)

    def _readings(self, printed: Any, address: Address, rule: str) -> Iterator[Any]:
        with self.clue(*address, rule=rule):
            symbols = self._disguise.symbols(self.puzzle, address, printed) if self._disguise else []
            unknowns = [self._truth(symbol, (address, i)).lits.items() for i, symbol in enumerate(symbols)]
            for picks in product(*unknowns):
                with self.under(*[lit for _, lit in picks]):
                    numbers = [number for number, _ in picks]
                    yield self._disguise.spelled(address, printed, numbers) if self._disguise and picks else printed

    def clues(self, rule: str = "") -> Iterator[tuple[Cell, str]]:
        """Each clue in a cell, as text."""
        if self.is_sure:
            return iter(self.printed.items())
        clues = self.printed.items()
        return ((cell, text) for cell, printed in clues for text in self.readings(printed, "cells", *cell, rule=rule))

    def numbers(self, rule: str = "") -> Iterator[tuple[Cell, int]]:
        """Each clue in a cell that is a number, and so not a "?"."""
        return ((cell, int(text)) for cell, text in self.clues(rule) if text.isdigit())

    def outside(self, rule: str = "") -> Iterator[tuple[list[Cell], Any]]:
        """Each clue beside the grid, with its line as seen from there."""
        clues, line = self.puzzle.outside.items(), self.grid.line
        if self.is_sure:
            return iter([(line(side, index), clue) for (side, index), clue in clues])
        return ((line(*at), clue) for at, printed in clues for clue in self.readings(printed, *at, rule=rule))

    def each(self, key: str, rule: str = "") -> Iterator[Any]:
        """Each item of one of the puzzle's lists, such as "cages" or "dots"."""
        if not self.selective:
            yield from getattr(self.puzzle, key)
            return
        for index, item in enumerate(getattr(self.puzzle, key)):
            with self.clue(key, index, rule=rule):
                yield item

    @cached_property
    def regions(self) -> list[list[Cell]]:
        """The cells of each outlined region, without holes."""
        clues = self.puzzle.clues
        if HOLE not in clues.values():
            return list(map(list, self.puzzle.region_cells))
        regions = ([cell for cell in region if clues.get(cell) != HOLE] for region in self.puzzle.region_cells)
        return [region for region in regions if region]

    @cached_property
    def region_of(self) -> dict[Cell, list[Cell]]:
        return {cell: region for region in self.regions for cell in region}

    @cached_property
    def region_borders(self) -> list[Border]:
        """The pairs of neighbouring cells that lie in different regions."""
        regions, cells = self.puzzle.regions, self.region_of
        down = [((r, c), (r + 1, c)) for r, c in cells if r + 1 < len(regions) and regions[r][c] != regions[r + 1][c]]
        across = [
            ((r, c), (r, c + 1)) for r, c in cells if c + 1 < len(regions[r]) and regions[r][c] != regions[r][c + 1]
        ]
        return [border for border in across + down if border[1] in cells]

    def each_region(self, rule: str = "") -> Iterator[list[Cell]]:
        """Each outlined region, as a clue."""
        if not self.selective:
            yield from self.regions
            return
        for region in self.regions:
            with self.clue("regions", *region[0], rule=rule):
                yield region

    def region_numbers(self, rule: str = "") -> Iterator[tuple[list[Cell], int]]:
        """Each number in a cell, with the region that it is about."""
        return ((self.region_of[cell], number) for cell, number in self.numbers(rule))

    def _truth(self, symbol: str, place: Any) -> Value[int]:
        """The number behind a printed symbol."""
        assert self._disguise
        shared = self._disguise.is_code
        name = symbol if shared else place
        if name not in self._truths:
            with self.always():
                truth = self.choice(self._disguise.options(self.puzzle, symbol))
                for other in self._truths.values() if shared else ():
                    self.add_all((-lit, -other.lits[n]) for n, lit in truth.lits.items() if n in other.lits)
            self._truths[name] = truth
        return self._truths[name]
