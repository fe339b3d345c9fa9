import numpy as np
import pytest
from PIL import Image

from parsers.pairing import pair_solutions
from samples import picture
from vision.detectors.grid import find_lattices
from vision.page import Page
from vision.view import view_of


def pairs(*pictures):
    views = []
    for image in pictures:
        page = Page(1, np.array(image.convert("RGB"))[..., ::-1].copy(), "picture")
        views.append(view_of(page, max(find_lattices(page), key=lambda lattice: lattice.box.width)))
    return pair_solutions(views, lambda a, b: True)


@pytest.mark.parametrize("name", ["nurikabe", "skyscrapers", "masyu", "star-battle", "spiral-galaxies", "hitori"])
def test_a_solution_is_paired_with_its_puzzle_on_either_side(name):
    puzzle, solution = picture(name), picture(name, solved=True)
    assert pairs(puzzle, solution) == {0: 1}
    assert pairs(solution, puzzle) == {1: 0}


def test_a_solution_in_pale_strokes_is_paired():
    puzzle, solution = (picture("masyu", solved=solved).convert("L") for solved in (False, True))
    assert pairs(puzzle, Image.blend(puzzle, solution, 0.25)) == {0: 1}


def test_other_puzzles_of_the_same_size_are_no_pair():
    puzzle = picture("sudoku")
    assert pairs(puzzle, puzzle, puzzle.transpose(Image.Transpose.ROTATE_90)) == {}


def test_the_solution_of_another_puzzle_is_no_pair():
    assert pairs(picture("masyu"), picture("masyu", solved=True).transpose(Image.Transpose.ROTATE_180)) == {}
