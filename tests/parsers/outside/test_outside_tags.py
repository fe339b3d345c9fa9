import pytest

from tests.outside_pictures import Paper
from vision.ocr.tesseract import is_installed


@pytest.mark.parametrize("finish", ["clean", "worn"])
def test_a_number_and_a_star(finish):
    paper = Paper()
    paper.text(4.15, -0.5, "2", 0.8)
    paper.star(4.7, -0.5)
    paper.grid(6, 0, 5, 5)
    paper.text(6, -0.5, "1 star", anchor="lm")
    assert paper.fields("star-battle", finish=finish) == {"stars": 2}
    assert paper.fields("star-battle", 1, finish) == {"stars": 1}


def test_a_grade_of_difficulty_is_no_number_of_stars():
    paper = Paper()
    for star in range(3):
        paper.star(3.2 + 0.7 * star, -0.5)
    assert paper.fields("star-battle") == {}


@pytest.mark.parametrize("tag", ["A~D", "(A-D)", "A–D", "A, B, C, D", "ABCD"])
def test_a_range_of_letters(tag):
    paper = Paper(cell=50)
    paper.clues("top", "AD..B")
    paper.clues("left", "..C..")
    paper.text(4.5, -1.5, tag, 0.5)
    paper.box(3.3, -1.9, 2.4, 0.8)
    fields = paper.fields("easy-as-abc")
    assert (fields["letters"], fields["top"], fields["left"][2]) == ("ABCD", ("A", "D", None, None, "B"), "C")


def test_a_missing_range_names_its_cure():
    assert "letters=" in Paper().read("easy-as-abc")[1].problems[0]


@pytest.mark.parametrize("tag", ["12 mines", "Mines: 12", "(12)"])
def test_a_total_of_mines(tag):
    paper = Paper()
    paper.text(5, 5.6, tag, anchor="rm")
    assert paper.fields("minesweeper") == {"total": 12}


def test_a_range_of_numbers_is_no_clue():
    paper = Paper()
    paper.clues("top", "3....")
    paper.text(4.5, -0.6, "1-5", 0.5)
    assert paper.fields("skyscrapers")["top"] == (3, None, None, None, None)


@pytest.mark.skipif(not is_installed(), reason="no Tesseract")
@pytest.mark.parametrize(("note", "expected"), [("All", True), ("Not all", None)])
def test_a_note_that_every_copy_of_a_letter_is_given(note, expected):
    paper = Paper(8, 8, cell=50, size=(16, 14))
    paper.text(0, -0.5, f"{note} copies of these letters are shown", 0.45, anchor="lm")
    assert paper.read("scrabble")[0].get("all_given") is expected
