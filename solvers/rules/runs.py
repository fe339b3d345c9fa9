"""Straight runs of shaded cells."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from puzzles.grid import Cell
from solvers.formula import FALSE, TRUE, Lit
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
    lits = [*map(shaded.lit, line), FALSE]
    covers: list[list[Lit]] = [[] for _ in line]
    clauses: list[tuple[Lit, ...]] = []
    earliest, before = 0, [FALSE] * (slack + 2)
    for length in lengths:
        late = [TRUE, *model.many(slack), FALSE]
        """For each shift from its earliest place: whether the run is shifted at least that far."""
        clauses += [(nearer, -further) for nearer, further in pairwise(late[1:-1])]
        clauses += [(-pushed, own) for pushed, own in zip(before[1:-1], late[1:-1], strict=True)]
        for offset in range(length + slack):
            begun, not_over = -late[min(offset + 1, slack + 1)], late[max(0, offset - length + 1)]
            covers[earliest + offset].append(cover := model.conjunction([begun, not_over]))
            clauses.append((-cover, lits[earliest + offset]))
        for shift in range(slack + 1):
            start = earliest + shift
            clauses += [(-late[shift], late[shift + 1], -lits[end]) for end in (start - 1, start + length)]
        earliest, before = earliest + length + 1, late
    model.add_all(clauses + [(-lit, *options) for lit, options in zip(lits, covers, strict=False)])


def runs_in_any_order(shaded: Shading, line: Sequence[Cell], lengths: Iterable[int]) -> None:
    """The runs of a line have these lengths. A 0 is no run."""
    counts = Counter(length for length in lengths if length)
    _made_of(shaded, line, _places(shaded, line, counts), counts)


def bars(shaded: Shading, lengths: Iterable[int]) -> None:
    """The groups have these lengths, where another rule keeps them straight."""
    model, counts = shaded.model, Counter(lengths)
    longer = sorted(counts.keys() - {1})
    places = [place for line in rows_and_columns(shaded.grid) for place in _places(shaded, line, longer)]
    if 1 in counts:
        alone = ((cell, [lit, *[-other for other in shaded.beside(cell)]]) for cell, lit in shaded.lits.items())
        places += [([cell], model.conjunction(lits)) for cell, lits in alone]
    _made_of(shaded, list(shaded.lits), places, counts)


def _places(shaded: Shading, line: Sequence[Cell], lengths: Iterable[int]) -> list[_Place]:
    """Each place in a line for a run of one of the lengths, with a literal that keeps both its ends clear."""
    lits = [FALSE, *map(shaded.lit, line), FALSE]
    spans = [(i, i + n) for n in lengths for i in range(len(line) - n + 1) if FALSE not in lits[i + 1 : i + n + 1]]
    found = list(zip(spans, shaded.model.many(len(spans)), strict=True))
    shaded.model.add_all([(-run, -lits[i]) for (start, end), run in found for i in (start, end + 1)])
    return [(line[start:end], run) for (start, end), run in found]


def _made_of(shaded: Shading, cells: Sequence[Cell], places: list[_Place], counts: Mapping[int, int]) -> None:
    """Among some cells, the shaded ones are those of so many places of each size, which do not overlap."""
    model = shaded.model
    options = {cell: [-shaded.lit(cell)] for cell in cells}
    by_size: dict[int, list[Lit]] = {size: [] for size in counts}
    for members, place in places:
        model.budget.build(len(members))
        by_size[len(members)].append(place)
        for cell in members:
            options[cell].append(place)
    for lits in options.values():
        model.exactly(lits, 1)
    for size, count in counts.items():
        model.exactly(by_size[size], count)
    model.exactly(shaded.of(cells), sum(size * count for size, count in counts.items()))
