"""The puzzle's own cells, where its outside clues stand in ruled cells too."""

from __future__ import annotations

from parsers.inside.notes import noted
from puzzles import clues
from puzzles.genre import Genre
from vision.detectors.outside.framed import inner_lattices
from vision.diagram import Diagram
from vision.view import view_of


def without_clue_cells(diagram: Diagram, genre: Genre) -> Diagram:
    """The diagram itself, unless a genre's outside clues are missing around it and fill its outermost cells."""
    if genre.outside is None or any(marks[0].label.text.isalnum() for marks in diagram.around.margins.values()):
        return diagram
    inners = _inners(diagram, genre.outside is clues.FIRST_LETTERS)
    lost = 2 if genre.outside in (clues.VIEWS, clues.FIRST_LETTERS) else 1
    return next((inner for inner in inners if inner.grid.rows + lost == diagram.grid.rows), diagram)


@noted
def _inners(diagram: Diagram, lettered: bool) -> list[Diagram]:
    """Where the clues are numbers, a row of crosses or waves that read as letters is no row of clues."""
    view = diagram.view
    is_clue = str.isalnum if lettered else _is_number
    labelled = [cell for cell, labels in diagram.labels.items() if any(is_clue(label.text) for label in labels)]
    return [
        Diagram(view_of(view.page, lattice), diagram.reader, diagram.others)
        for lattice in inner_lattices(view.lattice, labelled)
    ]


def _is_number(text: str) -> bool:
    return text.isdigit() or text in ("I", "O")
