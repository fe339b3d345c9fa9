from puzzles.grid import centre
from puzzles.marks import MarkKind, Place, mark_of
from tests.marking import Marked
from vision.marking.copies import with_copies_agreed

RINGS = [(0, 0), (1, 2), (3, 1), (2, 3)]


def agreed(change=None):
    sketch = Marked(4, 4)
    for cell in RINGS:
        sketch.stone(cell, "white")
    if change:
        sketch.clues({RINGS[0]: change}, size=0.4)
    table = {Place(MarkKind.SYMBOL, centre(cell)): mark_of({"circle-white": 0.95}) for cell in RINGS}
    table[Place(MarkKind.TEXT, centre(RINGS[0]))] = mark_of({"1": 0.6})
    return table, with_copies_agreed(sketch.diagram(), table)


def test_a_doubtful_text_gives_way_to_copies_without_one():
    table, found = agreed()
    assert found == {place: mark for place, mark in table.items() if place.kind is MarkKind.SYMBOL}


def test_a_cell_that_differs_keeps_its_reading():
    table, found = agreed("1")
    assert found == table
