"""The checks of the genres in which shapes are placed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from puzzles.grid import Cell
from puzzles.puzzle import Dot
from puzzles.shapes import TETROMINOES, canonical, from_rows, letter_of
from solvers.old.check.common import (
    Sheet,
    Violations,
    apart,
    around,
    beside,
    broken,
    counted,
    flagged,
    givens_kept,
    groups,
    no_block,
    one_group,
)
from solvers.old.check.shading import outside_counts, tapa_clues

# Whether there is a ship cell to the north, east, south and west.
SHIP_PIECES = {
    (False, False, False, False): "o",
    (False, False, True, False): "^",
    (False, False, False, True): ">",
    (True, False, False, False): "v",
    (False, True, False, False): "<",
    (True, False, True, False): "+",
    (False, True, False, True): "+",
}


def lits(sheet: Sheet) -> Violations:
    shaded = sheet.marked("#")
    yield from one_group(shaded, "the shaded cells")
    yield from no_block(shaded)
    pieces = []
    for region in sheet.regions():
        piece = [cell for cell in region if cell in shaded]
        if len(region) < 4:
            yield from flagged("a region of under four cells is shaded", piece)
        elif len(piece) != 4 or len(groups(piece)) > 1:
            yield broken("a region does not hold exactly one tetromino", region)
        else:
            pieces.append(piece)
    yield from _alike_apart(pieces)
    yield from _no_wall_spanned(sheet, pieces)


def lits_tapa(sheet: Sheet) -> Violations:
    yield from lits(sheet)
    yield from tapa_clues(sheet)


def pentominous(sheet: Sheet) -> Violations:
    pieces = sheet.same_mark_groups(sheet.cells)
    for piece in pieces:
        letter = sheet.marks[piece[0]]
        if len(piece) != 5 or letter_of(piece) != letter:
            yield broken(f"touching cells marked {letter} are not one {letter} pentomino", piece)
    yield from givens_kept(sheet)
    yield from _no_wall_spanned(sheet, pieces)


def pentominous_galaxies(sheet: Sheet) -> Violations:
    yield from pentominous(sheet)
    piece_at = {cell: piece for piece in sheet.same_mark_groups(sheet.cells) for cell in piece}
    for dot in sheet.puzzle.dots:
        if not _symmetric(piece_at[dot.cells[0]], dot):
            yield broken("a dot is not the centre of a symmetric pentomino", dot.cells)


def spiral_galaxies(sheet: Sheet) -> Violations:
    members: dict[str, list[Cell]] = {}
    for cell in sheet.cells:
        members.setdefault(sheet.marks[cell], []).append(cell)
    for i, dot in enumerate(sheet.puzzle.dots):
        galaxy = members.get(str(i), [])
        yield from flagged("a dot is not inside its galaxy", set(dot.cells).difference(galaxy))
        yield from one_group(galaxy, "the cells of a galaxy")
        if not _symmetric(galaxy, dot):
            yield broken("a galaxy is not symmetric about its dot", galaxy)


def galaxies_tetrominoes(sheet: Sheet) -> Violations:
    yield from spiral_galaxies(sheet)
    shaded = sheet.marked("#")
    yield from flagged("a given cell is not shaded", sheet.clues.keys() - shaded)
    yield from _from_bank(groups(shaded), sheet.puzzle.shapes or TETROMINOES.values())


def statue_park(sheet: Sheet) -> Violations:
    statues = groups(sheet.marked("#"))
    yield from _from_bank(statues, sheet.puzzle.shapes)
    yield from counted(len(statues), len(sheet.puzzle.shapes), "the number of shapes", sheet.marked("#"))
    yield from one_group(sheet.marked("."), "the unshaded cells")
    for cell, colour in sheet.clues.items():
        if (colour == "B") != (sheet.marks[cell] == "#"):
            yield broken("a given cell has the other colour", [cell])


def battleships(sheet: Sheet) -> Violations:
    cells = sheet.marked("#")
    yield from apart(cells, lambda cell: around(cell)[1::2], "ship cells touch at a corner")
    ships = groups(cells)
    found, wanted = Counter(map(len, ships)), Counter(sheet.puzzle.fleet)
    for length in sorted(found | wanted):
        these = [cell for ship in ships if len(ship) == length for cell in ship]
        yield from counted(found[length], wanted[length], f"the number of ships of length {length}", these)
    yield from outside_counts(sheet, "ship cells")
    for cell, given in sheet.clues.items():
        north, east, south, west = (other in cells for other in beside(cell))
        piece = SHIP_PIECES.get((north, east, south, west)) if cell in cells else "~"
        if piece != given and (given != "?" or piece == "~"):
            yield broken("a given piece or sea is changed", [cell])


def star_battleships(sheet: Sheet) -> Violations:
    yield from battleships(sheet)
    cells = sheet.marked("#")
    for region in sheet.regions():
        yield from counted(len(cells.intersection(region)), 2, "the number of ship cells in a region", region)


def fillomino(sheet: Sheet) -> Violations:
    yield from givens_kept(sheet)
    for region in sheet.same_mark_groups(sheet.cells):
        yield from counted(len(region), sheet.marks[region[0]], "the size of a region", region)


def _symmetric(cells: list[Cell], dot: Dot) -> bool:
    offsets = {(2 * r + 1 - dot.y, 2 * c + 1 - dot.x) for r, c in cells}
    return all((-dy, -dx) in offsets for dy, dx in offsets)


def _alike_apart(pieces: list[list[Cell]]) -> Violations:
    owner = {cell: i for i, piece in enumerate(pieces) for cell in piece}
    letters = [letter_of(piece) for piece in pieces]
    for i, j in sorted({(i, owner.get(other, i)) for cell, i in owner.items() for other in beside(cell)}):
        if i < j and letters[i] == letters[j]:
            yield broken("two pieces of one shape share an edge", pieces[i] + pieces[j])


def _no_wall_spanned(sheet: Sheet, pieces: list[list[Cell]]) -> Violations:
    piece_at = {cell: piece for piece in pieces for cell in piece}
    for a, b in sheet.puzzle.walls:
        if a in piece_at and piece_at[a] is piece_at.get(b):
            yield broken("a piece spans a drawn border", [a, b])


def _from_bank(pieces: list[list[Cell]], shapes: Iterable[Sequence[str]]) -> Violations:
    bank = Counter(canonical(from_rows(rows)) for rows in shapes)
    for piece in sorted(pieces, key=min):
        shape = canonical(piece)
        if shape not in bank:
            yield broken("a shaded group is none of the shapes", piece)
        elif bank[shape] == 0:
            yield broken("a shape is used too often", piece)
        else:
            bank[shape] -= 1
