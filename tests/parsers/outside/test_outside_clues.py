import pytest

from parsers.parse import parse
from puzzles.catalogue import CATALOGUE
from puzzles.puzzle import Marker
from tests.outside_pictures import PROSE, Paper

NONE = (None,) * 5
FLEET = {"fleet": [2, 1]}


@pytest.mark.parametrize("finish", ["clean", "worn", "dark"])
def test_numbers_on_four_sides(finish):
    paper = Paper()
    for side, texts in (("top", "2..4."), ("left", ".3..1"), ("right", "5...."), ("bottom", "..1.2")):
        paper.clues(side, texts, face="bold")
    paper.arrow(-1.6, 1.5)
    assert paper.fields("skyscrapers", finish=finish) == {
        "top": (2, None, None, 4, None),
        "left": (None, 3, None, None, 1),
        "right": (5, None, None, None, None),
        "bottom": (None, None, 1, None, 2),
        "markers": (Marker(row=1),),
    }


def test_counts_on_the_far_sides_are_kept_in_left_and_top():
    paper = Paper()
    paper.clues("right", "30..1")
    paper.clues("bottom", ".2.4.")
    fields = paper.fields("snake")
    assert (fields["left"], fields["top"]) == ((3, 0, None, None, 1), (None, 2, None, 4, None))
    assert fields["right"] == fields["bottom"] == NONE


def test_two_figures_make_one_count():
    paper = Paper(12, 12, cell=30, size=(20, 18))
    paper.clues("top", ["11", "10", "12", "1", "1"], size=0.75, face="bold")
    paper.clues("left", ["11", "", "10"], depth=0.6)
    fields = paper.fields("snake")
    assert (fields["top"][:6], fields["left"][:3]) == ((11, 10, 12, 1, 1, None), (11, None, 10))


@pytest.mark.parametrize("finish", ["clean", "worn"])
def test_column_numbers_and_answer_circles_are_no_clues(finish):
    paper = Paper()
    paper.clues("top", "4..1.", face="bold")
    paper.clues("top", "12345", 1.2, size=0.36, face="italic")
    paper.clues("left", ".2..3", face="bold")
    paper.clues("left", "13520", 1.5)
    for row in range(5):
        paper.ring(-1.5, row + 0.5)
    fields, chooser = paper.read("battleships", finish=finish, given=FLEET)
    assert (fields["top"], fields["left"]) == ((4, None, None, 1, None), (None, 2, None, None, 3))
    assert chooser.problems == []


def test_clues_that_happen_to_count_up_are_clues():
    paper = Paper()
    paper.clues("top", "12345")
    paper.clues("right", "5.3..")
    assert paper.fields("skyscrapers")["top"] == (1, 2, 3, 4, 5)


def test_captions_and_a_neighbours_clues_are_left_alone():
    paper = Paper()
    paper.clues("right", "2....")
    paper.text(-1, -0.5, "Example Answer: 4 5 3 1 2", 0.5, anchor="lm")
    paper.text(2.5, 5.6, "Puzzle 3", 0.5)
    paper.grid(6.7, 0, 5, 5)
    paper.text(6.25, 3.5, "4")
    assert paper.fields("skyscrapers") == {"top": NONE, "bottom": NONE, "left": NONE, "right": (2, *NONE[1:])}
    assert paper.fields("skyscrapers", 1)["left"] == (None, None, None, 4, None)


def test_several_numbers_to_a_line():
    paper = Paper(11, 11, cell=32, size=(22, 19), corner=(8, 6))
    for depth, text in enumerate("11312"):
        paper.text(-0.5 - 0.8 * depth, 0.5, text)
        paper.text(2.5, -0.5 - 0.85 * depth, text)
    paper.text(-0.25, 2.5, "1 1 4", anchor="rm")
    paper.text(-0.25, 3.5, "10", anchor="rm")
    paper.arrow(-5, 5.5)
    fields = paper.fields("coral")
    assert fields["left"][:4] == ((2, 1, 3, 1, 1), None, (1, 1, 4), (10,))
    assert fields["top"][:3] == (None, None, (2, 1, 3, 1, 1))
    assert fields["markers"] == (Marker(row=5),)


def test_clues_beside_a_genre_without_any_mean_a_variant():
    paper = Paper()
    paper.clues("top", ".3..2")
    assert "variant" in paper.read("nurikabe")[1].problems[0]


def test_two_clues_to_a_line_mean_a_variant():
    paper = Paper()
    paper.clues("top", "23.1.")
    paper.clues("top", "41.2.", 1.3)
    assert "a clue outside the grid" in paper.read("snake")[1].problems[0]


def test_a_clue_too_large_for_the_genre_is_reported_unless_its_side_is_given():
    paper = Paper()
    paper.clues("top", ["3", "14", "2"])
    assert "column 2 reads as 14" in paper.read("skyscrapers")[1].problems[0]
    assert paper.read("skyscrapers", given={"top": [3, 4, 2, None, None]})[1].problems == []


def test_coordinates_prose_and_a_puzzle_number_block_nothing():
    paper = Paper()
    paper.clues("left", "54321")
    paper.clues("bottom", "abcde")
    paper.text(0.4, -0.5, "14.", face="bold")
    paper.column(5.4, 0.1, [PROSE[start:] for start in range(0, 45, 5)], 0.55)
    assert paper.fields("sudoku") == {}


def test_clues_in_ruled_cells_of_their_own():
    paper = Paper(6, 6)
    for line, (top, left) in enumerate(("21", "13", "42", "32"), 1):
        paper.text(line + 0.5, 0.5, top)
        paper.text(0.5, line + 0.5, left)
        paper.text(5.5, line + 0.5, top)
    diagram = paper.diagram()
    inner = parse(diagram, CATALOGUE["skyscrapers"])
    assert (inner.puzzle.top, inner.mesh.shape) == ((2, 1, 4, 3), (5, 5, 2))
    assert parse(diagram, CATALOGUE["sudoku"]).frame is None


def test_damaged_coordinates_are_still_coordinates():
    paper = Paper(4, 4)
    paper.clues("top", "ABCD")
    paper.clues("left", "I?34")
    assert paper.fields("tomtom") == {}
