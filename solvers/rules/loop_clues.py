"""What clues say about a loop. A stay is a stretch from where it enters some cells to where it leaves them."""

from __future__ import annotations

from collections.abc import Collection
from itertools import zip_longest

from puzzles.grid import Cell
from solvers.facts import Fact, all_of, any_of, as_fact
from solvers.model import Model
from solvers.rules.layout import Step, ray
from solvers.rules.loop import Loop


def full_loop(model: Model) -> Loop:
    """A loop through every cell of the grid."""
    loop = Loop(model, model.cells, is_full=not model.selective)
    with model.rule("the loop visits every cell"):
        model.add_units(loop.on.lits.values())
        model.require(2 * sum(sum(cell) % 2 for cell in model.cells) == len(model.cells))  # Slow to find by search.
    return loop


def equal_arms(loop: Loop, first: tuple[Cell, Step], second: tuple[Cell, Step]) -> Fact:
    """That the loop runs straight on equally far from two cells, each in its direction."""
    most = 1 + min(len(ray(loop.grid, *one)) for one in (first, second))
    arms = ([Fact(lit) for lit in loop.arm(*one, most).terms if isinstance(lit, int)] for one in (first, second))
    return all_of(a == b for a, b in zip_longest(*arms, fillvalue=as_fact(False)))


def visits(loop: Loop, cells: Collection[Cell], times: int) -> Fact:
    """That the loop stays so many times among some cells, where it also has to visit all others that there are."""
    return as_fact(times == 1) if len(cells) == len(loop.ways) else loop.crossings(cells) == 2 * times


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
