"""Straight runs of shaded cells."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise, repeat

from puzzles.grid import Cell
from solvers.formula import FALSE, TRUE, Lit, negated
from solvers.rules.layout import rows_and_columns
from solvers.rules.shading import Shading

_Place = tuple[Sequence[Cell], Lit]
"""Some cells, and the literal that chooses them."""


def runs_in_order(shaded: Shading, line: Sequence[Cell], lengths: Iterable[int]) -> None:
    """The runs of a line have these lengths, in this order. A 0 is no run."""
    model, lengths = shaded.model, [length for length in lengths if length]
    slack = len(line) - sum(lengths) - len(lengths) + 1
    if slack < 0:
        model.add()
        return
    lits = list(map(shaded.lits.get, line, repeat(FALSE)))
    clear = [TRUE, *negated(lits), TRUE]
    clauses: list[tuple[Lit, ...]] = []
    earliest, before = 0, [FALSE] * (slack + 1)
    for length in lengths:
        late = model.many(slack)
        """For each shift from its earliest place, from 1 on: whether the run is shifted at least that far."""
        early = negated(late)
        clauses += zip(late, early[1:], strict=False)
        clauses += zip(negated(before), late, strict=False) if earliest else ()
        # A cell is clear if the run before is over and this one has not begun, and shaded from then until it is over.
        clauses += zip(before, [FALSE, *early], clear[earliest:], strict=False)
        clauses += zip(late + [FALSE] * length, [FALSE] * length + early, lits[earliest:], strict=False)
        earliest, before = earliest + length + 1, [*late, FALSE]
    clauses += zip(before, clear[earliest:], strict=False)
    model.add_all(clauses)


def runs_in_any_order(shaded: Shading, line: Sequence[Cell], lengths: Iterable[int]) -> None:
    """The runs of a line have these lengths. A 0 is no run."""
    counts = Counter(length for length in lengths if length)
    _made_of(shaded, line, _places(shaded, line, counts), counts)


def bars(shaded: Shading, lengths: Iterable[int], limits: Sequence[int | None] = ()) -> None:
    """The groups have these lengths, where another rule keeps them straight.

    `limits` may give, for each row and then each column, the most shaded cells that another rule allows there.
    """
    model, counts = shaded.model, Counter(lengths)
    longer = sorted(counts.keys() - {1})
    places = []
    for line, most in zip(rows_and_columns(shaded.grid), limits or repeat(None), strict=False):
        places += _places(shaded, line, [length for length in longer if most is None or length <= most])
    if 1 in counts:
        alone = model.many(len(shaded.lits))
        for beside in shaded.sides(shaded.lits):
            model.add_columns(negated(alone), negated(beside))
        model.add_columns(alone, negated(shaded.lits.values()), *shaded.sides(shaded.lits))
        places += [([cell], lit) for cell, lit in zip(shaded.lits, alone, strict=True)]
    _made_of(shaded, list(shaded.lits), places, counts)


def _places(shaded: Shading, line: Sequence[Cell], lengths: Collection[int]) -> list[_Place]:
    """Each place in a line for a run of one of the lengths, with a literal that keeps both its ends clear."""
    lits = [FALSE, *map(shaded.lits.get, line, repeat(FALSE)), FALSE]
    spans = [(i, i + n) for n in lengths for i in range(len(line) - n + 1) if FALSE not in lits[i + 1 : i + n + 1]]
    shaded.model.budget.build(len(spans) * max(lengths, default=0))
    found = list(zip(spans, shaded.model.many(len(spans)), strict=True))
    shaded.model.add_all([(-run, -lits[i]) for (start, end), run in found for i in (start, end + 1)])
    return [(line[start:end], run) for (start, end), run in found]


def _made_of(shaded: Shading, cells: Sequence[Cell], places: list[_Place], counts: Mapping[int, int]) -> None:
    """Among some cells, the shaded ones are those of so many places of each size, which do not overlap."""
    model = shaded.model
    options = {cell: [-shaded.lit(cell)] for cell in cells}
    by_size: dict[int, list[Lit]] = {size: [] for size in counts}
    for members, place in places:
        by_size[len(members)].append(place)
        for cell in members:
            options[cell].append(place)
    model.between_each(options.values(), 1, 1, apart=True)
    for size, count in counts.items():
        model.exactly(by_size[size], count)
    model.exactly(shaded.of(cells), sum(size * count for size, count in counts.items()))


def from_the_start(shaded: Shading, line: Iterable[Cell]) -> None:
    """The shaded cells of a line, if any, are its first ones."""
    lits = list(map(shaded.lits.get, line, repeat(FALSE)))
    shaded.model.add_all([(earlier, -later) for earlier, later in pairwise(lits)])
