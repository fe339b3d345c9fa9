import pytest

from puzzles.puzzle import Dot, Marker
from tests.marking import PHOTO, Marked

VIEWS = pytest.mark.parametrize("view", [{}, PHOTO], ids=["clean", "photo"])
LESS = (((0, 0), (0, 1)), ((1, 2), (1, 1)), ((2, 0), (3, 0)), ((3, 3), (2, 3)))


@pytest.mark.parametrize(("fill", "ink"), [("white", "black"), ("black", "white")])
def test_lettered_circles(fill, ink):
    dots = (Dot(1, 1, "A"), Dot(2, 5, "O"), Dot(6, 2, "I"), Dot(7, 6, "D"))
    sketch = Marked(4, 4, dashed=True)
    for y, x, letter in dots:
        sketch.circle(x / 2, y / 2, 0.34, fill)
        sketch.text(letter, x / 2, y / 2, 0.48, colour=ink)
    reading = sketch.read("spiral-galaxies")
    assert reading.puzzle.dots == dots
    assert not reading.problems and not reading.puzzle.clues


@VIEWS
@pytest.mark.parametrize("boxes", [False, True], ids=["on lines", "between boxes"])
def test_signs(boxes, view):
    sketch = Marked(4, 4, line=0 if boxes else 0.025).clues({(1, 1): "1", (2, 3): "2"}, 0.62)
    for cell in sketch.view().grid.cells if boxes else ():
        sketch.fill(cell, None, 0.19, "black")
    for pair in LESS:
        sketch.sign(*pair, 0.1)
    reading = sketch.read("futoshiki", **view, **({"kind": "boxes", "box_side": 0.62} if boxes else {}))
    assert reading.puzzle.less == LESS
    assert reading.puzzle.clues == {(1, 1): "1", (2, 3): "2"}
    assert not reading.problems


@VIEWS
def test_grey_dots_mark_the_cells_of_the_key_from_left_to_right(view):
    sketch = Marked(3, 3, dashed=True).clues({(1, 1): "3"})
    for cell in ((0, 2), (2, 0), (0, 1)):
        sketch.stone(cell, "#bbb", 0.18)
    reading = sketch.read("fillomino", **view)
    assert reading.puzzle.markers == (Marker(2, 0), Marker(0, 1), Marker(0, 2))
    assert reading.puzzle.clues == {(1, 1): "3"}
    assert not reading.problems


@VIEWS
def test_start_squares(view):
    sketch = Marked(5, 5).regions().clues({(1, 1): "T"}, 0.55)
    for cell in ((1, 1), (3, 3)):
        sketch.fill(cell, None, 0.15, "black")
    puzzle = sketch.read("meandering-words", {"words": ["T"]}, **view).puzzle
    assert puzzle.starts == ((1, 1), (3, 3))
    assert puzzle.clues == {(1, 1): "T"}


def test_a_ragged_dot_counts_among_round_ones():
    sketch = Marked(3, 3, dashed=True).clues({(1, 1): "3"})
    sketch.stone((0, 0), "#bbb", 0.18)
    sketch.stone((0, 1), "#bbb", 0.18)
    sketch.polygon((2.32, 2.35), (2.68, 2.33), (2.6, 2.68), (2.36, 2.62), fill="#bbb")
    reading = sketch.read("fillomino")
    assert (reading.puzzle.markers[2:], reading.problems) == ((Marker(2, 2),), ())
