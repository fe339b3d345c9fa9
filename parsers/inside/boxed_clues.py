"""Outside clues that are printed in cells of their own, which the lattice takes for part of the grid."""

from __future__ import annotations

from dataclasses import replace

from parsers.inside.figures import beyond_outline
from parsers.inside.notes import noted
from parsers.inside.spots import spots
from vision.diagram import Diagram
from vision.view import view_of

SMALLEST_GRID = 3


@noted
def without_boxed_clues(diagram: Diagram) -> Diagram:
    """The diagram less its rows and columns of clues. They meet at a corner cell that is missing or black."""
    grid, seen = diagram.grid, spots(diagram)
    sides: set[str] = set()
    for end, r in (("top", 0), ("bottom", grid.rows - 1)):
        for side, c in (("left", 0), ("right", grid.cols - 1)):
            lines = grid.line("left", r), grid.line("top", c)
            missing = (r, c) in beyond_outline(diagram) or seen[r, c].shade == "black"
            if missing and all(any(seen[cell].text.isalnum() for cell in line[1:-1]) for line in lines):
                sides |= {end, side}
    rows = slice(int("top" in sides), grid.rows + ("bottom" not in sides))
    cols = slice(int("left" in sides), grid.cols + ("right" not in sides))
    mesh = diagram.view.lattice.mesh[rows, cols]
    if not sides or min(mesh.shape[:2]) <= SMALLEST_GRID:
        return diagram
    return replace(diagram, view=view_of(diagram.view.page, replace(diagram.view.lattice, mesh=mesh)))
