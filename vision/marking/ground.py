"""The fills of cells: shades, colours, and the places that are no part of the grid."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from puzzles.grid import STEPS, Cell, centre
from puzzles.marks import Mark, MarkKind, Place, certain, mark_of
from vision.detectors.fills import OTHER_COLOUR
from vision.detectors.places import around

if TYPE_CHECKING:
    from vision.diagram import Diagram

FEWEST_COLOURS = 3
UNSEEN = 0.15
"""The network's chance of a fill under which a tint is put down to another mark that stands in the cell."""
FRAMED = 1.5
"""A grid has a frame if fewer of its sides are missing than this many times its rows and columns together."""


def fill_marks(diagram: Diagram, table: Mapping[Place, Mark]) -> dict[Place, Mark]:
    """`table` has the other marks."""
    fills, places = diagram.fills, diagram.places
    marked = {place.point for place, mark in table.items() if mark.value}
    used = {cell for cell in diagram.grid.cells if centre(cell) in marked}
    found = {}
    for cell in fills.tinted:
        if places.chance("fill", centre(cell)) < UNSEEN and _is_crowded(diagram, cell):
            continue
        shades, darkness = fills.chances(cell), float(fills.darkness[cell])
        chances = {"grey": shades["grey"], "black": shades["black"]}
        if fills.coloured(cell):
            chances = {_colour(diagram, [cell]): 1 - shades["white"]}
        found[cell] = mark_of(chances, strength=darkness)
    for patch in _coloured_patches(diagram):
        colour = _colour(diagram, patch)
        found |= {cell: mark_of({colour: 1.0}, strength=float(fills.darkness[cell])) for cell in patch}
    found |= dict.fromkeys(_beyond_outline(diagram, used) | _beyond_letters(diagram, used), certain("absent"))
    return {Place(MarkKind.FILL, centre(cell)): mark for cell, mark in found.items()}


def _is_crowded(diagram: Diagram, cell: Cell) -> bool:
    """Whether some mark reaches into the corners of a cell, where its ground is measured."""
    heads = ("symbol", "line", "rising", "hand", "covered")
    return any(diagram.places.chance(head, point) > 0.5 for head in heads for point in around(centre(cell)))


def _colour(diagram: Diagram, patch: list[Cell]) -> str:
    view = diagram.view
    samples = [view.colour[view.window(r + 0.15, c + 0.15, r + 0.85, c + 0.85)][::4, ::4] for r, c in patch]
    return colour_name(np.median(np.concatenate([one.reshape(-1, 3) for one in samples]), axis=0))


def colour_name(colour: np.ndarray) -> str:
    """Blue, green and red as "#rrggbb"."""
    return "#" + bytes(colour[::-1].astype(np.uint8)).hex()


def _coloured_patches(diagram: Diagram) -> list[list[Cell]]:
    """The patches of one colour, if the cells are in several flat colours, each of two cells or more as a rule."""
    steps = diagram.fills.colour_steps
    if sum(chance > 0.5 for chance in steps.values()) < diagram.grid.rows:
        return []
    patches = diagram.grid.components(diagram.grid.cells, lambda a, b: steps[a, b] < 0.5)
    palette: list[np.ndarray] = []
    for patch in patches:
        colour = diagram.fills.colours[patch[0]]
        if len(patch) > 1 and all(np.linalg.norm(colour - other) > OTHER_COLOUR for other in palette):
            palette.append(colour)
    tinted = sum(np.hypot(colour[1], colour[2]) > OTHER_COLOUR for colour in palette)
    return patches if len(palette) >= FEWEST_COLOURS and tinted >= FEWEST_COLOURS - 1 else []


def _beyond_outline(diagram: Diagram, used: set[Cell]) -> set[Cell]:
    """The empty cells that lie outside a grid whose outline is no rectangle, or in a gap that is ruled off in it."""
    grid, borders, absent = diagram.grid, diagram.borders, diagram.absent
    if diagram.view.lattice.kind == "boxes" or not absent or 2 * len(absent) > len(diagram.board.edges):
        return set()
    framed = sum(a not in grid or b not in grid for a, b in absent) < FRAMED * (grid.rows + grid.cols)
    outside: set[Cell] = set()
    for group in grid.components(grid.cells, lambda a, b: (a, b) in absent):
        if not used.isdisjoint(group):
            continue
        rim = [
            (min(cell, other), max(cell, other))
            for cell in group
            for dr, dc in STEPS.values()
            if (other := (cell[0] + dr, cell[1] + dc)) not in group
        ]
        open_sides = sum(border in absent for border in rim)
        ruled_off = all(borders.heavy.get(border, 1) > 0.5 for border in rim)
        if (ruled_off and (len(group) > 1 or open_sides)) or (framed and open_sides > 1):
            outside.update(group)
    return outside


def _beyond_letters(diagram: Diagram, used: set[Cell]) -> set[Cell]:
    """The blank places at the rim of a block of letters, where no lines say that they are cells."""
    grid = diagram.grid
    if diagram.view.lattice.kind != "letters":
        return set()
    blank = grid.components(cell for cell in grid.cells if cell not in used)
    return {cell for group in blank if any(len(grid.neighbours(one)) < 4 for one in group) for cell in group}
