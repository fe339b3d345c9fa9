"""The connected group of one cell, for the rules that give its size."""

from __future__ import annotations

from itertools import islice

from puzzles.grid import Cell
from solvers.old.model import FALSE, TRUE, Lit
from solvers.old.rules.connectivity import rooted
from solvers.old.rules.masks import Mask
from solvers.old.rules.shading import Shading

DETOUR = 2
"""On a square grid, a path that is not a shortest one is longer by at least this many steps."""

RESTATE_SHARE = 0.7
"""The paths of a group are stated anew when the number of its missing cells has fallen to this share."""

MAX_PATH_VARIABLES = 50_000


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
        if size is not None:
            model.when_stuck(_Reach(group, root, size).tighten)
    return group


class _Reach:
    """Each cell of a group has a path to the part that is certain, no longer than the number of cells still missing."""

    def __init__(self, group: Shading, root: Cell, size: int) -> None:
        self._group, self._size = group, size
        self._certain = group.masks.of([root])
        self._possible = group.possible
        self._restate_below = float(size)

    def tighten(self) -> bool:
        """Finds out more about which cells are certain and which possible. Says whether it did."""
        masks, before = self._group.masks, (self._certain, self._possible)
        front = self._certain
        while front:
            front = self._refuted(masks.grow(front) & self._possible & ~self._certain, -1)
            self._certain |= front
        missing = max(0, self._size - self._certain.bit_count())
        self._possible &= ~self._refuted(self._possible & ~self._certain, 1)
        rings = list(islice(masks.rings(self._certain, self._possible), missing + 1))
        self._group.model.require(-lit for lit in self._group.under(self._possible & ~sum(rings)))
        self._possible = sum(rings)
        if missing < self._restate_below:
            self._restate_below = missing * RESTATE_SHARE
            self._paths([masks.cells(ring) for ring in rings[1:]], missing)
        return (self._certain, self._possible) != before

    def _refuted(self, mask: Mask, sign: int) -> Mask:
        """Those of some cells that cannot be in the group, or with the sign -1 that cannot be out of it."""
        group = self._group
        return group.masks.of(c for c in group.masks.cells(mask) if group.model.refutes(sign * group[c]))

    def _paths(self, rings: list[list[Cell]], longest: int) -> None:
        """One layer for each length: the cells that have a path of at most that many steps."""
        model, own = self._group.model, self._group.lits
        if not rings or longest * sum(map(len, rings)) > MAX_PATH_VARIABLES:
            return
        first = {cell: own[cell] for cell in rings[0]}
        shorter = Shading(model, self._group.grid, first)
        for length in range(2, longest + 1):
            cells = [cell for ring in rings[1:length] for cell in ring]
            lits = [own[cell] for cell in cells] if length == longest else model.many(len(cells))
            layer = dict(zip(cells, lits, strict=True))
            model.add_all([(-lit, *shorter.beside(cell)) for cell, lit in layer.items()])
            model.add_all([(-lit, own[cell]) for cell, lit in layer.items()])
            shorter = Shading(model, self._group.grid, first | layer)
