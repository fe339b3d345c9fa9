"""Arithmetic Square: in separate boxes, or chequered, with a cell for each sign and result."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from parsers.inside.alphabet import joined
from parsers.outside import options as read
from parsers.outside.markers import read_markers
from parsers.reading import Chooser, MisfitError
from puzzles.alphabets import OPERATIONS, RELATIONS, tidy_operation
from puzzles.genre import Genre
from puzzles.puzzle import Address, Equation, Marker, Puzzle
from vision.detectors.outside.equations import Line
from vision.evidence import Label
from vision.page import Points

if TYPE_CHECKING:
    from vision.diagram import Diagram

LEGIBLE_SHARE = 0.6
"""The share of its signs and results that a diagram must show, to be of this genre at all."""
LONGEST_LINE = 13
PEN = 0.5


def read_equations(diagram: Diagram, genre: Genre, given: Mapping[str, Any], chooser: Chooser) -> tuple[Puzzle, Points]:
    lattice, grid = diagram.view.lattice, diagram.view.grid
    if max(grid.rows, grid.cols) > LONGEST_LINE or not (lattice.kind == "boxes" or grid.rows % 2 == grid.cols % 2 == 1):
        raise MisfitError("the grid has neither separate boxes nor cells for operators")
    markers = () if "markers" in given else read_markers(diagram.around.pointers, chooser)
    chequered = lattice.kind != "boxes"
    step = 2 if chequered else 1
    rows, cols = grid.rows // step, grid.cols // step
    if min(rows, cols) < 2:
        raise MisfitError("the grid is too small for equations across and down")

    def label(r: int, c: int) -> Label | None:
        return _printed((diagram.labels if chequered else diagram.around.equations.boxes).get((r, c), ()))

    if chequered:
        across = [[label(2 * r, c) for c in (*range(1, grid.cols, 2), grid.cols - 1)] for r in range(rows)]
        down = [[label(r, 2 * c) for r in (*range(1, grid.rows, 2), grid.rows - 1)] for c in range(cols)]
        places = np.dstack(np.meshgrid(np.arange(rows + 1), np.arange(cols + 1), indexing="ij")) * 2 - 0.5
        mesh = lattice.to_page(places)
        markers = tuple(Marker(*(None if line is None else line // 2 for line in marker)) for marker in markers)
    else:
        across, down, _ = diagram.around.equations
        mesh = lattice.mesh
    legible = [
        bool(read.options_of(seen, convert))
        for line in (*across, *down)
        for seen, convert in zip(line, _alphabets(line), strict=True)
    ]
    if sum(legible) < LEGIBLE_SHARE * len(legible):
        raise MisfitError("the grid has no operators between its cells and no results beside it")
    cells = tuple(tuple(_number(label(r * step, c * step), (r, c), chooser) for c in range(cols)) for r in range(rows))
    equations = {
        key: () if key in given else tuple(_equation(line, (key, i), chooser) for i, line in enumerate(lines))
        for key, lines in (("across", across), ("down", down))
    }
    puzzle = Puzzle(genre.slug, rows, cols, cells, across=equations["across"], down=equations["down"], markers=markers)
    return puzzle, mesh


def _printed(labels: Sequence[Label]) -> Label | None:
    printed = sorted((label for label in labels if label.text and label.pen < PEN), key=lambda label: label.box.left)
    return joined(printed) if printed else None


def _operation(text: str) -> str | None:
    return sign if (sign := tidy_operation(text)) in OPERATIONS else None


def _relation(text: str) -> str | None:
    """Under a column, a relation may be turned to point up or down."""
    sign = {"^": "<", "∧": "<", "A": "<", "V": ">", "∨": ">"}.get(text.upper(), text)
    return sign if sign in RELATIONS else None


def _alphabets(line: Line) -> list[Callable[[str], Hashable | None]]:
    return [*[_operation] * (len(line) - 2), _relation, read.integer]


def _number(label: Label | None, cell: tuple[int, int], chooser: Chooser) -> str:
    if label is None:
        return ""
    options = read.options_of(label, lambda text: None if (n := read.count(text)) is None else str(n))
    if not options:
        chooser.problems.append(f"the box in row {cell[0] + 1}, column {cell[1] + 1} holds no number, but {label.text}")
        return ""
    return str(chooser.choose(("cells", *cell), options))


def _equation(line: Line, at: Address, chooser: Chooser) -> Equation:
    values = []
    for i, (label, convert) in enumerate(zip(line, _alphabets(line), strict=True)):
        options = read.options_of(label, convert)
        if options:
            values.append(chooser.choose(at, options, key=(*at, i)))
            continue
        values.append(0 if convert is read.integer else "=" if convert is _relation else "+")
        if label or convert is not _relation:
            what = "result" if convert is read.integer else "relation" if convert is _relation else f"operator {i + 1}"
            place = "row" if at[0] == "across" else "column"
            chooser.problems.append(f"the {what} of {place} {at[1] + 1} cannot be read: pass --set {at[0]}=[...]")
    return Equation(tuple(values[:-2]), *values[-2:])
