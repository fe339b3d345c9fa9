"""The puzzle's own cells, where its outside clues stand in ruled cells too."""

from __future__ import annotations

from puzzles.genre import Genre, Outside
from vision.detectors.outside.framed import inner_lattices
from vision.diagram import Diagram
from vision.view import view_of


def without_clue_cells(diagram: Diagram, genre: Genre) -> Diagram:
    """The diagram itself, unless a genre's outside clues are missing around it and fill its outermost cells."""
    if genre.outside is None or any(marks[0].label.text.isalnum() for marks in diagram.around.margins.values()):
        return diagram
    if __name__ not in diagram.notes:
        view = diagram.view
        labelled = [cell for cell, labels in diagram.labels.items() if any(label.text.isalnum() for label in labels)]
        diagram.notes[__name__] = [
            Diagram(view_of(view.page, lattice), diagram.reader, diagram.others)
            for lattice in inner_lattices(view.lattice, labelled)
        ]
    lost = 2 if genre.outside in (Outside.VIEW, Outside.LETTER) else 1
    inners: list[Diagram] = diagram.notes[__name__]
    return next((inner for inner in inners if inner.grid.rows + lost == diagram.grid.rows), diagram)
