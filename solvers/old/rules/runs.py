"""Straight runs of shaded cells."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from puzzles.grid import Cell
from solvers.old.model import FALSE, Lit, Model
from solvers.old.rules.shading import Shading

Part = tuple[list[Cell], Lit]
"""Some cells, and the literal that chooses them."""


def runs(shaded: Shading, line: list[Cell], lengths: Iterable[int]) -> list[Part]:
    """Each place in a line for a run of one of the lengths, with a literal that keeps both its ends clear."""
    lits = [FALSE, *[shaded[cell] for cell in line], FALSE]
    spans = [(i, i + n) for n in lengths for i in range(len(line) - n + 1) if FALSE not in lits[i + 1 : i + n + 1]]
    found = list(zip(spans, shaded.model.many(len(spans)), strict=True))
    shaded.model.add_all([(-run, -lits[i]) for (start, end), run in found for i in (start, end + 1)])
    return [(line[start:end], run) for (start, end), run in found]


def covered_once(shaded: Shading, cells: Iterable[Cell], parts: Iterable[Part]) -> None:
    """Among some cells, the shaded ones are those of the chosen parts, which do not overlap."""
    options = {cell: [-shaded[cell]] for cell in cells}
    for members, part in parts:
        shaded.model.budget.build(len(members))
        for cell in members:
            options[cell].append(part)
    for lits in options.values():
        shaded.model.exactly(lits, 1)


def counts_by_size(model: Model, parts: Iterable[Part], counts: Mapping[int, int]) -> None:
    """So many parts of each size are chosen."""
    by_size: dict[int, list[Lit]] = {size: [] for size in counts}
    for members, part in parts:
        by_size[len(members)].append(part)
    for size, count in counts.items():
        model.exactly(by_size[size], count)
