import numpy as np
import pytest

from tests.marking import PHOTO, Marked
from vision.detectors.board import InkBoard
from vision.detectors.fills import Fills


@pytest.mark.parametrize("view", [{}, PHOTO], ids=["clean", "photo"])
def test_grounds_are_told_from_the_marks_on_them(view):
    sketch = Marked(4, 5)
    sketch.fill((0, 1), "black")
    sketch.fill((2, 2), "#bbb")
    sketch.clues({(0, 1): "38"}, colour="white").clues({(2, 2): "8"})
    sketch.stone((3, 0), "black", 0.45)
    sketch.ship((3, 3), "<", 0.48)
    assert sketch.diagram(**view).fills.shaded == {(0, 1): "black", (2, 2): "grey"}


def test_a_shadow_is_no_fill():
    board = InkBoard(Marked(5, 5).view())
    board.ink[:] = np.maximum(board.ink, np.linspace(-0.2, 0.3, board.ink.shape[1]).clip(0))
    assert not Fills(board).shaded
