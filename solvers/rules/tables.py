"""Rules that are given by what they allow: as a table, as multisets, or as a machine that reads cell after cell."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from itertools import filterfalse
from typing import TypeVar

from puzzles.grid import Cell
from solvers.facts import Fact
from solvers.formula import FALSE, TRUE, Lit
from solvers.model import Model
from solvers.rules.symbols import Numbers, Symbols
from solvers.values import T

State = TypeVar("State", bound=Hashable)

TRANSITION_LITERALS = 20
"""The memory of one step of a machine, in literals."""


def table(model: Model, facts: Sequence[Fact], rows: Sequence[int]) -> None:
    """The facts are as in one of the rows, where bit `i` of a row says whether fact `i` holds."""
    lits = [fact.literal(model) for fact in facts]
    absent = sum(1 << i for i, lit in enumerate(lits) if lit == FALSE)
    rows = [row for row in rows if not row & absent]
    choices = model.many(len(rows))
    model.exactly(choices, 1)
    for i, lit in enumerate(lits):
        if lit != FALSE:
            model.exactly([-lit, *[choice for choice, row in zip(choices, rows, strict=True) if row >> i & 1]], 1)


def one_multiset(numbers: Numbers, cells: Sequence[Cell], multisets: Sequence[tuple[int, ...]]) -> None:
    """In some order, the numbers in the cells are those of one of the multisets."""
    model, places = numbers.model, numbers.places(cells)
    multisets = list(filter(set(places).issuperset, multisets))
    for options in map(numbers.lits.__getitem__, cells):
        if len(options) < len(places):
            multisets = list(filterfalse(options.keys().isdisjoint, multisets))
    choices = [TRUE] if len(multisets) == 1 else model.many(len(multisets))
    if len(choices) != 1:
        model.between(choices, 1, 1)
    supports: dict[int, list[Lit]] = {value: [] for value in places}
    clauses: list[tuple[Lit, ...]] = []
    for choice, multiset in zip(choices, multisets, strict=True):
        for value in set(multiset):
            supports[value].append(choice)
            if (count := multiset.count(value)) == 1:
                clauses.append((-choice, *places[value]))
            else:
                with model.under(choice):
                    model.at_least(places[value], count)
    clauses += [(-lit, *own) for value, own in supports.items() if len(own) < len(choices) for lit in places[value]]
    model.add_all(clauses)


def machine(
    numbers: Symbols[T],
    cells: Sequence[Cell],
    start: State,
    step: Callable[[State, int, T], State | None],
    accepts: Callable[[State], bool],
) -> None:
    """Reading the cells in order leads to an accepted state.

    `step` gets a state, a position and a symbol, and gives the next state, or None if there is no way on.
    """
    model = numbers.model
    layers: list[dict[State, dict[Lit, State]]] = []
    states = [start]
    for position, cell in enumerate(cells):
        layer = {}
        for state in states:
            model.budget.build(TRANSITION_LITERALS * len(numbers.lits[cell]))
            moves = ((lit, step(state, position, value)) for value, lit in numbers.lits[cell].items())
            layer[state] = {lit: target for lit, target in moves if target is not None}
        layers.append(layer)
        states = list(dict.fromkeys(target for moves in layer.values() for target in moves.values()))
    alive = {state: TRUE for state in states if accepts(state)}
    for layer in reversed(layers):
        alive = _encode_layer(model, layer, alive)
    model.add(alive.get(start, FALSE))


def _encode_layer(model: Model, layer: dict[State, dict[Lit, State]], alive: dict[State, Lit]) -> dict[State, Lit]:
    """The literals of the states that can still be accepted. States with the same future share one."""
    futures: dict[tuple[tuple[Lit, Lit], ...], Lit] = {}
    lits = {}
    for state, moves in layer.items():
        if future := tuple((lit, alive[target]) for lit, target in moves.items() if target in alive):
            lits[state] = futures.get(future) or futures.setdefault(future, model.new())
    ways_to: dict[Lit, list[Lit]] = {}
    ways_by: dict[Lit, list[Lit]] = {lit: [] for moves in layer.values() for lit in moves}
    for future, here in futures.items():
        ways = model.many(len(future))
        model.add(-here, *ways)
        for way, (lit, there) in zip(ways, future, strict=True):
            ways_to.setdefault(there, []).append(way)
            ways_by[lit].append(way)
        model.add_all([(-way, needed) for way, move in zip(ways, future, strict=True) for needed in (here, *move)])
    model.add_all([(-lit, *ways) for lit, ways in (*ways_to.items(), *ways_by.items())])
    model.at_most(list(futures.values()), 1)
    return lits


def adds_up(numbers: Numbers, cells: Sequence[Cell], value: int, weights: Sequence[int] = ()) -> None:
    """The numbers in the cells, each times its positive weight, add up to the value."""
    weights = weights or [1] * len(cells)
    least, most = [0], [0]
    for cell, weight in zip(reversed(cells), reversed(weights), strict=True):
        least.insert(0, least[0] + weight * min(numbers.lits[cell], default=0))
        most.insert(0, most[0] + weight * max(numbers.lits[cell], default=0))

    def step(left: int, position: int, number: int) -> int | None:
        left -= weights[position] * number
        return left if least[position + 1] <= left <= most[position + 1] else None

    machine(numbers, cells, value, step, lambda left: left == 0)
