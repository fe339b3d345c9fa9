from random import Random

import pytest

from tests.lettering import Sketch
from vision.detectors.glyphs import without_ballpoint

BLUE = "#3030a0"


def puzzle():
    sketch = Sketch(4, 4)
    for col, text in enumerate("2537"):
        sketch.text(text, col + 0.5, 0.5)
    return sketch


def test_scribbles_go_and_print_stays():
    sketch, rng = puzzle(), Random(1)
    for row in range(1, 4):
        for col in range(4):
            points = [(col + rng.uniform(0.15, 0.85), row + rng.uniform(0.15, 0.85)) for _ in range(7)]
            sketch.line(*points, colour=BLUE)
    sketch.line((0.5, 0.9), (0.5, 3.5), colour=BLUE)
    view = without_ballpoint(sketch.view(blur=0.01, noise=2))
    assert view.ink[view.window(1.1, 0.1, 1.9, 0.9)].max() < 60
    assert view.ink[view.window(0.2, 0.2, 0.8, 0.8)].max() > 200


@pytest.mark.parametrize("marks", ["digits", "circles", "none"])
def test_blue_print_stays(marks):
    sketch = puzzle()
    for i in range(4, 12):
        if marks == "digits":
            sketch.text(str(i), i % 4 + 0.5, i // 4 + 0.5, colour=BLUE)
        elif marks == "circles":
            sketch.circle(i % 4 + 0.5, i // 4 + 0.5, 0.35, outline=BLUE)
    view = sketch.view(blur=0.01, noise=2)
    assert without_ballpoint(view) is view
