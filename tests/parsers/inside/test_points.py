import pytest

from parsers.parse import parse
from puzzles.catalogue import CATALOGUE
from puzzles.marks import MarkKind, Place
from puzzles.puzzle import Dot, Marker
from puzzles.reading import MisfitError
from tests.marking import PHOTO, Marked
from tests.outside_pictures import Paper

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


@pytest.mark.parametrize("dotted", [True, False])
def test_a_key_dot_behind_a_clue(dotted):
    sketch = Marked(4, 4, dashed=True)
    cells = [(0, 0), (3, 1), (1, 2)][: 2 + dotted]
    for cell in cells:
        sketch.stone(cell, "#bbb", 0.18)
    puzzle = sketch.clues({(1, 2): "8", (2, 0): "2"}).read("fillomino", cell=36).puzzle
    assert (puzzle.markers, puzzle.cells[1][2]) == (tuple(Marker(*cell) for cell in cells), "8")


@pytest.mark.parametrize("rings", [3, 4])
def test_an_answer_ring_without_its_dot_is_reported(rings):
    paper = Paper()
    for c in range(3):
        paper.pen.ellipse(paper.at(c + 0.32, c + 0.32, c + 0.68, c + 0.68), "#bbb")
    for c in range(rings):
        paper.ring(c + 0.5, 6, 0.52)
    problems = parse(paper.diagram(), CATALOGUE["fillomino"]).problems
    assert ["dotted cell of column 4" in problem for problem in problems] == [True] * (rings - 3)


def test_four_rings_make_no_fifth_between_them():
    sketch = Marked(4, 4, dashed=True)
    for cell in ((1, 1), (1, 2), (2, 1), (2, 2)):
        sketch.stone(cell, "white", 0.37)
    assert not sketch.diagram().marks.value(Place(MarkKind.SYMBOL, (4, 4)))


def test_numbers_in_circles_are_no_galaxies():
    sketch = Marked(4, 4)
    for cell in ((0, 0), (1, 2), (3, 1)):
        sketch.stone(cell, "white", 0.4)
    [problem] = sketch.clues({(0, 0): "3", (3, 1): "4"}, 0.55).read("spiral-galaxies").problems
    assert "row 1, column 1 holds something other than a letter" in problem


def test_one_row_of_cells_is_no_arithmetic_square():
    with pytest.raises(MisfitError, match="1x9 grid"):
        Marked(1, 9).read("arithmetic-square")
