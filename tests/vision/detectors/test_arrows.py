import numpy as np
import pytest

from tests.lettering import SERIF
from tests.marking import Marked
from vision.detectors.arrows import find_arrows

FORMS = {
    "block": [(0, -0.3), (0.14, -0.05), (0.05, -0.05), (0.05, 0.3), (-0.05, 0.3), (-0.05, -0.05), (-0.14, -0.05)],
    "triangle": [(0, -0.12), (0.12, 0.12), (-0.12, 0.12)],
}


def arrows(form):
    """A 1 in each of four cells, with arrows up, right, down and left."""
    sketch = Marked(1, 4)
    points = np.array(FORMS[form])
    for c in range(4):
        upright = c % 2 == 0
        sketch.clues({(0, c): "1"}, 0.55, (0.5, 0.32) if upright else (0.66, 0.5), font=SERIF)
        sketch.polygon(*(points + ((c + 0.72, 0.5) if upright else (c + 0.5, 0.25))), fill="black")
        points = points[:, ::-1] * (-1, 1)
    return sketch


@pytest.mark.parametrize("form", FORMS)
def test_an_arrow_is_told_from_the_digit_beside_it(form):
    assert "".join(arrow.way for arrow in find_arrows(arrows(form).diagram().blots).values()) == "↑→↓←"


@pytest.mark.parametrize("form", FORMS)
def test_any_form_of_arrow_makes_a_clue(form):
    assert arrows(form).read("yajilin").puzzle.cells == (("1^", "1>", "1v", "1<"),)


def test_two_digits_are_no_arrow():
    assert not find_arrows(Marked(1, 3).clues({(0, 0): "11", (0, 1): "14", (0, 2): "17"}, font=SERIF).diagram().blots)
