"""The connected group of one cell, for the rules that give its size."""

from __future__ import annotations

from itertools import islice

from puzzles.grid import Cell
from solvers.model import FALSE, TRUE, Lit
from solvers.rules.connectivity import rooted
from solvers.rules.masks import Mask
from solvers.rules.shading import Shading

DETOUR = 2
"""On a square grid, a path that is not a shortest one is longer by at least this many steps."""


def area(shaded: Shading, root: Cell, size: int | None, within: Mask) -> Shading:
    """The group of a cell, which is shaded. It lies within some cells, and has the size, if one is given."""
    model, masks = shaded.model, shaded.masks
    rings = [masks.cells(ring) for ring in islice(masks.rings(masks.of([root]), within), size)]
    cells = [cell for ring in rings[1:] for cell in ring]
    own = {root: TRUE} | dict(zip(cells, model.many(len(cells)), strict=True))
    group = Shading(model, shaded.grid, own)
    clauses: list[tuple[Lit, ...]] = []
    for (r, c), lit in own.items():
        clauses.append((-lit, shaded[r, c]))
        for other in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
            if other in shaded.lits:
                clauses.append((-lit, -shaded.lits[other], own.get(other, FALSE)))
    far = 1 if size is None else max(2, size - DETOUR)
    if size is not None:
        model.exactly([own[cell] for cell in cells], size - 1)
        for inner, ring in zip(rings[far - 1 :], rings[far:], strict=False):
            nearer = Shading(model, shaded.grid, {cell: own[cell] for cell in inner})
            clauses += [(-own[cell], *nearer.beside(cell)) for cell in ring]
    model.add_all(clauses)
    if size is None or far > 2:
        rooted(group, [root])
    return group
