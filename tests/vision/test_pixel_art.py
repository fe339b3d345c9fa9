import numpy as np

from puzzles.marks import MarkKind
from tests.marking import Marked, reader
from vision.diagram import Diagram
from vision.lattice import Lattice
from vision.page import Page
from vision.pixel_art import smoothed
from vision.view import view_of

LETTERS = {
    "P": "####. #...# #...# ####. #.... #.... #....",
    "U": "#...# #...# #...# #...# #...# #...# .###.",
    "Y": "#...# #...# .#.#. ..#.. ..#.. ..#.. ..#..",
    "Z": "##### ....# ...#. ..#.. .#... #.... #####",
}


def test_letters_of_blocks_that_meet_at_their_corners_are_read():
    dots = np.full((6 * 12, 6 * 12), 255, np.uint8)
    dots[12:61:12, 12:61] = dots[12:61, 12:61:12] = 190
    for index, rows in enumerate(LETTERS.values()):
        at = 12 * (index + 1)
        dots[at + 3 : at + 10, at + 4 : at + 9] = [[255 * (dot == ".") for dot in row] for row in rows.split()]
    image = np.kron(dots[..., None], np.ones((4, 4, 3), np.uint8))
    mesh = np.stack(np.meshgrid(*[np.arange(1, 6) * 48 + 1.5] * 2), axis=2).astype(np.float32)
    marks = Diagram(view_of(Page(1, image, "picture"), Lattice(mesh)), reader("auto")).marks
    assert [mark.value for _, mark in sorted(marks.of(MarkKind.TEXT)) if mark.value] == list(LETTERS)


def test_an_ordinary_picture_is_left_alone():
    view = Marked(4, 4).clues({(1, 1): "3"}).view()
    assert smoothed(view) is view
