"""Connectivity by lazy cuts: when a group is cut off, one of the cells that fence it in has to be shaded."""

from __future__ import annotations

from puzzles.grid import Cell, Grid
from solvers.formula import TRUE, Lit, Truth, negated
from solvers.rules.lookahead import Lookahead
from solvers.rules.masks import Mask
from solvers.rules.shading import Shading

WITNESSES = 12
"""A cut applies while any of this many cells on each side is shaded, so that clearing one cell does not evade it."""


def connected(shaded: Shading) -> None:
    """The shaded cells, if any, are one group."""
    with shaded.model.rule(f"the {shaded.name} are connected"):
        _connected(shaded)


def _connected(shaded: Shading) -> None:
    model, masks = shaded.model, shaded.masks
    # A cell can be alone only if the other colour of the chessboard has no shaded cell.
    colours = [(r + c) % 2 for r, c in shaded.lits]
    by_colour: tuple[list[Lit], list[Lit]] = [], []
    for colour, lit in zip(colours, shaded.lits.values(), strict=True):
        by_colour[colour].append(lit)
    unused = [-model.implied_by(lits if model.selective or TRUE in lits else spread(lits)) for lits in by_colour[::-1]]
    model.add_columns(negated(shaded.lits.values()), map(unused.__getitem__, colours), *shaded.sides(shaded.lits))

    def cut(truth: Truth) -> bool:
        groups = masks.groups(shaded.mask(truth))
        if len(groups) < 2:
            return False
        main = max(groups, key=int.bit_count)
        elsewhere = _witness(shaded, main)
        for group in groups:
            if group != main:
                model.add(-elsewhere, -_witness(shaded, group), *_fence(shaded, group, main))
        return True

    model.lazily(cut)
    if not model.escapes and not model.selective:
        lookahead = Lookahead(shaded)
        model.veto(lookahead.splits)
        model.when_stuck(lookahead.run)


def connected_by_regions(shaded: Shading, regions: list[list[Cell]]) -> None:
    """As `connected`, where each region has one group of shaded cells and no other cell is shaded.

    Every region takes part, so a cut needs no witness, and it holds however the groups move within their regions.
    """
    model = shaded.model
    if model.selective:  # A region that is left out may have any number of groups.
        connected(shaded)
        return
    number = {cell: i for i, region in enumerate(regions) for cell in region}
    contacts: dict[tuple[int, int], list[Lit]] = {}
    clauses: list[tuple[Lit, ...]] = []
    for (r, c), lit in shaded.lits.items():
        for other in ((r, c + 1), (r + 1, c)):
            if other in shaded.lits and (i := number[r, c]) != (j := number[other]):
                contact = model.new()
                contacts.setdefault((i, j) if i < j else (j, i), []).append(contact)
                clauses += (-contact, lit), (-contact, shaded.lits[other]), (contact, -lit, -shaded.lits[other])
    bridges: list[dict[int, Lit]] = [{} for _ in regions]
    for (i, j), lits in contacts.items():
        bridges[i][j] = bridges[j][i] = bridge = model.implied_by(lits)
        clauses.append((-bridge, *lits))
    if len(regions) > 1:
        clauses += [tuple(ways.values()) for ways in bridges]
    model.add_all(clauses)

    def parts(nodes: set[int], truth: Truth | None) -> list[set[int]]:
        found = []
        while nodes:
            part = [nodes.pop()]
            for node in part:
                joined = [j for j, lit in bridges[node].items() if j in nodes and (truth is None or lit in truth)]
                nodes.difference_update(joined)
                part += joined
            found.append(set(part))
        return found

    def cut(truth: Truth) -> bool:
        groups = sorted(parts(set(range(len(regions))), truth), key=len)
        for group in groups[:-1]:
            for side in parts(set(range(len(regions))) - group, None):
                model.add(*[lit for i in group for j, lit in bridges[i].items() if j in side])
        return len(groups) > 1

    model.lazily(cut)


def rooted(shaded: Shading, roots: list[Cell]) -> None:
    """Each shaded cell is one of the roots, or is connected to one, shaded or not."""
    model, masks = shaded.model, shaded.masks
    seed = masks.of(roots)
    near, stride = masks.grow(seed), masks.stride
    far = [(r, c) for r, c in shaded.lits if not near >> r * stride + c & 1]
    model.add_columns(negated(shaded.of(far)), *shaded.sides(far))

    def cut(truth: Truth) -> bool:
        mask = shaded.mask(truth)
        reached = masks.flood(seed, mask)
        strays = masks.groups(mask & ~reached)
        for group in strays:
            model.add(-_witness(shaded, group), *_fence(shaded, group, reached))
        return bool(strays)

    if far:
        model.lazily(cut)


def reaches_edge(shaded: Shading) -> None:
    """Each shaded group has a cell on the edge of the grid."""
    grid = shaded.grid
    framed = Grid(grid.rows + 2, grid.cols + 2)
    moved = Shading(shaded.model, {(r + 1, c + 1): lit for (r, c), lit in shaded.lits.items()}, grid=framed)
    with shaded.model.rule(f"each group of {shaded.name} reaches the edge of the grid"):
        rooted(moved, [(r, c) for r, c in framed.cells if not (0 < r <= grid.rows and 0 < c <= grid.cols)])


def spread(items: list[int]) -> list[int]:
    """A few literals or places, from all over the list."""
    return items[:: 1 + len(items) // WITNESSES]


def _witness(shaded: Shading, group: Mask) -> Lit:
    if group & shaded.sure:
        return TRUE
    if skipped := group.bit_count() // WITNESSES:
        every = skipped + 1
        comb = (1 << (group.bit_length() // every + 1) * every) // ((1 << every) - 1)
        group = group & comb or group
    return shaded.model.implied_by(shaded.under(group))


def _fence(shaded: Shading, group: Mask, goal: Mask) -> list[Lit]:
    """Those neighbours of a group that a path from it to the goal could use as the last of them."""
    masks = shaded.masks
    near = masks.grow(group) & shaded.possible
    beyond = masks.flood(goal, shaded.possible & ~near)
    return shaded.under(near & masks.grow(beyond))
