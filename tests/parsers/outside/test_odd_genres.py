import pytest

from parsers.parse import parse
from parsers.terms import read_terms
from puzzles.catalogue import CATALOGUE
from puzzles.puzzle import Equation, Marker
from puzzles.reading import MisfitError, PrintedSolutionError
from tests.outside_pictures import PROSE, Paper
from vision.ocr.reader import glyph_reader
from vision.page import Box

ACROSS = (Equation(("+", "*"), ">", 23), Equation(("/", "-"), "=", -4), Equation(("*", "+"), "=", 110))
DOWN = (Equation(("-", "/"), "<", 7), Equation(("+", "+"), "=", 15), Equation(("*", "-"), "=", 0))
SIGNS = str.maketrans("*/-", "×÷−")


def write_equations(paper, step, size):
    for lines, turned in ((ACROSS, False), (DOWN, True)):
        for line, (ops, rel, value) in enumerate(lines):
            for index, text in enumerate((*ops, rel, str(value))):
                along = 0.5 + step * (index + 0.5 if index < 3 else 3)
                across = 0.5 + step * line
                paper.text(*((across, along) if turned else (along, across)), text.translate(SIGNS), size)


def read(paper, genre, finish="clean"):
    reading = parse(paper.diagram(finish=finish), CATALOGUE[genre])
    assert reading.problems == ()
    return reading.puzzle


@pytest.mark.parametrize("finish", ["clean", "worn"])
def test_arithmetic_square_in_separate_boxes(finish):
    paper = Paper(3, 3, cell=80, size=(8, 7), corner=(2, 1), box_side=0.55)
    write_equations(paper, 1, 0.38)
    paper.text(1.5, 1.5, "5", 0.38)
    paper.arrow(-0.5, 2.5, "triangle")
    puzzle = read(paper, "arithmetic-square", finish)
    assert (puzzle.across, puzzle.down, puzzle.clues, puzzle.markers) == (ACROSS, DOWN, {(1, 1): "5"}, (Marker(row=2),))


def test_chequered_arithmetic_square():
    paper = Paper(7, 7, cell=50, size=(11, 9), corner=(2, 1))
    for r in (1, 3, 5, 6):
        for c in (1, 3, 5, 6):
            paper.box(c, r, 1, 1, "black")
    write_equations(paper, 2, 0.52)
    paper.arrow(-0.6, 2.5)
    puzzle = read(paper, "arithmetic-square")
    assert (puzzle.rows, puzzle.across, puzzle.down, puzzle.markers) == (3, ACROSS, DOWN, (Marker(row=1),))


@pytest.mark.parametrize("genre", ["arithmetic-square", "letter-weights"])
def test_a_plain_grid_is_neither(genre):
    with pytest.raises(MisfitError):
        parse(Paper().diagram(), CATALOGUE[genre])


def letter_weights(numbers, tabs=False):
    paper = Paper(1, 4, size=(18, 10), corner=(3, 2))
    paper.clues("top", "ABCD", face="bold")
    paper.text(2, 1.7, numbers, 0.55)
    paper.column(5.5, 0, ["CAB", "BAD", "DACCA"] if tabs else ["CAB = 11", "BAD = 17", "DACCA = 30"])
    if tabs:
        paper.column(8, 0, "===")
        paper.column(9.2, 0, ["11", "17", "30"])
    return paper


@pytest.mark.parametrize(("numbers", "tabs"), [("2    4    5    11", False), ("2, 4, 5, 11", True)])
def test_letter_weights(numbers, tabs):
    puzzle = read(letter_weights(numbers, tabs), "letter-weights")
    assert (puzzle.letters, puzzle.numbers) == ("ABCD", (2, 4, 5, 11))
    assert puzzle.sums == (("CAB", 11), ("BAD", 17), ("DACCA", 30))


def test_filled_in_letter_weights_are_a_solution():
    paper = letter_weights("2, 4, 5, 9")
    paper.clues("top", "4295", -0.5)
    with pytest.raises(PrintedSolutionError):
        parse(paper.diagram(), CATALOGUE["letter-weights"])


@pytest.mark.parametrize("finish", ["clean", "worn"])
def test_rows_of_terms(finish):
    paper = Paper(0, size=(24, 18))
    paper.column(-5, -3, ['Find what stands for each "?" in the row.', "Example Answer: 21, 34", PROSE], size=0.4)
    paper.text(4, 0, "1.   2, 3, 5, 8, 13, ?, ?", 0.6)
    paper.text(4, 2, "110   −7   ?   41   1000", 0.7)
    paper.text(4, 4, "A, C, F, J, ?", 2)
    page = paper.page(finish)
    readings = read_terms(page, (), Box(0, 0, *page.grey.shape[::-1]), glyph_reader(), {})
    assert [reading.puzzle.terms for reading in readings] == [
        ("2", "3", "5", "8", "13", "?", "?"),
        ("110", "-7", "?", "41", "1000"),
        ("A", "C", "F", "J", "?"),
    ]
    assert [reading.puzzle.cols for reading in readings] == [2, 1, 1]
