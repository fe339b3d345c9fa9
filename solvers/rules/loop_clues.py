"""What clues say about a loop. A stay is a stretch from where it enters some cells to where it leaves them."""

from __future__ import annotations

from collections.abc import Collection
from itertools import repeat

from puzzles.grid import Cell
from solvers.facts import Fact, any_of, as_fact
from solvers.formula import FALSE, TRUE, Formula, Lit, negated
from solvers.model import Model
from solvers.rules.layout import Step
from solvers.rules.loop import Loop


def full_loop(model: Model) -> Loop:
    """A loop through every cell of the grid."""
    loop = Loop(model, model.cells, is_full=not (model.selective or model.escapes))
    with model.rule("the loop visits every cell"):
        model.add_units(dict.fromkeys(loop.on.lits.values()))
        model.require(2 * sum([(r + c) % 2 for r, c in model.cells]) == len(model.cells))  # Slow to find by search.
    return loop


def equal_arms(loop: Loop, first: tuple[Cell, Step], second: tuple[Cell, Step]) -> Fact:
    """That the loop runs straight on equally far from two cells, each in its direction."""
    length = 1 + min(len(loop.runway(*first)), len(loop.runway(*second)))
    one, other = loop.streak(*first, length), loop.streak(*second, length)
    return _EqualStreaks([*one, FALSE][:length], [*other, FALSE][:length], is_so=True)


class _EqualStreaks(Fact):
    """That equally many hold of two lists of literals, in which each implies those before it; or that not."""

    __slots__ = ("first", "is_so", "second")

    def __init__(self, first: list[Lit], second: list[Lit], *, is_so: bool) -> None:
        self.lit, self.first, self.second, self.is_so = 0, first, second, is_so

    def __invert__(self) -> Fact:
        return _EqualStreaks(self.first, self.second, is_so=not self.is_so)

    def impose(self, formula: Formula) -> None:
        first, second = self.first, self.second
        if self.is_so:
            formula.add_columns(negated(first + second), second + first)
        else:
            formula.add_columns([FALSE, *negated(first)], [*first, FALSE], [FALSE, *negated(second)], [*second, FALSE])


def stretch_through(loop: Loop, cell: Cell, axis: tuple[Step, Step], length: int) -> None:
    """If the loop leaves a cell along an axis, its straight stretch there is so many steps long."""
    padding = [FALSE] * (1 + (length := min(length, loop.grid.rows + loop.grid.cols)))
    one, other = ((loop.streak(cell, step, length + 1) + padding)[: length + 1] for step in axis)
    used = loop.model.implied_by([one[0], other[0]])
    # One arm reaches a length just where the other falls short of the rest.
    loop.model.add_columns(negated([*one[::-1], TRUE]), [FALSE, *negated(other)])
    loop.model.add_columns(one[:length], other[:length][::-1], repeat(-used))


def visits(loop: Loop, cells: Collection[Cell], times: int) -> Fact:
    """That the loop stays so many times among some cells, where it also has to visit all others that there are."""
    return as_fact(times == 1) if len(cells) == len(loop.places) else loop.crossings(cells) == 2 * times


def longest_stay(loop: Loop, cells: Collection[Cell], length: int) -> Fact:
    """That the longest stay among some cells covers so many, where the loop visits every cell of the grid."""
    if not 0 < length <= len(cells) or len(cells) == len(loop.ways):
        return as_fact(length == len(cells))
    model, inside = loop.model, set(cells)
    steps = {(a, b): link for a in cells for b, link in loop.ways[a] if b in inside}
    # For each step, whether the loop goes on from it for so many steps without leaving.
    shorter, longer = None, steps
    for _ in range(length - 1):
        shorter, longer = longer, {}
        for (a, b), link in steps.items():
            onward = [shorter[b, c] for c, _ in loop.ways[b] if c != a and c in inside]
            longer[a, b] = model.conjunction([link, -model.conjunction([-lit for lit in onward])])
    too_long = any_of(map(Fact, longer.values()))
    return ~too_long if shorter is None else ~too_long & any_of(map(Fact, shorter.values()))
