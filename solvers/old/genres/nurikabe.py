"""Nurikabe."""

from __future__ import annotations

from puzzles.grid import Cell
from puzzles.puzzle import Puzzle
from solvers.old.model import Lit, Model
from solvers.old.rules.areas import area
from solvers.old.rules.connectivity import connected, rooted
from solvers.old.rules.layout import cell_clues
from solvers.old.rules.shading import Shading, no_2x2, shading


def nurikabe(model: Model, puzzle: Puzzle) -> Shading:
    sea = shading(model, puzzle)
    connected(sea)
    no_2x2(sea)
    sizes = {cell: None if text == "?" else int(text) for cell, text in cell_clues(puzzle)}
    if model.selective:
        _optional_islands(~sea, sizes)
    else:
        _islands(~sea, sizes)
    return sea


def _islands(land: Shading, sizes: dict[Cell, int | None]) -> None:
    """The land is the islands: one for each clue, of that size."""
    model, masks = land.model, land.masks
    if sum(size or 0 for size in sizes.values()) > len(land.lits):
        model.add()
        return
    clues = masks.of(sizes)
    owners: dict[Cell, list[Lit]] = {cell: [] for cell in land.lits}
    for root, size in sizes.items():
        island = area(land, root, size, land.possible & ~masks.grow(clues & ~masks.of([root])))
        model.require(-land[cell] for cell in land.grid.neighbours(root) if cell in sizes)
        for cell, lit in island.lits.items():
            owners[cell].append(lit)
    for cell, lits in owners.items():
        model.exactly([-land[cell], *lits], 1)


def _optional_islands(land: Shading, sizes: dict[Cell, int | None]) -> None:
    """As above, where a clue that is dropped may have an island of any size, or none."""
    model = land.model
    selectors = {cell: model.selector("cells", *cell) for cell in sizes}
    unclaimed = Shading.free(model, land.grid, land.lits)
    owners = {cell: [lit] for cell, lit in unclaimed.lits.items()}
    for root, size in sizes.items():
        with model.when(selectors[root]):
            island = area(land, root, size, land.possible)
        for cell, lit in island.lits.items():
            owners[cell].append(selectors[root] if cell == root else lit)
        model.add_all((-lit, selectors[root]) for cell, lit in island.lits.items() if cell != root)
    for cell, lits in owners.items():
        model.exactly([-land[cell], *lits], 1)
    all_kept = model.all_of(list(selectors.values()))
    model.add_all((-all_kept, -lit) for lit in unclaimed.lits.values())
    rooted(unclaimed, list(sizes))
