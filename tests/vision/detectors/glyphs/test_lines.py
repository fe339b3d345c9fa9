import pytest

from tests.lettering import CELL, SERIF, Sketch
from vision.detectors.glyphs import line_labels
from vision.ocr.reader import glyph_reader
from vision.page import Box

READER = glyph_reader("auto")
EVERYTHING = Box(-5, -5, 9999, 9999)


def words(lines, camera=None, paper="white", colour="black", **style):
    sketch = Sketch(2, 4, line=0, paper=paper, colour=colour)
    for row, line in enumerate(lines):
        sketch.text(line, -1, row * 0.65, size=0.5, anchor="ls", **style)
    return [label.text for label in line_labels(sketch.page(**camera or {}), EVERYTHING, READER) if label.text]


@pytest.mark.parametrize("camera", [{}, {"cell": 30}, {"blur": 0.015, "noise": 4}], ids=["clean", "small", "photo"])
def test_a_word_list_in_two_columns(camera):
    assert words(["QUARTZ     JIFFY", "OBOE     WALNUT"], camera) == ["QUARTZ", "JIFFY", "OBOE", "WALNUT"]


def test_small_letters_in_a_serif_font_on_a_dark_ground():
    assert words(["Maple", "birch tree"], paper="#123", colour="white", font=SERIF) == ["MAPLE", "BIRCH", "TREE"]


def test_spaced_letters_are_one_word():
    assert words(["M  A  P  L  E", "O  A  K"]) == ["MAPLE", "OAK"]


def test_sums_and_terms():
    assert "".join(words(["CAB = 11", "2, 3, 15, ?"])) == "CAB=112,3,15,?"


def test_boxes_are_in_page_pixels_and_blank_paper_has_no_words():
    sketch = Sketch(2, 4, line=0)
    sketch.text("A-D", 2, 1)
    page = sketch.page(CELL)
    (label,) = line_labels(page, Box(300, 200, 600, 400), READER)
    assert label.text == "A-D"
    assert label.box.holds(*sketch.at(2, 1))
    assert line_labels(page, Box(0, 0, 200, 200), READER) == line_labels(page, Box(-9, -9, -1, -1), READER) == []
