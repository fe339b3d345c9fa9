import numpy as np
import pytest

from tests.marking import PHOTO, Marked
from vision.detectors.symbols import Shape

PIECES = {
    "o": Shape.DISC,
    "+": Shape.SQUARE,
    "^": Shape.END_UP,
    "v": Shape.END_DOWN,
    "<": Shape.END_LEFT,
    ">": Shape.END_RIGHT,
}


def shapes(sketch, **view):
    return {cell: symbol.shape for cell, symbol in sketch.diagram(**view).symbols.items()}


@pytest.mark.parametrize(("reach", "view"), [(0.3, {}), (0.38, PHOTO), (0.4, {"cell": 24})])
def test_ship_pieces(reach, view):
    sketch = Marked(3, 12)
    for i, piece in enumerate(PIECES):
        sketch.ship((1, 2 * i), piece, reach)
    assert list(shapes(sketch, **view).values()) == list(PIECES.values())


def test_pieces_that_touch_the_lines():
    sketch = Marked(3, 6)
    for i, piece in enumerate("o^>"):
        sketch.ship((1, 2 * i), piece, 0.5)
    assert list(shapes(sketch).values()) == [Shape.DISC, Shape.END_UP, Shape.END_RIGHT]


@pytest.mark.parametrize("view", [{}, PHOTO], ids=["clean", "photo"])
def test_other_shapes(view):
    sketch = Marked(2, 4).clues({(0, 3): "A"}, size=0.55)
    sketch.cross((0, 0))
    sketch.waves((0, 1))
    turns = np.arange(10) * np.pi / 5
    reach = np.tile([0.4, 0.17], 5)
    sketch.polygon(*zip(2.5 + reach * np.sin(turns), 0.53 - reach * np.cos(turns), strict=True), fill="black")
    sketch.fill((0, 3), None, inset=0.15, outline="black")
    assert list(shapes(sketch, **view).values()) == [Shape.CROSS, Shape.WAVES, Shape.STAR, Shape.FRAME]
