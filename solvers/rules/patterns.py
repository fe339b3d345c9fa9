"""The rules about shaded cells that look at a few neighbours at a time."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from itertools import combinations

from puzzles.grid import Cell
from solvers.formula import FALSE, TRUE, Lit, are_distinct, negated
from solvers.model import Model
from solvers.rules.shading import Shading


def no_2x2(shaded: Shading) -> None:
    with shaded.model.rule(f"{shaded.name} fill no 2x2 block"):
        shaded.model.add_columns(*_blocks(negated(shaded.by_cell()), shaded.grid.cols))


def never_adjacent(shaded: Shading) -> None:
    """No two cells of the set share an edge."""
    with shaded.model.rule(f"{shaded.name} share no edge"):
        never_in_succession(shaded, 2)


def never_in_succession(shaded: Shading, length: int) -> None:
    """No row or column has so many cells of the set in succession."""
    clear, cols = negated(shaded.by_cell()), shaded.grid.cols
    shaded.model.add_columns(*[clear[i * cols :] for i in range(length)])
    rows = [lit for start in range(0, len(clear), cols) for lit in (*clear[start : start + cols], TRUE)]
    shaded.model.add_columns(*[rows[i:] for i in range(length)])


def never_diagonal(shaded: Shading) -> None:
    """No two cells of the set are diagonal neighbours."""
    with shaded.model.rule(f"{shaded.name} do not touch at a corner"):
        a, b, c, d = _blocks(negated(shaded.by_cell()), shaded.grid.cols)
        shaded.model.add_columns(a + b, d + c)


def never_touching(shaded: Shading) -> None:
    """No two cells of the set share an edge or a corner."""
    with shaded.model.rule(f"{shaded.name} do not touch, even at a corner"):
        if min(shaded.grid.rows, shaded.grid.cols) == 1:
            never_adjacent(shaded)
        blocks = zip(*_blocks(shaded.by_cell(), shaded.grid.cols), strict=True)
        crowded = [block for block in blocks if block.count(FALSE) < 3]
        shaded.model.between_each(crowded, 0, 1, apart=are_distinct(shaded.lits.values()))


def no_checkerboard(shaded: Shading) -> None:
    """Cells of the set that are diagonal neighbours have a neighbour in common that is in the set."""
    with shaded.model.rule(f"{shaded.name} never meet at a corner alone"):
        a, b, c, d, not_a, not_b, not_c, not_d = _signed_blocks(shaded)
        shaded.model.add_columns(not_a, not_d, b, c)
        shaded.model.add_columns(not_b, not_c, a, d)


def rectangular(shaded: Shading) -> None:
    """Each group is a rectangle, which is so when no 2x2 block has exactly three cells of the set."""
    with shaded.model.rule(f"each group of {shaded.name} is a rectangle"):
        columns = _signed_blocks(shaded)
        for missing in range(4):
            shaded.model.add_columns(*[columns[i if i == missing else i + 4] for i in range(4)])


def neighbour_counts(shaded: Shading, counts: Collection[int], cells: Iterable[Cell] | None = None) -> None:
    """The number of neighbours in the set is one of these, for each cell of the set, or each that is among some."""
    cells = [cell for cell in (shaded.lits if cells is None else cells) if cell in shaded.lits]
    _count_sides(shaded.model, [negated(shaded.of(cells))], shaded.sides(cells), counts)


def path_with(ends: Shading, shaded: Shading) -> None:
    """The ends are cells of the set that have one neighbour in it. Every other cell of the set has two."""
    model, clear, sides = shaded.model, negated(shaded.lits.values()), shaded.sides(shaded.lits)
    tips = [cell for cell in shaded.lits if cell in ends.lits]
    no_end = negated(ends.of(tips))
    model.add_columns(no_end, shaded.of(tips))
    _count_sides(model, [no_end], shaded.sides(tips), [1])
    _count_sides(model, [clear], sides, (1, 2))
    _count_sides(model, [clear, list(map(ends.lit, shaded.lits))], sides, (2, 3, 4))


def _blocks(lits: list[Lit], cols: int) -> list[list[Lit]]:
    """Of literals by cell, four columns: those at the top left, top right, bottom left and bottom right of a block."""
    lefts, rights = lits[:], lits[:]
    del lefts[cols - 1 :: cols], rights[::cols]
    upper = len(lefts) - cols + 1
    return [lefts[:upper], rights[:upper], lefts[cols - 1 :], rights[cols - 1 :]]


def _signed_blocks(shaded: Shading) -> list[list[Lit]]:
    """The four columns of the blocks, and then their negations."""
    lits = shaded.by_cell()
    return _blocks(lits, shaded.grid.cols) + _blocks(negated(lits), shaded.grid.cols)


def _count_sides(model: Model, unless: list[list[Lit]], sides: list[list[Lit]], counts: Collection[int]) -> None:
    """In each row of four columns, the number of literals that hold is one of these, unless one of some others does."""
    least, most, not_sides = min(counts, default=5), max(counts, default=4), list(map(negated, sides))
    for some in combinations(sides, max(0, 5 - least)):
        model.add_columns(*unless, *some)
    for some in combinations(not_sides, most + 1):
        model.add_columns(*unless, *some)
    for count in range(least, most):
        for held in () if count in counts else combinations(range(4), count):
            model.add_columns(*unless, *[not_sides[i] if i in held else sides[i] for i in range(4)])
