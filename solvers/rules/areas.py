"""The connected group of one cell, for the rules that give its size."""

from __future__ import annotations

from collections.abc import Collection
from itertools import islice

from puzzles.grid import Cell
from solvers.formula import FALSE, TRUE, Lit
from solvers.rules.connectivity import rooted
from solvers.rules.layout import neighbours
from solvers.rules.masks import Mask
from solvers.rules.shading import Shading

DETOUR = 2
"""On a square grid, a path that is not a shortest one is longer by at least this many steps."""

RESTATE_SHARE = 0.7
"""The paths of a group are stated anew when the number of its missing cells has fallen to this share."""

MAX_PATH_VARIABLES = 50_000


def group_of(cell: Cell, shaded: Shading, size: int | None = None, within: Collection[Cell] | None = None) -> Shading:
    """The group of a cell, which has to be in the set. It has the size and lies within the cells, if given."""
    return _group(shaded, cell, size, shaded.possible & (-1 if within is None else shaded.masks.of(within)))


def groups_beside(cell: Cell, shaded: Shading, size: int) -> None:
    """The groups that share an edge with a cell have so many cells in all, without that cell."""
    with_cell = Shading(shaded.model, shaded.lits | {cell: TRUE}, grid=shaded.grid)
    _group(with_cell, cell, size + 1, shaded.possible | shaded.masks.of([cell]))


def islands(land: Shading) -> None:
    """Each group holds exactly one clue, which is its size unless it is a "?"."""
    model, masks = land.model, land.masks
    if sum(int(text) for text in model.certain.values() if text.isdigit()) > len(land.lits):
        model.add()
        return
    owners: dict[Cell, list[Lit]] = {cell: [] for cell in land.lits}
    clues = 0 if model.selective else masks.of(model.printed)
    with model.rule(f"each group of {land.name} holds one clue, which is its size"):
        outer = len(model.escapes)
        for root, text in model.clues():
            size = int(text) if text.isdigit() else None
            island = _group(land, root, size, land.possible & ~masks.grow(clues & ~masks.of([root])))
            in_force = model.conjunction([-lit for lit in model.escapes[outer:]])
            if in_force != TRUE:
                with model.always():
                    model.add_all((-lit, in_force) for lit in island.lits.values() if lit != TRUE)
            for cell, lit in island.lits.items():
                owners.setdefault(cell, []).append(in_force if cell == root else lit)
        if model.selective:
            for cell, lit in _unclaimed(land).lits.items():
                owners[cell].append(lit)
        model.between_each([[-land.lit(cell), *lits] for cell, lits in owners.items()], 1, 1)


def _unclaimed(land: Shading) -> Shading:
    """A clue that is left out may have an island of any size, or none."""
    model = land.model
    unclaimed = Shading.free(model, land.lits)
    all_kept = model.conjunction([model.selector("cells", *cell) for cell in model.printed])
    model.add_all((-all_kept, -lit) for lit in unclaimed.lits.values())
    rooted(unclaimed, list(model.printed))
    return unclaimed


def _group(shaded: Shading, root: Cell, size: int | None, within: Mask) -> Shading:
    model, masks = shaded.model, shaded.masks
    if size is not None and not 0 < size <= within.bit_count() + 1:
        model.add()
        return Shading(model, {})
    rings = [masks.cells(ring) for ring in islice(masks.rings(masks.of([root]), within), size)]
    cells = [cell for ring in rings[1:] for cell in ring]
    own = {root: TRUE} | dict(zip(cells, model.many(len(cells)), strict=True))
    group = Shading(model, own, grid=shaded.grid)
    lits, member = shaded.lits, own.get
    clauses: list[tuple[Lit, ...]] = [(-lit, lits.get(cell, FALSE)) for cell, lit in own.items()]
    clauses += [
        (-lit, -beside, member(other, FALSE))
        for (r, c), lit in own.items()
        for other in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1))
        if (beside := lits.get(other)) and other != root
    ]
    far = 1 if size is None else max(2, size - DETOUR)
    if size is not None:
        model.exactly([own[cell] for cell in cells], size - 1)
        for inner, ring in zip(rings[far - 1 :], rings[far:], strict=False):
            nearer = {cell: own[cell] for cell in inner}.get
            clauses += [(-own[cell], *filter(None, map(nearer, neighbours(cell)))) for cell in ring]
    model.add_all(clauses)
    if size is None or far > 2:
        rooted(group, [root])
        if size is not None and not model.selective:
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
        self._group.model.add_units(-lit for lit in self._group.under(self._possible & ~sum(rings)))
        self._possible = sum(rings)
        if missing < self._restate_below:
            self._restate_below = missing * RESTATE_SHARE
            self._paths([masks.cells(ring) for ring in rings[1:]], missing)
        return (self._certain, self._possible) != before

    def _refuted(self, mask: Mask, sign: int) -> Mask:
        """Those of some cells that cannot be in the group, or with the sign -1 that cannot be out of it."""
        group = self._group
        return group.masks.of(c for c in group.masks.cells(mask) if group.model.refutes(sign * group.lits[c]))

    def _paths(self, rings: list[list[Cell]], longest: int) -> None:
        """One layer for each length: the cells that have a path of at most that many steps."""
        model, own = self._group.model, self._group.lits
        if not rings or longest * sum(map(len, rings)) > MAX_PATH_VARIABLES:
            return
        first = {cell: own[cell] for cell in rings[0]}
        shorter = Shading(model, first)
        for length in range(2, longest + 1):
            cells = [cell for ring in rings[1:length] for cell in ring]
            lits = [own[cell] for cell in cells] if length == longest else model.many(len(cells))
            layer = dict(zip(cells, lits, strict=True))
            model.add_all([(-lit, *shorter.beside(cell)) for cell, lit in layer.items()])
            model.add_all([(-lit, own[cell]) for cell, lit in layer.items()])
            shorter = Shading(model, first | layer)
