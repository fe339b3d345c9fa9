"""From what the detectors find in and around a grid to its Marks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzles.marks import Marks, Ruling
from vision.marking.borders import border_marks
from vision.marking.copies import with_copies_agreed
from vision.marking.figures import figure_marks
from vision.marking.ground import fill_marks
from vision.marking.legend import SeenLegend
from vision.marking.margins import equation_marks, margin_marks
from vision.marking.overlooked import overlooked_marks
from vision.marking.texts import text_marks

if TYPE_CHECKING:
    from vision.diagram import Diagram

_RULINGS = {"lines": Ruling.LINES, "dots": Ruling.DOTS, "boxes": Ruling.BOXES}


def marks_of(diagram: Diagram) -> Marks:
    lattice, table = diagram.view.lattice, text_marks(diagram)
    table = with_copies_agreed(diagram, table | figure_marks(diagram, table))
    table |= diagram.cage_sides
    table |= overlooked_marks(diagram, table)
    table |= fill_marks(diagram, table) | border_marks(diagram)
    dotted = any(mark.value == "circle-grey" for mark in table.values())
    table |= margin_marks(diagram.around, diagram.grid, dotted)
    if lattice.kind == "boxes":
        table = equation_marks(diagram.around, diagram.grid, table)
    ruling = _RULINGS.get(lattice.kind, Ruling.NONE)
    if ruling is Ruling.LINES and diagram.borders.dashed:
        ruling = Ruling.DASHES
    return Marks(diagram.grid, table, ruling, SeenLegend(diagram.around), lattice.cut_off, diagram.view.dark_theme)
