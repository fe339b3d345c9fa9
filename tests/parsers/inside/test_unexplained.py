import pytest

from puzzles.reading import Sight
from tests.marking import Marked

BOXES = ("aaabbb", "aaabbb", "cccddd", "cccddd", "eeefff", "eeefff")


def sudoku():
    return Marked(6, 6).regions(BOXES).clues({(0, 3): "1", (2, 5): "4", (5, 0): "6"})


def thermometer(sketch):
    sketch.line((0.5, 1.5), (2.5, 1.5), (2.5, 3.5), width=0.25, colour="#bbb")
    sketch.stone((1, 0), "#bbb")


def big_cell(sketch):
    sketch.box(0.1, 2.1, 1.9, 3.9, "white")


def smears(sketch):
    for c in (0, 1, 3):
        sketch.polygon((c + 0.2, 4.4), (c + 0.75, 4.2), (c + 0.8, 4.55), (c + 0.3, 4.8), fill="#333")


def dashed_cages(sketch):
    for top in (1.1, 1.9, 3.1, 3.9):
        for left in range(11, 29, 2):
            sketch.line((left / 10, top), (left / 10 + 0.1, top), width=0.02)


VARIANTS = {
    "a dashed cage at row 2, column 2": dashed_cages,
    "a mark between two cells": lambda sketch: [sketch.text("X", 1, y, 0.4) for y in (1.5, 3.5)],
    "a circle at row 2, column 2": lambda sketch: sketch.circle(2, 1.5, 0.13),
    "a circle at row 1, column 4": lambda sketch: sketch.circle(3.5, 0.5, 0.42, None),
    "a diagonal at row 1, column 1": lambda sketch: sketch.line((0, 0), (6, 6), colour="grey"),
    "a line through the cell": thermometer,
    "a line missing between two cells at row 3, column 1": big_cell,
    "a black cell at row 4, column 4": lambda sketch: sketch.fill((3, 3), "black"),
    "a black square at row 4, column 4": lambda sketch: sketch.fill((3, 3), "#444", 0.2),
    "an inequality sign": lambda sketch: [sketch.sign((r, 0), (r, 1)) for r in (1, 3)],
    "a cage's label": lambda sketch: sketch.clues({(1, 1): "12", (3, 1): "7", (3, 4): "10"}, 0.28, (0.22, 0.28)),
    '"K" at row 2, column 2': lambda sketch: sketch.clues({(1, 1): "K"}),
}

HARMLESS = {
    "a tinted box": lambda sketch: [sketch.fill((r, c), "#ddd", 0.04) for r in (2, 3) for c in (0, 1, 2)],
    "a highlighted cell": lambda sketch: sketch.fill((3, 3), "#1a3fd0"),
    "a cursor": lambda sketch: sketch.fill((3, 3), None, 0.1, "red", 0.05),
    "specks": lambda sketch: [sketch.circle(x, 1.4, 0.025, "black") for x in (0.3, 1.6, 2.5, 4.4)],
    "show-through": lambda sketch: sketch.clues({(1, 1): "w", (3, 1): "g", (3, 4): "k"}, colour="#eee"),
}


@pytest.mark.parametrize("seen", VARIANTS)
def test_the_marks_of_a_variant_are_named(seen):
    sketch = sudoku()
    VARIANTS[seen](sketch)
    assert any(seen in problem for problem in sketch.read("sudoku").problems)


@pytest.mark.parametrize("name", HARMLESS)
def test_decoration_is_no_problem(name):
    sketch = sudoku()
    HARMLESS[name](sketch)
    reading = sketch.read("sudoku")
    assert not reading.problems
    assert len(reading.puzzle.clues) == 3


def test_regions_and_boxes_are_foreign_to_a_nurikabe_but_guide_lines_are_not():
    assert "a heavy border" in Marked(5, 5).regions().clues({(0, 0): "3"}).read("nurikabe").problems[0]
    assert "a heavy border" in sudoku().read("nurikabe").problems[0]
    guided = Marked(10, 10).regions(["a" * 5 + "b" * 5] * 5 + ["c" * 5 + "d" * 5] * 5).clues({(0, 0): "3"})
    assert not guided.read("nurikabe").problems


def test_a_fillomino_may_show_the_borders_that_its_numbers_imply():
    sketch = Marked(4, 4, dashed=True).clues({(0, 0): "2", (0, 1): "3", (2, 2): "4", (3, 2): "5"})
    sketch.border(((0, 0), (0, 1)))
    sketch.border(((2, 2), (3, 2)))
    assert not sketch.read("fillomino").problems


def test_a_number_outside_the_alphabet_is_a_problem():
    assert '"7" at row 2, column 2' in Marked(3, 3).clues({(1, 1): "7"}).read("slitherlink").problems[0]


def test_a_diagram_is_described_in_a_line():
    sketch = sudoku()
    sketch.stone((3, 3), "black")
    assert Sight(sketch.diagram().marks).description == "a 6x6 grid with heavy borders, 3 numbers and 1 black circle"


def test_one_stray_diagonal_is_not_passed_over():
    sketch = Marked(4, 4).clues({(0, 0): "3"})
    sketch.line((2.2, 2.2), (2.8, 2.8), width=0.06)
    assert "row 3, column 3" in sketch.read("tapa").problems[0]


def test_a_disc_among_many_digits_is_no_digit():
    sketch = sudoku().clues({(r, r): str(r + 1) for r in range(6)})
    sketch.stone((4, 1), "black", 0.25)
    assert "at row 5, column 2" in sketch.read("sudoku").problems[0]


def test_smears_along_a_row_are_unknown_places():
    sketch = sudoku()
    smears(sketch)
    reading = sketch.read("sudoku")
    assert reading.problems or [point for point, _ in reading.unknown] == [(9, 1), (9, 3), (9, 7)]
