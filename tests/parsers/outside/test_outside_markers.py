import numpy as np
import pytest

from puzzles.puzzle import Marker
from tests.outside_pictures import ARROWS, PROSE, Paper

ROWS = (Marker(row=1), Marker(row=3))


@pytest.mark.parametrize("finish", ["clean", "worn"])
@pytest.mark.parametrize("kind", ARROWS)
def test_every_kind_of_arrow_marks_its_row(kind, finish):
    paper = Paper()
    for row in (1, 3):
        paper.arrow(-0.8, row + 0.5, kind)
    assert paper.fields("nurikabe", finish=finish)["markers"] == ROWS


@pytest.mark.parametrize(("fill", "finish"), [("white", "clean"), ("#999", "worn"), ("black", "dark")])
def test_hollow_grey_and_light_arrows(fill, finish):
    paper = Paper()
    for row in (1, 3):
        paper.arrow(-0.8, row + 0.5, fill=fill)
    assert paper.fields("nurikabe", finish=finish)["markers"] == ROWS


def test_rows_come_before_columns():
    paper = Paper()
    paper.arrow(1.5, -0.7, towards=1j)
    paper.arrow(2.5, -0.7, towards=1j)
    paper.arrow(-0.7, 4.5)
    assert paper.fields("nurikabe")["markers"] == (Marker(row=4), Marker(col=1), Marker(col=2))


def test_letters_give_the_order():
    paper = Paper(cell=60)
    paper.arrow(2.5, -0.6, "dart", 1j, "A")
    paper.arrow(-0.6, 4.5, "dart", 1, "B")
    paper.arrow(-0.6, 0.5, "dart", 1, "C")
    assert paper.fields("nurikabe")["markers"] == (Marker(col=2), Marker(row=4), Marker(row=0))


def test_arrows_on_both_ends_mark_a_row_once():
    paper = Paper()
    paper.arrow(-0.7, 2.5, "triangle")
    paper.arrow(5.7, 2.5, "triangle", -1)
    assert paper.fields("nurikabe")["markers"] == (Marker(row=2),)


def test_arrows_at_answer_circles_and_at_the_next_grid_are_no_markers():
    paper = Paper()
    paper.arrow(-0.9, -0.8, towards=1j)
    paper.arrow(-0.9, 5.9)
    for line in range(5):
        paper.ring(-0.9, line + 0.5)
        paper.ring(line + 0.5, 5.9)
    paper.grid(7, 0, 5, 5)
    paper.arrow(6.2, 2.5)
    assert "markers" not in paper.fields("nurikabe")
    assert paper.fields("nurikabe", 1)["markers"] == (Marker(row=2),)


@pytest.mark.parametrize("font", ["source-sans", "caladea", "vera"])
def test_pointed_glyphs_are_no_markers(font):
    paper = Paper(font=font)
    paper.clues("left", "D0B4P", face="bold")
    paper.clues("top", "VY7TU", face="bold")
    paper.clues("bottom", "A41AA", face="bold")
    paper.text(2, -1.6, PROSE, 0.5, "bold")
    assert paper.diagram(finish="worn").around.pointers == []


def test_a_blot_and_a_texture_mark_nothing():
    paper = Paper()
    paper.pen.polygon([tuple(paper.at(x, y)) for x, y in ((-1.3, 1.6), (-0.95, 1.72), (-1.3, 1.84))], "#444")
    for x, y in np.random.default_rng(2).uniform((-4, -3), (-2, 8), (300, 2)):
        paper.pen.regular_polygon((*paper.at(x, y), paper.stroke(0.16)), 3, int(1000 * x), "#777")
    assert paper.fields("sudoku", finish="worn") == {}


def test_an_arrow_with_a_stroke_through_it_is_read():
    paper = Paper()
    for row in (1, 3):
        paper.arrow(-0.8, row + 0.5)
    paper.pen.line(paper.at(-3, 4.5, -0.3, 3.3), "black", paper.stroke(0.06))
    assert paper.fields("nurikabe")["markers"] == ROWS
